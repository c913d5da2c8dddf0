// Measures the page in the frame, and leaves what it found in #found as base64 JSON.
window.addEventListener("load", () => {
  const frame = document.querySelector("iframe").contentWindow;
  const page = frame.document;
  const all = (selector, within = page) => [...within.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const outside = (inner, left, right) => inner.left < left - 1 || inner.right > right + 1;
  all("details").forEach((details) => (details.open = true));

  // A figure clips what it holds. Only a force's name may be cut: it is whole in the story.
  const overflowing = all("body *").filter((element) => {
    const figure = element.parentElement.closest("figure");
    if (!figure)
      return outside(box(element), 0, frame.innerWidth) ||
        (element.tagName !== "FIGURE" && element.scrollWidth > element.clientWidth + 1);
    return element.matches("text:not(.name), path") &&
      outside(box(element), box(figure).left, box(figure).right);
  });

  const charts = all(".card").flatMap((card) =>
    all(".chart", card).map((chart) => ({
      card: card.querySelector("h3").textContent,
      points: all(".point path", chart).filter((point) => box(point).width > 0).length,
      axes: all(".measure", chart).map((text) => text.textContent).join("/"),
    })));

  const addresses = all("*").flatMap((element) =>
    [...element.attributes].filter((at) => /src|href|^data$/.test(at.name)).map((at) => at.value));
  const styles = [...page.styleSheets].flatMap((sheet) => [...sheet.cssRules]);

  const found = {
    title: page.querySelector("h1").textContent,
    width: page.documentElement.scrollWidth,
    overflowing: overflowing.map((element) => element.outerHTML.slice(0, 100)),
    tiny: all("text").filter((text) => box(text).height < 12 && text.textContent).length,
    charts,
    fetched: [
      ...frame.performance.getEntriesByType("resource").map((entry) => entry.name),
      ...addresses.filter((address) => !/^(#|data:)/.test(address)),
      ...styles.map((rule) => rule.cssText).filter((text) => /url\(|@import/.test(text)),
    ],
    scripts: page.scripts.length,
    broken_links: all("a").filter((link) => !page.querySelector(link.getAttribute("href"))).length,
  };
  const bytes = new TextEncoder().encode(JSON.stringify(found));
  document.querySelector("#found").textContent = btoa(String.fromCharCode(...bytes));
});
