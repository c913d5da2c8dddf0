// Measures the page in the frame, and leaves what it found in #found as base64 JSON.
window.addEventListener("load", () => {
  const frame = document.querySelector("iframe").contentWindow;
  const page = frame.document;
  const all = (selector, within = page) => [...within.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const outside = (inner, left, right) => inner.left < left - 1 || inner.right > right + 1;
  const hidden = all(".fold > div").filter((part) => !box(part).height).length;
  page.querySelector(".unfold input").checked = true;

  // A figure clips what it holds.
  const overflowing = all("body *").filter((element) => {
    const figure = element.parentElement.closest("figure");
    if (!figure)
      return outside(box(element), 0, frame.innerWidth) ||
        (element.tagName !== "FIGURE" && element.scrollWidth > element.clientWidth + 1);
    return element.matches("text, path") &&
      outside(box(element), box(figure).left, box(figure).right);
  });

  const charts = all(".card").flatMap((card) =>
    all(".chart", card).map((chart) => ({
      card: card.querySelector("h3 a").textContent,
      points: all(".point path", chart).filter((point) => box(point).width > 0).length,
      axes: all(".measure", chart).map((text) => text.textContent).join("/"),
    })));

  // A box is as tall as its line, which is more than its letters are.
  const meet = (a, b) => a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 11;
  const overlapping = all(".chart").flatMap((chart) =>
    all("text", chart).flatMap((text, at, texts) =>
      texts.slice(0, at).filter((other) => meet(box(text), box(other)))
        .map((other) => `${other.textContent} and ${text.textContent}`)));

  const addresses = all("*").flatMap((element) =>
    [...element.attributes].filter((at) => /src|href|^data$/.test(at.name)).map((at) => at.value));
  const styles = [...page.styleSheets].flatMap((sheet) => [...sheet.cssRules]);

  const found = {
    title: page.querySelector("h1").textContent,
    width: page.documentElement.scrollWidth,
    overflowing: overflowing.map((element) => element.outerHTML.slice(0, 100)),
    tiny: all("text").filter((text) => box(text).height < 12 && text.textContent).length,
    charts,
    hidden,
    overlapping,
    small_links: all("nav a, .up a").filter((link) => box(link).height < 44).length,
    fetched: [
      ...frame.performance.getEntriesByType("resource").map((entry) => entry.name),
      ...addresses.filter((address) => !/^(#|data:)/.test(address)),
      ...styles.map((rule) => rule.cssText).filter((text) => /url\(|@import/.test(text)),
    ],
    scripts: page.scripts.length,
    broken_links: all("a").filter((link) => !page.getElementById(link.hash.slice(1))).length,
  };
  const bytes = new TextEncoder().encode(JSON.stringify(found));
  document.querySelector("#found").textContent = btoa(String.fromCharCode(...bytes));
});
