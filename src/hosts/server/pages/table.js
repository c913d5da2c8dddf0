// The state of the GM's page, and the one way in which it changes the campaign.
import { h } from "./dom.js";
import { call, follow } from "./wire.js";

/** @import { Block, Board, Reply, Request } from "./data.js" */
/** @import { Child } from "./dom.js" */

export const table = {
  board: /** @type {Board | null} */ (null),
  /** Why the campaign cannot be reached. */
  lost: /** @type {string | null} */ (null),
  /** The last refusal, and the place on the page that asked for it. */
  refusal: { place: "", text: "" },
  /** What the last change came to: in a sentence or two, as a terminal would print it, or as blocks. */
  herald: "",
  printed: "",
  shown: /** @type {Block[]} */ ([]),
  ownDice: localStorage.getItem("own-dice") === "on",
  /** Draws what the open dialog holds. */
  dialog: /** @type {(() => Child) | null} */ (null),
  draw() {},
  /** Is called whenever the campaign may have changed. */
  changed() {},
};

let queue = Promise.resolve();
/** Is odd while a change is on its way. */
let epoch = 0;

/** @param {Board | {error: string}} data */
function take(data) {
  table.lost = "error" in data ? data.error : null;
  if (!("error" in data)) table.board = data;
  table.draw();
  if (!table.lost) table.changed();
}

export function start() {
  follow("/board", take, () => epoch);
}

/**
 * A request for a command.
 * @param {string} name
 * @param {(string | number)[]} [values]
 * @param {Record<string, string | number | boolean | string[]>} [flags] "" and false are left out
 * @returns {Request}
 */
export function command(name, values = [], flags = {}) {
  const given = Object.entries(flags).filter(([, value]) => value !== "" && value !== false);
  return { command: name, arguments: values.map(String), flags: Object.fromEntries(given) };
}

/**
 * The same for a move in a battle, which waits for the GM's dice if he rolls his own.
 * @type {typeof command}
 */
export function move(name, values, flags) {
  return command(name, values, { ...flags, hold: table.ownDice });
}

/** @param {Reply} reply */
function tell({ result, text, warning }) {
  /** @type {{name: string, result: string}[]} */
  const checks = result?.checks ?? [];
  const verdicts = checks.map((check) => `${check.name}, check: ${check.result}.`);
  table.herald = [verdicts, result?.events].flat().filter(Boolean).join(" ");
  table.printed = [text?.trimEnd(), result?.news, warning].flat().filter(Boolean).join("\n");
}

/**
 * @param {string} place
 * @param {Request} request
 */
async function send(place, request) {
  if (table.lost) return false;
  epoch++;
  try {
    const body = { ...request, board: true, columns: Math.floor(innerWidth / 9) - 4 };
    const reply = /** @type {Reply} */ ((await call("/run", { body })).data);
    table.refusal = { place, text: reply.error ?? "" };
    tell(reply);
    table.shown = (request.as === "blocks" && reply.result) || [];
    if (reply.board) take(reply.board);
    return reply.status === 0;
  } catch (fault) {
    table.refusal = { place, text: "No answer came, so this may not have been saved." };
    tell({ status: 1, result: null, text: null, error: null, warning: null });
    take({ error: /** @type {Error} */ (fault).message });
    return false;
  } finally {
    epoch++;
  }
}

/**
 * Runs a command after all that were asked for before it. The page shows nothing of it until muster
 * has answered.
 * @param {string} place where on the page a refusal belongs
 * @param {Request | (() => Request)} request a function is called once it is its turn
 * @returns {Promise<boolean>} whether it was done
 */
export function act(place, request) {
  const done = queue.then(() => send(place, typeof request === "function" ? request() : request));
  queue = done.then(() => {}, () => {});
  return done;
}

/**
 * Runs a command that only reads.
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
export function ask(request) {
  return call("/run", { body: request }).then(({ data }) => data,
    ({ message }) => ({ status: 1, result: null, text: null, error: message, warning: null }));
}

/** @param {string} place */
export function refusal(place) {
  return table.refusal.place === place && table.refusal.text &&
    h("p.refusal", { role: "alert", "data-key": "refusal" }, table.refusal.text);
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Parameters<typeof h>[1]} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * A button that stays down while `pressed`.
 * @param {Child} label
 * @param {boolean} pressed
 * @param {() => unknown} onclick
 * @param {Parameters<typeof h>[1]} [attributes]
 */
export function toggle(label, pressed, onclick, attributes = {}) {
  return button(label, () => {
    onclick();
    table.draw();
  }, { "aria-pressed": String(pressed), ...attributes });
}
