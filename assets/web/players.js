// Each player's score over a tray of all that they have won. Touching a token lights its squares on the paper.

/** @import { Player, View } from "./types.js" */
import { dialog } from "./dialog.js";
import { animate, button, classes, html, update } from "./dom.js";
import { badge, icon, picture } from "./figure.js";
import { say } from "./kit.js";
import { seatName } from "./parts.js";

/** @typedef {{key: string, seat: number, squares: string[], words: string}} Lit */

export class Players {
  element = html("div", { class: "players" });
  /** @type {number[] | null} */
  #scores = null;

  /** @param {(lit: Lit) => void} onLight */
  constructor(onLight) {
    this.onLight = onLight;
  }

  /**
   * @param {View} view
   * @param {Lit | null} lit
   */
  show(view, lit) {
    const [{ players, tip }, { scores }] = [view.page, view];
    const seats = [...players.keys()].filter((seat) => view.activity !== "puzzle" || players[seat].cubes);
    if (view.page.result && scores) seats.sort((a, b) => scores[b] - scores[a]);
    this.element.dataset.seats = String(seats.length);
    this.element.classList.toggle("many", seats.length > 3);
    update(this.element, [players, scores, view.seats, tip, lit?.key], () => [
      ...seats.map((seat) => this.#plate(view, players[seat], seat, lit)),
      tip && html("p", { class: "tip" }, icon("bulb"), tip),
    ]);
    for (const seat of seats.filter((seat) => scores && this.#scores && scores[seat] !== this.#scores[seat])) {
      const score = this.element.querySelector(`[data-seat="${seat}"] .score`);
      if (score) animate(score, [{ scale: 1.7 }, { scale: 1 }], { duration: 500 });
    }
    this.#scores = scores;
  }

  /**
   * @param {View} view
   * @param {Player} player
   * @param {number} seat
   * @param {Lit | null} lit
   */
  #plate(view, { emblem, plays, wins, tally, cubes, tray }, seat, lit) {
    const { name } = view.seats[seat];
    const number = cubes?.count ?? view.scores?.[seat];
    const score =
      number !== undefined &&
      html("b", { class: "score" }, String(number), cubes && html("small", {}, ` ${cubes.unit}`));
    const won =
      tally &&
      html(
        "span",
        { class: "tally", role: "img", "aria-label": tally.words, title: tally.words },
        icon("star"),
        String(tally.count),
      );
    const heading = [badge(emblem), seatName(view, seat), won, score];
    const plate = { class: classes("plate", `seat-${emblem}`, plays && "plays", wins && "wins"), "data-seat": seat };
    if (!tray) return html("div", plate, html("div", { class: "head" }, ...heading));
    /**
     * @param {Lit} choice
     * @param {import("./dom.js").Attributes} attributes
     * @param {import("./dom.js").Child[]} children
     */
    const lighter = (choice, attributes, ...children) =>
      button(
        { ...attributes, "data-key": choice.key, "aria-pressed": String(choice.key === lit?.key) },
        () => this.onLight(choice),
        ...children,
      );
    const all = { key: `${seat}`, seat, squares: tray.squares, words: `${name}. ${tray.totals}` };
    const tokens = tray.tokens.map(({ figure, words, squares }, index) =>
      lighter(
        { key: `${seat}-${index}`, seat, squares, words },
        { class: "token", "aria-label": words },
        picture(figure, ""),
      ),
    );
    const empty =
      !tokens.length && view.seats[seat].mine && view.activity !== "review" && html("small", {}, say("tray-empty"));
    const head = lighter(all, { class: "head", title: say("tray-all", { name }) }, ...heading);
    return html("div", plate, head, html("div", { class: "tray" }, ...tokens, empty));
  }
}

/**
 * Opens the list that says where every point came from. A view has it once the game is over.
 * @param {View} view
 */
export function ledgerButton(view) {
  const { players } = view.page;
  const list = () =>
    players.flatMap(({ emblem, tray }, seat) => {
      const rows = (tray?.ledger ?? []).map(({ words, points }) =>
        html("li", {}, words, html("b", {}, points < 0 ? `−${-points}` : `+${points}`)),
      );
      return [
        html("h3", {}, badge(emblem), seatName(view, seat)),
        html("p", { class: "muted" }, tray?.totals),
        html("ul", {}, ...rows),
      ];
    });
  const open = () =>
    dialog(say("ledger"), (close) => [
      html("div", { class: "ledger", tabindex: 0 }, ...list()),
      button({ class: "main" }, close, say("done")),
    ]);
  const hasPoints = view.page.result && players.some(({ tray }) => tray?.ledger?.length);
  return (
    hasPoints && button({ class: "aside", "data-key": "ledger" }, open, icon("chart"), html("span", {}, say("ledger")))
  );
}
