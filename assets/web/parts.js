// What the waiting room and the table both show.

/** @import { Button, CubeBoard, Result, View } from "./types.js" */
import { askFirst, dialog } from "./dialog.js";
import { button, html } from "./dom.js";
import { badge, icon, picture } from "./figure.js";
import { say } from "./kit.js";

/**
 * @param {Button} offer
 * @param {(act: string) => void} send
 */
function actButton({ act, kind, icon: name, words, question }, send) {
  /** @param {MouseEvent} event */
  const press = (event) => {
    // The second click of a double click would fall on whatever button has come up in this one's place.
    if (event.detail > 1 && act !== "next" && act !== "previous") return;
    if (question) askFirst(words, question, () => send(act));
    else send(act);
  };
  const attributes = { class: kind, "data-key": act, title: kind === "tool" && words };
  return button(attributes, press, name && icon(name), html("span", {}, words));
}

/**
 * Several invitations would crowd the game out, so they wait behind one button.
 * @param {Button[]} offers
 * @param {(act: string) => void} send
 */
export function actButtons(offers, send) {
  const invitations = offers.filter(({ act }) => act.startsWith("invite:"));
  if (invitations.length < 2) return offers.map((offer) => actButton(offer, send));
  const choose = () =>
    dialog(say("page-invite-some"), (close) => {
      const invite = (/** @type {string} */ act) => {
        close();
        send(act);
      };
      return [
        ...invitations.map((offer) => actButton(offer, invite)),
        button({ class: "plain" }, close, say("cancel")),
      ];
    });
  const all = button(
    { class: "aside", "data-key": "invite" },
    choose,
    icon("people"),
    html("span", {}, say("page-invite-some")),
  );
  return [all, ...offers.filter((offer) => !invitations.includes(offer)).map((offer) => actButton(offer, send))];
}

/** @param {Result} result */
export function resultSheet({ figure, title, cheer, next }) {
  const words = html(
    "div",
    {},
    html("h2", {}, title),
    cheer && html("p", {}, cheer),
    html("p", { class: "muted" }, next),
  );
  return html("div", { class: "result" }, picture(figure, "trophy"), words);
}

/**
 * A seat's name, with a word on whether it is this device's, or has none.
 * @param {View} view
 * @param {number} seat
 */
export function seatName(view, seat) {
  const { name, mine, pupils, computer } = view.seats[seat];
  const isAway = !computer && view.state !== "over" && pupils.every((pupil) => !pupil.has_device);
  const isOnlyMine = mine && view.seats.filter((other) => other.mine).length === 1;
  const note = isOnlyMine
    ? html("small", { class: "you" }, say("page-you"))
    : isAway && html("small", {}, say("page-no-device"));
  return html("span", { class: "who" }, html("bdi", {}, name), note);
}

/** @param {CubeBoard["history"]} history */
export function moveList(history) {
  const moves = history.map(({ emblem, words }) => html("li", {}, badge(emblem), words));
  const body = moves.length ? html("ul", {}, ...moves) : html("p", {}, say("quixo-how"));
  return html("div", { class: "sheet moves" }, html("b", { class: "muted" }, say("moves")), body);
}
