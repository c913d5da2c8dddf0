// The GM's page: its frame, its toolbar and its command box.
import { openArrival, openEnding } from "./battles.js";
import { blocks } from "./blocks.js";
import { camp, loadCamp, offer } from "./camp.js";
import { dialog, form, open, showDialog } from "./dialog.js";
import { h, patch } from "./dom.js";
import { field } from "./field.js";
import { alarm, masthead } from "./pieces.js";
import { story } from "./story.js";
import { act, button, move, refusal, start, table, toggle } from "./table.js";
import { call } from "./wire.js";

/** @import { Board } from "./data.js" */

async function openPlayers() {
  const link = await call("/link").then(({ data }) => data.players_url, () => null);
  open("The players’ page", () => link && [
    h("p", {}, "Put this page on a second monitor. It can only watch, and is sent nothing that the characters cannot see."),
    h("p.link", {}, h("a", { href: link, target: "_blank" }, link)),
    h("p", {}, table.board?.players
      ? `It shows numbers only for the faction ${table.board.players}.`
      : "It shows no numbers until you name the players’ faction. Type “rules set players NAME” in the command box."),
    h("p.aside", {}, "For the players’ phones, start the screen with “muster screen --lan”, which prints a QR code."),
  ]);
}

function switchDice() {
  table.ownDice = !table.ownDice;
  localStorage.setItem("own-dice", table.ownDice ? "on" : "off");
}

/** @param {Board} board */
function toolbar({ fight, undoes, may_redo: mayRedo }) {
  /** @type {(label: string, onclick: () => unknown, attributes?: Parameters<typeof h>[1]) => HTMLElement} */
  const tool = (label, onclick, attributes) => button(label, onclick, { "data-key": label, ...attributes });
  return h("nav", { "aria-label": "Actions" },
    fight && [
      tool("Next round", () => act("toolbar", move("next")), { class: "urgent" }),
      tool("Arrivals", openArrival), tool("End", openEnding, { "aria-label": "End the battle" }),
    ],
    // It is here between battles too, since some games check as a battle starts.
    toggle("My dice", table.ownDice, switchDice, { "data-key": "dice", title: "Each check waits for the dice that you roll" }),
    tool("Undo", () => act("toolbar", { line: "undo" }), { title: undoes && `Undo: ${undoes}`, "aria-disabled": String(!undoes) }),
    tool("Redo", () => act("toolbar", { line: "redo" }), { "aria-disabled": String(!mayRedo) }),
    tool("Players", openPlayers));
}

/** What has been run from the command box, for the arrow keys. */
const earlier = { lines: /** @type {string[]} */ ([]), at: 0 };

/** @param {KeyboardEvent & {target: HTMLInputElement}} event */
function recall(event) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  earlier.at = Math.min(Math.max(earlier.at + step, 0), earlier.lines.length);
  event.target.value = earlier.lines[earlier.at] ?? "";
}

/**
 * A line that is refused comes back to be mended, unless another has been begun.
 * @param {HTMLFormElement} element
 */
async function runLine(element) {
  const box = /** @type {HTMLInputElement} */ (element.elements[0]);
  const line = box.value.trim();
  if (!line) return;
  earlier.at = earlier.lines.push(line);
  box.value = "";
  if (!await act("box", { line, hold: table.ownDice }) && !box.value) box.value = line;
}

function footer() {
  const dismiss = () => {
    table.printed = "";
    table.shown = [];
    table.draw();
  };
  return h("footer", { inert: table.lost !== null },
    h("div.printed", { role: "status", "data-key": "printed" },
      (table.printed || table.shown.length > 0) && [
        h("div.said", { tabindex: 0 },
          blocks(table.shown, (choice) => offer(choice.label, choice, "box")), table.printed && h("pre", {}, table.printed)),
        button("Hide", dismiss),
      ]),
    refusal("box"),
    h("p.herald", { role: "status" }, table.herald),
    form(runLine,
      h("input", {
        "aria-label": "Command", placeholder: "A command, or ? for help", autocomplete: "off", autocapitalize: "off",
        spellcheck: "false", onkeydown: recall,
      }),
      h("button", {}, "Run")));
}

table.draw = () => {
  const { board, lost } = table;
  const fight = board?.fight;
  const inert = lost !== null;
  const modal = dialog();
  patch(document.body, h("body", {},
    alarm(lost && `Nothing that you tap now is saved. ${lost}`),
    board && [
      h("header", { inert }, masthead(board, fight?.battle, `Round ${fight?.round}${fight?.secret ? " · secret" : ""}`),
        toolbar(board), refusal("toolbar")),
      h("main", { inert, "data-key": fight ? "fight" : "camp" }, fight ? field(fight) : camp(board)),
      fight && story(fight),
      footer(),
    ],
    modal));
  showDialog();
};

let freshest = "";

table.changed = () => {
  if (!table.board?.fight) loadCamp();
  const fresh = /** @type {HTMLElement | null} */ (document.querySelector(".fresh"));
  if (fresh && fresh.dataset.key !== freshest) fresh.scrollIntoView({ block: "nearest" });
  freshest = fresh?.dataset.key ?? "";
};

start();
