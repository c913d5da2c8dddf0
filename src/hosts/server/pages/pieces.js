// What both pages show alike.
import { h } from "./dom.js";

/** @import { Masthead, Tone } from "./data.js" */

const MARKS = { good: "▲", plain: "●", wavering: "▼", bad: "✕" };

/**
 * How a force behaves, with a mark that needs no colour.
 * @param {string} word
 * @param {Tone} tone
 */
export function bearing(word, tone) {
  return h(`b.bearing.${tone}`, {}, h("span", { "aria-hidden": "true" }, MARKS[tone]), word);
}

/**
 * @param {number} standing
 * @param {number} size
 */
export function strength(standing, size, inFigures = true) {
  return h("p.strength", { "data-key": "strength" },
    h("progress", { value: standing, max: size, "aria-hidden": "true" }),
    inFigures && h("span", {}, h("b", {}, standing.toLocaleString("en")), ` of ${size.toLocaleString("en")}`));
}

/**
 * @param {Masthead} campaign
 * @param {string | null} [battle]
 * @param {string} [detail] stands under the battle's name
 */
export function masthead({ name, today, party }, battle, detail) {
  const title = battle ?? name ?? "The campaign";
  document.title = `${title} · muster`;
  return h("div.masthead", {},
    h("img", { src: "/shield.svg", alt: "" }),
    h("div", {}, h("h1", {}, title), h("p", {}, battle ? detail : today, party && ` · the turn of ${party}`)));
}

/** @param {string | null} text */
export function alarm(text) {
  return text && h("p.alarm", { role: "alert", "data-key": "alarm" }, text);
}
