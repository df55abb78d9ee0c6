// The cards beside the board: the turn's action, off its pile, and the device's objectives.

/** @import { Cards, Face, Held, Objectives, View } from "./types.js" */
import { dialog } from "./dialog.js";
import { animate, button, html, update } from "./dom.js";
import { badge, icon, picture } from "./figure.js";
import { keep, kept } from "./kept.js";
import { art, say } from "./kit.js";

/**
 * A card in both its formats, of which the style sheet shows the one that has room.
 * @param {Face} face
 */
export function card({ words, tall, wide }) {
  return html(
    "span",
    { class: "card", role: "img", "aria-label": words },
    picture(tall, "tall"),
    picture(wide, "wide"),
  );
}

/**
 * An objective, face down.
 * @param {number} seat
 * @param {string} words
 */
export function secretCard(seat, words) {
  return card({ words, tall: art("back-objective-tall"), wide: art(`secret-${seat}`) });
}

/**
 * A seat's objective, to be touched for a look.
 * @param {View} view
 * @param {Held} held
 * @param {string} key
 * @param {() => void} press
 */
export function faceDown(view, { seat, news }, key, press) {
  const ribbon = news && html("span", { class: "ribbon" }, say("objective-new"));
  return button(
    { class: "slot", "data-key": key },
    press,
    secretCard(seat, say("peek", { name: view.seats[seat].name })),
    ribbon,
  );
}

/**
 * @param {string} title
 * @param {Node[]} cards
 */
function enlarge(title, cards) {
  dialog(title, (close) => [html("div", { class: "spread" }, ...cards), button({ class: "main" }, close, say("done"))]);
}

export class Hand {
  #action = html("div", { class: "row action" });
  #objective = html("div", { class: "row objective" });
  element = html("div", { class: "hand" }, this.#action, this.#objective);
  #turn = 0;

  /** @param {(held: Held) => void} onPeek */
  constructor(onPeek) {
    this.onPeek = onPeek;
  }

  /**
   * @param {View} view
   * @param {Cards} cards
   */
  show(view, cards) {
    const { turn, action, objectives } = cards;
    update(this.#action, [turn, action?.words], () => {
      if (!action) return [];
      const face = button(
        { class: "slot", "data-key": "action" },
        () => enlarge(say("pile-actions"), [card(action)]),
        card(action),
      );
      return [picture(art("pile-actions"), "pile"), face];
    });
    if (turn > this.#turn) this.#draw();
    this.#turn = turn;
    update(this.#objective, [objectives, view.seat, kept("covered")], () =>
      objectives
        ? [
            picture(objectives.pile, "pile", objectives.left),
            ...this.#held(view, objectives, () => this.show(view, cards)),
          ]
        : [],
    );
  }

  /** The card slides off its pile, face down, and turns over. */
  async #draw() {
    const [slot, face] = [this.#action.querySelector(".slot"), this.#action.querySelector(".card")];
    if (!slot || !face) return;
    const back = slot.appendChild(card({ words: "", tall: art("back-action-tall"), wide: art("back-action-wide") }));
    back.classList.add("over");
    animate(face, [{ scale: "0 1" }, { scale: "0 1", offset: 0.72 }, { scale: "1 1" }], {
      duration: 700,
      easing: "linear",
    });
    const slide = [
      { translate: "-62% 0", scale: "0.25 0.4" },
      { translate: "0 0", scale: "1 1", offset: 0.6 },
      { scale: "0 1" },
    ];
    await animate(back, slide, { duration: 500, easing: "linear" });
    back.remove();
  }

  /**
   * @param {View} view
   * @param {Objectives} objectives
   * @param {() => void} redraw
   */
  #held(view, { held }, redraw) {
    const own = held.find(({ seat }) => seat === view.seat) ?? held[0];
    if (!own) return [];
    const [{ face, seat }, slot] = [own, { class: "slot", "data-key": "objective" }];
    if (!face) return [faceDown(view, own, "objective", () => this.onPeek(own))];
    const secret = secretCard(seat, say("peek", { name: view.seats[seat].name }));
    const named = () =>
      held.flatMap((each) =>
        each.face
          ? [
              html(
                "div",
                {},
                html("h3", {}, badge(each.seat), html("bdi", {}, view.seats[each.seat].name)),
                card(each.face),
              ),
            ]
          : [],
      );
    if (held.length > 1) return [button(slot, () => enlarge(say("objectives-all"), named()), card(face), badge(seat))];
    // The rival may sit right beside the screen.
    const isCovered = kept("covered") !== null;
    const cover = () => {
      keep("covered", isCovered ? null : "yes");
      redraw();
    };
    const label = say(isCovered ? "page-card-show" : "page-card-hide");
    return [
      button(slot, () => enlarge(say("pile-objectives"), [card(face)]), isCovered ? secret : card(face)),
      button(
        { class: "cover", "aria-label": label, title: label, "data-key": "cover" },
        cover,
        icon(isCovered ? "eye" : "eye-shut"),
      ),
    ];
  }
}
