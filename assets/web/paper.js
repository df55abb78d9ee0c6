// The paper of Squares. A gesture only spells an act: the server judges it.

/** @import { DotBoard, Entry, Figure, View, Xy } from "./types.js" */
/** @import { Gestures } from "./table.js" */
import { animate, html, pause, svg, update } from "./dom.js";
import { shapes } from "./figure.js";
import { Picker } from "./picker.js";
import { sounds } from "./sound.js";
import { closest, distance, spotsIn, towards } from "./surface.js";

export class Paper {
  #sheet = svg("g");
  #lit = svg("g");
  #sent = svg("g");
  #cover = svg("g");
  #effects = svg("g");
  #tab = html("div", { class: "hidden-count" });
  /** @type {View | null} */
  #view = null;

  /**
   * @param {DotBoard} board
   * @param {Gestures} gestures
   */
  constructor(board, gestures) {
    this.board = board;
    this.gestures = gestures;
    const under = [this.#sheet, this.#lit, this.#sent];
    this.picker = new Picker(board.lattice, board.figure.size[0], under, [this.#cover, this.#effects]);
    this.surface = this.picker.surface;
    this.element = html("div", { class: "paper" }, this.surface.element, this.#tab);
  }

  get touched() {
    return this.picker.picked.length;
  }

  /** @param {View} view */
  show(view) {
    const [board, before] = [/** @type {DotBoard} */ (view.page.board), this.board];
    const isHunt = view.page.banner.mood === "hunt";
    if (view.step !== this.#view?.step || board.picks !== before.picks) this.picker.clear();
    if (board.stroke && board.stroke !== before.stroke && view.activity !== "review") {
      this.trace(spotsIn(board.stroke), `seat-${before.seat}`, 1.6, 450);
      (isHunt ? sounds.hidden : sounds.stroke)();
    }
    [this.board, this.#view] = [board, view];
    update(this.#sheet, board.figure, () => shapes(board.figure));
    update(this.#tab, board.hidden, () => [board.hidden && html("i", { "aria-hidden": "true" }, "?"), board.hidden]);
    this.cover(null);
    this.element.classList.toggle("hunt", isHunt);
    this.picker.describe((view.game?.board.squares?.position.drawn ?? []).map(spotsIn));
    this.#ask(view.legal);
  }

  /** @param {string[]} legal */
  #ask(legal) {
    const { picks, prefix, previews, seat, given } = this.board;
    const colour = prefix === "block:" ? "danger" : `seat-${seat}`;
    this.picker.ask({
      count: picks,
      given,
      colour,
      allows: (a, b) => !previews || legal.includes(`${prefix}${a}-${b}`) || legal.includes(`${prefix}${b}-${a}`),
      intercept: (spot, at) => this.#choose(spot, at),
      onChange: () => this.gestures.touch(),
      onDone: async (picked) => {
        this.#sent.replaceChildren(this.picker.line(picked.length > 2 ? [...picked, picked[0]] : picked, colour, 1.5));
        await this.gestures.send(prefix + picked.join("-"));
        this.#sent.replaceChildren();
      },
    });
  }

  /**
   * A child who is asked for a line or a square touches it, and not its ends.
   * @param {string} spot
   * @param {Xy | null} at
   */
  #choose(spot, at) {
    const [{ choices, miss, picks, lattice }, dot] = [this.board, this.surface.at(spot)];
    // By keyboard, a corner stands for a square; of several, the one above and to the right.
    const place = at ?? [dot[0] + 1, dot[1] - 1];
    if (!picks) this.gestures.touch();
    if (picks !== 1 && distance(place, dot) < lattice.pitch * 0.22) return false;
    const reach = lattice.pitch * (picks === 1 ? 0.75 : 0.16);
    const choice = closest(choices, (act) => distance(place, this.#pointOf(act, place)), reach);
    if (choice) this.gestures.send(choice);
    else if (miss) this.gestures.refuse(miss);
    return Boolean(choice ?? miss);
  }

  /**
   * The middle of a square, or the point of a line that is nearest to a place.
   * @param {string} act
   * @param {Xy} place
   */
  #pointOf(act, [x, y]) {
    const [a, b, opposite] = spotsIn(act).map((spot) => this.surface.at(spot));
    if (opposite) return towards(a, opposite, 0.5);
    const along = ((x - a[0]) * (b[0] - a[0]) + (y - a[1]) * (b[1] - a[1])) / distance(a, b) ** 2;
    return towards(a, b, Math.min(Math.max(along, 0), 1));
  }

  /**
   * Some of a player's squares, over a veil.
   * @param {{seat: number, squares: string[]} | null} lit
   */
  light(lit) {
    update(this.#lit, lit, () => {
      if (!lit?.squares.length) return [];
      const { side, lattice } = this.surface;
      const look = {
        "fill-opacity": 0.32 / Math.sqrt(lit.squares.length),
        "stroke-width": lattice.ink * (lit.squares.length > 12 ? 0.8 : 1.6),
      };
      const square = (/** @type {string} */ corners) =>
        svg("path", { d: `${this.surface.path(spotsIn(corners))}Z`, class: `lit seat-${lit.seat}`, ...look });
      return [svg("rect", { class: "veil", width: side, height: side, rx: 16 }), ...lit.squares.map(square)];
    });
  }

  /**
   * Lays a moment's pictures over the paper, which then takes no gesture until it is shown again.
   * @param {Figure[] | null} figures
   */
  cover(figures) {
    this.element.classList.toggle("covered", figures !== null);
    this.#cover.replaceChildren(...(figures ?? []).flatMap(shapes));
    if (figures) this.picker.ask({ count: 0, colour: "", onDone: () => {} });
  }

  /**
   * A line that draws itself, and is then left to the picture beneath.
   * @param {string[]} ends
   * @param {string} colour
   * @param {number} inks
   * @param {number} duration
   */
  async trace(ends, colour, inks, duration) {
    const line = this.picker.line(ends, `${colour} traced`, inks);
    line.setAttribute("pathLength", "1");
    this.#effects.append(line);
    const frames = [
      { strokeDashoffset: 1 },
      { strokeDashoffset: 0, offset: Math.min(1, 250 / duration) },
      { strokeDashoffset: 0 },
    ];
    await animate(line, frames, { duration, easing: "linear" });
    line.remove();
  }

  /**
   * Points float up from their squares.
   * @param {Pick<Entry, "points" | "squares">[]} entries
   * @param {boolean} hasSparks
   */
  async cheer(entries, hasSparks) {
    const centres = entries.flatMap(({ points, squares }) =>
      squares.map((square) => ({ points, at: this.#pointOf(square, [0, 0]) })),
    );
    // On a large grid a coin must not hide the square that it is for.
    const scale = Math.min(1, Math.max(0.6, this.board.lattice.pitch / 110));
    const coins = centres.map(({ points, at: [x, y] }, index) => {
      // Squares often share a centre.
      const beside = centres.slice(0, index).filter(({ at }) => distance(at, [x, y]) < 1).length;
      const coin = svg("g", { class: "coin" }, svg("circle", { r: 30 }), svg("text", { class: "count" }, `+${points}`));
      const sparks = Array.from({ length: hasSparks ? 10 : 0 }, (_, spark) =>
        svg(
          "g",
          { transform: `rotate(${spark * 36})` },
          svg("path", { class: "spark", d: "M0-16 4-4 16 0 4 4 0 16-4 4-16 0-4-4Z" }),
        ),
      );
      return svg("g", { transform: `translate(${x + 60 * scale * beside} ${y}) scale(${scale})` }, ...sparks, coin);
    });
    this.#effects.append(...coins);
    await pause(1700);
    for (const coin of coins) coin.remove();
  }
}
