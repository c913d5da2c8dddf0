// The Markdown that muster writes, as elements. It needs to read no other.
import { h } from "./dom.js";

/** @param {string} text */
function spans(text) {
  let bold = false;
  return (text.match(/\\.|\*\*|<br>|[^\\*<]+|./gu) ?? []).map((piece) => {
    if (piece === "<br>") return h("br");
    if (piece === "**") {
      bold = !bold;
      return null;
    }
    const plain = piece.replace(/^\\(?=.)/, "");
    return bold ? h("b", {}, plain) : plain;
  });
}

/** @param {string[]} lines */
function grid(lines) {
  const [headings, shape, ...rows] = lines.map((line) => line.slice(1).match(/(\\.|[^|])+/gu) ?? []);
  /** @type {(tag: string, cells: string[]) => HTMLElement} */
  const row = (tag, cells) => h("tr", {}, cells.map((cell, at) => h(shape[at].endsWith(":") ? `${tag}.figure` : tag, {}, spans(cell.trim()))));
  return h("div.wide", { tabindex: 0 }, h("table", {}, h("thead", {}, row("th", headings)), h("tbody", {}, rows.map((cells) => row("td", cells)))));
}

/** @param {string} text */
function block(text) {
  const lines = text.split("\n");
  const bare = lines.map((line) => spans(line.replace(/^(#+|-|>) ?/, "")));
  if (text.startsWith("|")) return grid(lines);
  if (text.startsWith("- ")) return h("ul", {}, bare.map((item) => h("li", {}, item)));
  if (text.startsWith(">")) return h("blockquote", {}, bare.map((line) => h("p", {}, line)));
  return h(text.startsWith("## ") ? "h3" : text.startsWith("# ") ? "p.title" : "p", {}, bare.flat());
}

/** @param {string} text */
export function markdown(text) {
  return h("div.document", {}, text.trim().split(/\n{2,}/).map(block));
}
