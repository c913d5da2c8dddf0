// The blocks of a document, as elements.
import { h } from "./dom.js";

/** @import { Block, Choice, Stretch, Table } from "./data.js" */

const TAGS = { title: "p.title", section: "h3", paragraph: "p", item: "p.item", quote: "blockquote", code: "pre" };

/** @param {Stretch[]} text */
function styled(text) {
  return text.map(({ text: words, style }) => (style === "plain" ? words : h(style === "bold" ? "b" : `span.${style}`, {}, words)));
}

/**
 * In a table that has no titles, the first cell of a row is its label.
 * @param {Table} table
 */
function grid({ titles, right, rows }) {
  /** @type {(cells: Stretch[][]) => HTMLElement} */
  const row = (cells) => h("tr", {}, cells.map((cell, at) =>
    h(`${cells === titles || (!titles && at === 0) ? "th" : "td"}${right[at] ? ".figure" : ""}`, {}, styled(cell))));
  return h("div.wide", { tabindex: 0 },
    h(titles ? "table" : "table.facts", {}, titles && h("thead", {}, row(titles)), h("tbody", {}, rows.map(row))));
}

/**
 * @param {Block[]} all
 * @param {(choice: Choice) => HTMLElement} offer makes the button for a suggested action
 */
export function blocks(all, offer) {
  return h("div.document", {}, all.map((block) => {
    if (block.kind === "table") return grid(block);
    if (block.kind === "action") return h("p", {}, offer(block));
    return h(TAGS[block.kind], {}, styled(block.text));
  }));
}
