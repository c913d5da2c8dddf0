// The one dialog. It is drawn again with the rest of the page, so what it shows is never stale.
import { h } from "./dom.js";
import { act, button, table } from "./table.js";

/** @import { Request } from "./data.js" */
/** @import { Child } from "./dom.js" */

let opened = 0;

/**
 * @param {string} title
 * @param {() => Child} body the dialog closes once this gives nothing
 */
export function open(title, body) {
  const key = ++opened;
  table.refusal = { place: "", text: "" };
  table.dialog = () => {
    const content = body();
    return content && h("div", { "data-key": key },
      h("div.heading", {}, h("h2", { id: "dialog-title" }, title), button("Close", close)), content);
  };
  table.draw();
}

export function close() {
  table.dialog = null;
  table.draw();
}

/**
 * Like `act`, and closes the dialog if it was done.
 * @param {string} place
 * @param {Request} request
 */
export async function conclude(place, request) {
  const key = opened;
  if (await act(place, request) && key === opened) close();
}

/**
 * A form that Enter submits.
 * @param {(form: HTMLFormElement) => unknown} submit
 * @param {Child[]} children
 */
export function form(submit, ...children) {
  return h("form", {
    onsubmit(event) {
      event.preventDefault();
      submit(event.currentTarget);
    },
  }, children.flat());
}

/** For `showDialog` to open. */
export function dialog() {
  const content = table.dialog?.();
  if (!content) table.dialog = null;
  return h("dialog", {
    "aria-labelledby": "dialog-title",
    onclose: (event) => event.target.open || close(),
    onclick: (event) => event.target === event.currentTarget && close(),
  }, content);
}

/** The browser keeps the focus inside it, and gives the focus back afterwards. */
export function showDialog() {
  const element = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
  const wanted = table.dialog !== null && !table.lost;
  if (wanted && !element.open) element.showModal();
  if (!wanted && element.open) element.close();
}
