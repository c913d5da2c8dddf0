// Building the page. Text only ever goes in as text.

/** @typedef {import("./data.js").Child} Child */

const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onsubmit", "onkeydown", "onclose"]);

/**
 * An element. `tag` may have classes, as in "p.note". An attribute that is false is left out.
 * @param {string} tag
 * @param {Record<string, string | number | boolean | null | ((event: any) => unknown)>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".").filter(Boolean);
  const element = document.createElement(name);
  if (classes.length) element.className = classes.join(" ");
  for (const [key, value] of Object.entries(attributes)) {
    // A handler that returned false would cancel its event, such as the click that submits a form.
    if (typeof value === "function") Object.assign(element, { [key]: (/** @type {Event} */ event) => void value(event) });
    else if (value !== false && value !== null)
      element.setAttribute(key, value === true ? "" : String(value));
  }
  for (const child of children.flat(3))
    if (child || child === 0) element.append(child instanceof Node ? child : String(child));
  return element;
}

/** @param {Node} node */
function identity(node) {
  return node instanceof HTMLElement ? `${node.tagName} ${node.dataset.key}` : "text";
}

/**
 * @param {HTMLElement} shown
 * @param {HTMLElement} wanted
 */
function patchAttributes(shown, wanted) {
  for (const name of shown.getAttributeNames())
    if (name !== "open" && !wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  for (const name of HANDLERS) Object.assign(shown, { [name]: wanted[name] });
}

/**
 * Gives `shown` the children of `wanted`. An element with the same tag and `data-key` is kept, so
 * the focus, what is being typed and the button under a finger all stay where they are.
 * @param {HTMLElement} shown
 * @param {HTMLElement} wanted
 */
export function patch(shown, wanted) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of shown.childNodes)
    spare.set(identity(node), [...(spare.get(identity(node)) ?? []), node]);
  const pairs = [...wanted.childNodes].map((node) => ({ node, old: spare.get(identity(node))?.shift() }));
  for (const node of [...spare.values()].flat()) node.remove();
  pairs.forEach(({ node, old }, at) => {
    if (old instanceof HTMLElement && node instanceof HTMLElement) {
      patchAttributes(old, node);
      patch(old, node);
    } else if (old && old.nodeValue !== node.nodeValue) {
      old.nodeValue = node.nodeValue;
    }
    if (shown.childNodes[at] !== (old ?? node)) shown.insertBefore(old ?? node, shown.childNodes[at]);
  });
}

/**
 * What a form's field holds.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function typed(form, name) {
  return String(new FormData(form).get(name) ?? "").trim();
}

/**
 * @param {string} label
 * @param {string} name
 * @param {Parameters<typeof h>[1]} [attributes]
 */
export function field(label, name, attributes = {}) {
  return h("label.field", {}, h("span", {}, label), h("input", { name, autocomplete: "off", ...attributes }));
}

/**
 * @param {string} label
 * @param {string} name
 */
export function tickbox(label, name) {
  return h("label.tick", {}, h("input", { type: "checkbox", name }), label);
}
