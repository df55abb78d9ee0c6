// What the waiting room and the table both show.

/** @import { Button, Result, View } from "./types.js" */
import { askFirst } from "./dialog.js";
import { button, html } from "./dom.js";
import { icon, picture } from "./figure.js";
import { say } from "./kit.js";

/**
 * @param {Button} offer
 * @param {(act: string) => void} send
 */
export function actButton({ act, kind, icon: name, words, question }, send) {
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
