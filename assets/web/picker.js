// Picking dots: by dragging, by touching one after another, or by keyboard.

/** @import { Lattice, Xy } from "./types.js" */
import { svg, update } from "./dom.js";
import { say } from "./kit.js";
import { Surface } from "./surface.js";

/**
 * @typedef {object} Picking
 * @property {number} count How many different dots; none while the paper is only looked at.
 * @property {string[]} [given] Those of them that are picked from the start.
 * @property {string} colour The class that colours them.
 * @property {(from: string, to: string) => boolean} [allows] Whether a line's preview is solid.
 * @property {(spot: string, at: Xy | null) => boolean} [intercept] True if the touch has meant something else.
 * @property {(picked: string[]) => void} [onChange]
 * @property {(picked: string[]) => void} onDone
 */

export class Picker {
  /** @type {string[]} */
  picked = [];
  /** @type {Picking} */
  picking = { count: 0, colour: "", onDone: () => {} };
  /** @type {string | null} */
  #aim = null;
  /** @type {string | null} */
  #dragged = null;
  #below = svg("g");
  #above = svg("g");

  /**
   * @param {Lattice} lattice
   * @param {number} side
   * @param {SVGElement[]} under
   * @param {SVGElement[]} over
   */
  constructor(lattice, side, under, over) {
    const dots = svg("g", { class: "ink-dots" });
    this.surface = new Surface(
      lattice,
      side,
      {
        tap: (spot, at) => this.#tap(spot, at),
        drag: (from, at) => this.#point(this.surface.nearest(at), from),
        drop: (from, at) => this.#drop(from, at),
        aim: (spot) => this.#point(spot, null),
        cancel: () => this.#change([]),
      },
      [...under, this.#below, dots, this.#above, ...over],
    );
    this.surface.element.classList.add("dots");
    dots.append(...[...this.surface.spots.keys()].map((spot) => this.#disc(spot, lattice.ink * 1.45, "")));
  }

  /**
   * Tells a screen reader where each dot's lines go.
   * @param {string[][]} lines
   */
  describe(lines) {
    this.surface.describe(say("page-board"), say("page-keys-dots"));
    for (const [dot, element] of this.surface.spots) {
      const others = lines.filter((ends) => ends.includes(dot)).flatMap((ends) => ends.filter((end) => end !== dot));
      element.setAttribute(
        "aria-label",
        others.length ? say("page-dot-joined", { dot, others: others.join(", ") }) : say("board-dot", { dot }),
      );
    }
  }

  /** @param {Picking} picking */
  ask(picking) {
    this.picking = picking;
    this.surface.element.classList.toggle("live", picking.count > 0);
    this.#draw();
  }

  clear() {
    [this.picked, this.#dragged] = [[], null];
    this.#draw();
  }

  /**
   * @param {string} spot
   * @param {Xy | null} at
   */
  #tap(spot, at) {
    if (this.picking.intercept?.(spot, at) || !this.picking.count) return;
    this.#change(this.picked.includes(spot) ? this.picked.filter((other) => other !== spot) : [...this.picked, spot]);
  }

  /**
   * @param {string} from
   * @param {Xy} at
   */
  #drop(from, at) {
    const to = this.surface.nearest(at);
    this.#point(null, null);
    if (this.picking.count < 2) this.#tap(to, at);
    else if (from === to) this.#tap(from, this.surface.at(from));
    else if (this.picking.count === 2) this.#change([from, to]);
    // Children trace a figure's sides as readily as they touch its corners.
    else this.#change([...this.picked, from, to]);
  }

  /**
   * @param {string | null} aim
   * @param {string | null} dragged
   */
  #point(aim, dragged) {
    [this.#aim, this.#dragged] = [aim, dragged];
    this.#draw();
  }

  /** @param {string[]} picked */
  #change(picked) {
    const { count, given = [] } = this.picking;
    const all = [...new Set([...given, ...picked])].slice(0, count);
    const isDone = picked.length > 0 && all.length === count;
    [this.picked, this.#dragged] = [isDone ? [] : all.slice(given.length), null];
    this.#draw();
    this.picking.onChange?.(this.picked);
    if (isDone) this.picking.onDone(all);
  }

  #draw() {
    const { count, colour, allows, given = [] } = this.picking;
    const { ink, pitch } = this.surface.lattice;
    const dragged = this.#dragged ? [this.#dragged] : [];
    const picked = !count
      ? []
      : count === 2 && this.#dragged
        ? dragged
        : [...new Set([...given, ...this.picked, ...dragged])];
    const [aim, last] = [count > 1 ? this.#aim : null, this.#dragged ?? picked.at(-1)];
    update(this.#below, [picked, aim, colour], () => {
      const isSolid = aim && last && count === 2 && allows?.(last, aim);
      return [
        picked.length > 1 && !given.length && this.line(picked, `${colour} dashed`, 1.5),
        aim &&
          last &&
          aim !== last &&
          !given.length &&
          this.line([last, aim], isSolid ? colour : "faint dashed", isSolid ? 1.5 : 1),
        aim && this.#disc(aim, pitch * 0.2, `${colour} halo`),
      ];
    });
    update(this.#above, [picked, count, colour], () =>
      picked.flatMap((spot, index) => {
        if (count <= 2) return [this.#disc(spot, ink * 2.8, `${colour} picked`)];
        const [[x, y], radius] = [this.surface.at(spot), Math.max(ink * 3.6, this.surface.side * 0.026)];
        const number = svg("text", { x, y, class: "count", "font-size": radius * 1.15 }, String(index + 1));
        return [this.#disc(spot, radius, `${colour} corner`), number];
      }),
    );
    for (const [spot, element] of this.surface.spots)
      element.setAttribute("aria-pressed", String(picked.includes(spot)));
  }

  /**
   * @param {string[]} spots
   * @param {string} className
   * @param {number} inks Its width.
   */
  line(spots, className, inks) {
    const width = this.surface.lattice.ink * inks;
    const dashes = className.includes("dashed") && `${width * 1.4} ${width * 2.1}`;
    return svg("path", {
      d: this.surface.path(spots),
      class: `line ${className}`,
      "stroke-width": width,
      "stroke-dasharray": dashes,
    });
  }

  /**
   * @param {string} spot
   * @param {number} r
   * @param {string} className
   */
  #disc(spot, r, className) {
    const [cx, cy] = this.surface.at(spot);
    return svg("circle", { cx, cy, r, class: className, "stroke-width": r * 0.28 });
  }
}
