// The players' page.
import { h, patch } from "./dom.js";
import { alarm, bearing, masthead, strength } from "./pieces.js";
import { follow } from "./wire.js";

/** @import { Glimpse, Sight } from "./data.js" */

/** @param {Glimpse} one */
function card({ name, bearing: word, tone, ours, standing, size, place }) {
  return h(`article.card.${tone}${ours ? ".ours" : ""}`, { "data-key": name },
    h("h3", {}, name),
    standing !== null && size !== null && strength(standing, size),
    word && h("p", {}, bearing(word, tone)),
    place && h("p.aside", {}, `at ${place}`));
}

/**
 * @param {string} title
 * @param {Glimpse[]} glimpses
 */
function host(title, glimpses) {
  const leaders = glimpses.filter((one) => one.bearing === null && one.size === null);
  return glimpses.length > 0 && h("section.side", { "data-key": title },
    h("h2", {}, title),
    leaders.length > 0 && h("p.leaders", {}, leaders.map(({ name }) => name).join(" · ")),
    h("div.cards", {}, glimpses.filter((one) => !leaders.includes(one)).map(card)));
}

/** @param {Sight} sight */
function peace({ roster, battles }) {
  return [
    h("p.lull", {}, "No battle is being fought."),
    host("Your company", roster),
    battles.length > 0 && h("section.side", {},
      h("h2", {}, "The latest battles"),
      h("ul.rows", {}, battles.map(({ name, when, won }) =>
        h("li", {}, h("div", {}, h("b", {}, name),
          h("small", {}, when, won.length > 0 && ` · won by ${won.join(", ")}`)))))),
  ];
}

/** @type {Sight | null} */
let sight = null;

follow("/players", (data) => {
  const lost = data.error ?? null;
  sight = lost ? sight : data;
  patch(document.body, h("body", {},
    alarm(lost && "This page is out of date, because it cannot reach the game. Ask your game master for a new link."),
    sight && h("header", {}, masthead(sight, sight.battle, `Round ${sight.round}`)),
    sight && h(lost ? "main.stale" : "main", { "aria-live": "polite" },
      sight.battle ? sight.sides.map((side) => host(side.title, side.forces)) : peace(sight))));
});
