// The Quixo board: lift a cube and push it in. Which cubes and which ends is read from the legal acts.

/** @import { CubeBoard, View, Xy } from "./types.js" */
/** @import { Gestures } from "./table.js" */
import { animate, button, classes, html, svg, update } from "./dom.js";
import { picture, shapes } from "./figure.js";
import { art, say } from "./kit.js";
import { sounds } from "./sound.js";
import { cell, closest, distance, Surface, spotAt, spotsIn, towards } from "./surface.js";

const SLIDE = 260;

export class Cubes {
  #tray = svg("g");
  #cubes = svg("g");
  #marks = svg("g");
  #hand = svg("g");
  #controls = html("div");
  #names = html("div", { class: "sides", "aria-hidden": "true" });
  /** @type {string[]} */
  #legal = [];
  #step = -1;
  /** @type {string | null} The cube that is lifted. */
  #from = null;
  /** @type {string | null} Its end, while the dot is still to be turned. */
  #to = null;

  /**
   * @param {CubeBoard} board
   * @param {Gestures} gestures
   */
  constructor(board, gestures) {
    this.board = board;
    this.gestures = gestures;
    this.surface = new Surface(
      board.lattice,
      board.figure.size[0],
      {
        tap: (spot) => this.#tap(spot),
        drag: (from, at) => this.#drag(from, at),
        drop: (from, at) => this.#drop(from, at),
        aim: () => {},
        cancel: () => this.#hold(null, null),
        arrow: (way) => this.#arrow(way),
      },
      [this.#tray, this.#cubes, this.#marks, this.#hand],
    );
    this.surface.element.classList.add("cubes");
    this.surface.element.append(this.#controls);
    this.element = html("div", { class: "quixo" }, this.#names, this.surface.element);
  }

  get touched() {
    return Number(this.#from !== null) + Number(this.#to !== null);
  }

  /** @param {View} view */
  show(view) {
    const board = /** @type {CubeBoard} */ (view.page.board);
    const hasMoved = board.moves === this.board.moves + 1;
    if (view.step !== this.#step || !view.legal.length) [this.#from, this.#to] = [null, null];
    [this.board, this.#legal, this.#step] = [board, view.legal, view.step];
    update(this.#tray, board.figure, () => shapes(board.figure));
    this.surface.describe(say("page-board"), say("page-keys-cubes"));
    this.surface.element.classList.toggle("live", view.legal.length > 0);
    const sides = view.seats.length === 4 ? view.page.players : [];
    this.element.classList.toggle("four", sides.length > 0);
    update(this.#names, [sides, view.seats], () =>
      sides.map(({ emblem, plays }, seat) =>
        html("bdi", { class: classes(`seat-${emblem}`, plays && "plays") }, view.seats[seat].name),
      ),
    );
    this.#draw();
    if (hasMoved && board.last) this.#slide(spotsIn(board.last));
  }

  /** @param {string | null} from */
  #ends(from) {
    return [...new Set(this.#legal.map(spotsIn).flatMap(([start, end]) => (start === from ? [end] : [])))];
  }

  /**
   * The place on the rim from which a cube goes in.
   * @param {string} from
   * @param {string} to
   */
  #gate(from, to) {
    const [start, end] = [this.surface.at(from), this.surface.at(to)];
    return towards(end, start, (-0.86 * this.board.lattice.pitch) / distance(start, end));
  }

  /** @param {string} spot */
  #tap(spot) {
    const { why } = this.board.cubes[spot];
    if (spot === this.#from) this.#hold(null, null);
    // A cube that cannot be taken may still be the end that was meant.
    else if (why && this.#ends(this.#from).includes(spot)) this.#push(spot);
    else if (why) this.gestures.refuse(why);
    else if (this.#ends(spot).length) this.#hold(spot, null);
  }

  /**
   * @param {string} from
   * @param {Xy} at
   */
  #drag(from, at) {
    if (this.#from !== from && this.#ends(from).length) this.#hold(from, null);
    const [x, y] = this.surface.at(from);
    if (this.#from === from) this.#hand.setAttribute("transform", `translate(${at[0] - x} ${at[1] - y})`);
  }

  /**
   * @param {string} from
   * @param {Xy} at
   */
  #drop(from, at) {
    this.#hand.removeAttribute("transform");
    if (this.#from !== from) return this.#tap(from);
    if (distance(at, this.surface.at(from)) < this.board.lattice.pitch * 0.6) return;
    const away = (/** @type {string} */ to) => distance(at, towards(this.#gate(from, to), this.surface.at(to), 0.4));
    const end = closest(this.#ends(from), away, this.board.lattice.pitch);
    if (end) this.#push(end);
  }

  /** @param {Xy} way */
  #arrow(way) {
    const [from, controls] = [this.#from, [...this.#controls.querySelectorAll("button")]];
    if (!from) return false;
    const liesThatWay = (/** @type {string} */ to) =>
      cell(to).every((count, axis) => Math.sign(count - cell(from)[axis]) === way[axis]);
    const other = controls.findIndex((control) => control !== document.activeElement);
    controls[this.#to ? other : this.#ends(from).findIndex(liesThatWay)]?.focus();
    return true;
  }

  /** @param {string} to */
  #push(to) {
    if (!this.board.dots.length) return this.#send(`${this.#from}-${to}`);
    this.#hold(this.#from, to);
    this.#controls.querySelector("button")?.focus();
  }

  /** @param {string} act */
  #send(act) {
    this.surface.focus();
    this.gestures.send(act);
  }

  /**
   * @param {string | null} from
   * @param {string | null} to
   */
  #hold(from, to) {
    [this.#from, this.#to] = [from, to];
    this.#hand.removeAttribute("transform");
    this.#draw();
    this.gestures.touch();
  }

  #draw() {
    const [{ cubes, lines, last, advice, held }, from, to] = [this.board, this.#from, this.#to];
    update(this.#cubes, [cubes, lines, from], () => {
      const winning = lines.flatMap((line) => between(spotsIn(line)));
      const look = (/** @type {string} */ spot) =>
        winning.includes(spot) ? "lit" : lines.length || cubes[spot].why ? "dim" : "plain";
      const resting = Object.keys(cubes).filter((spot) => spot !== from);
      return [
        ...lines.map((line) => this.#stripe(spotsIn(line))),
        ...resting.map((spot) => this.#cube(spot, `${cubes[spot].art}-${look(spot)}`, "")),
      ];
    });
    update(this.#hand, from, () => [from && this.#cube(from, `${held}-lit`, "lifted")]);
    update(this.#marks, [last, advice, from, to], () => [
      last && !from && !advice && this.#sign(spotsIn(last), "last"),
      ...(from ? this.#ends(from).flatMap((end) => (to && end !== to ? [] : [this.#sign([from, end], "open")])) : []),
      advice && !from && this.#ring(spotsIn(advice)[0]),
      advice && (!from || from === spotsIn(advice)[0]) && this.#sign(spotsIn(advice), "advised"),
    ]);
    update(this.#controls, [from, to], () => (from && to ? [this.#dotChooser(from, to)] : this.#gates(from)));
    for (const [spot, element] of this.surface.spots) {
      element.setAttribute("aria-label", cubes[spot].name);
      element.setAttribute("aria-pressed", String(spot === from));
      element.classList.toggle("barred", !this.#ends(spot).length);
    }
  }

  /**
   * @param {string} spot
   * @param {string} name
   * @param {string} className
   */
  #cube(spot, name, className) {
    const [[x, y], { pitch }] = [this.surface.at(spot), this.board.lattice];
    const face = svg("g", { transform: "translate(-50 -50)" }, ...shapes(art(name)));
    return svg(
      "g",
      { transform: `translate(${x} ${y}) scale(${pitch / 100})` },
      svg("g", { class: className, "data-cube": spot }, face),
    );
  }

  /** @param {string[]} ends */
  #stripe(ends) {
    const [start, end] = [this.#gate(ends[1], ends[0]), this.#gate(ends[0], ends[1])];
    const d = `M${towards(start, end, 0.06)} ${towards(end, start, 0.06)}`;
    return svg("path", { d, class: "line stripe", pathLength: 1, "stroke-width": this.board.lattice.pitch * 0.3 });
  }

  /** @param {string} spot */
  #ring(spot) {
    const [[x, y], side] = [this.surface.at(spot), this.board.lattice.pitch * 0.96];
    return svg("rect", { class: "ring", x: x - side / 2, y: y - side / 2, width: side, height: side, rx: side / 6 });
  }

  /**
   * An arrow on the rim.
   * @param {string[]} ends
   * @param {string} className
   */
  #sign([from, to], className) {
    const [[x, y], [endX, endY]] = [this.#gate(from, to), this.surface.at(to)];
    const transform = `translate(${x} ${y}) rotate(${(Math.atan2(endY - y, endX - x) * 180) / Math.PI}) scale(${this.board.lattice.pitch / 100})`;
    const arrow = svg("g", {}, svg("circle", { r: 29 }), svg("path", { d: "M-14 0H13M2-12 14 0 2 12" }));
    return svg("g", { transform, class: `sign ${className}` }, arrow);
  }

  /** @param {string | null} from */
  #gates(from) {
    if (!from) return [];
    return this.#ends(from).map((end) => {
      const gate = button({ class: "gate", "aria-label": say("board-gate", { end }), "data-gate": end }, () =>
        this.#push(end),
      );
      return this.surface.pin(gate, this.#gate(from, end), 0.86);
    });
  }

  /**
   * It lies on the rim, since the choice depends on the cubes: below them, unless the chosen arrow is there.
   * @param {string} from
   * @param {string} to
   */
  #dotChooser(from, to) {
    const choices = this.board.dots.map(({ suffix, art: name }, index) => {
      const words = say(index ? "dot-to-partner" : "dot-to-me");
      return button(
        { class: "plain" },
        () => this.#send(`${from}-${to}${suffix}`),
        picture(art(`${name}-plain`), "cube"),
        words,
      );
    });
    const isAbove = this.#gate(from, to)[1] > this.board.lattice.origin[1] + 1;
    return html("div", { class: classes("dot-chooser", isAbove && "above") }, ...choices);
  }

  /** @param {string[]} ends */
  #slide([from, to]) {
    const [across, up] = cell(to).map((count, axis) => 100 * Math.sign(count - cell(from)[axis]));
    sounds.cube();
    for (const spot of between([from, to])) {
      const cube = this.#cubes.querySelector(`[data-cube="${spot}"]`);
      if (cube)
        animate(cube, [{ transform: `translate(${across}px, ${-up}px)` }, { transform: "none" }], { duration: SLIDE });
    }
  }
}

/**
 * The spots of a straight line, both ends included.
 * @param {string[]} ends
 */
function between(ends) {
  const [start, end] = ends.map(cell);
  const length = Math.max(Math.abs(end[0] - start[0]), Math.abs(end[1] - start[1]));
  return Array.from({ length: length + 1 }, (_, step) => spotAt(towards(start, end, step / length)));
}
