// What every board shares: a picture in layers, and over it a spot for each dot or cube, which a finger, a mouse,
// the keyboard and a screen reader can all reach. The board is one stop for Tab.

/** @import { Lattice, Xy } from "./types.js" */
import { html, svg, update } from "./dom.js";

/**
 * @typedef {object} Hands
 * @property {(spot: string, at: Xy | null) => void} tap `at` is null for a key or a screen reader.
 * @property {(from: string, at: Xy) => void} drag
 * @property {(from: string, at: Xy) => void} drop
 * @property {(spot: string | null) => void} aim
 * @property {() => void} cancel
 * @property {(way: Xy) => boolean} [arrow] True if the key has been used, so that the cursor is to stay.
 */

/** @type {Record<string, Xy>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** How far a tap may slide, in pitches. */
const SLIP = 0.35;

/**
 * @param {string} spot
 * @returns {Xy} Its column and row, from 0.
 */
export function cell(spot) {
  return [spot.charCodeAt(0) - 97, Number(spot.slice(1)) - 1];
}

/** @param {number[]} cell */
export function spotAt([column, row]) {
  return `${String.fromCharCode(97 + Math.round(column))}${Math.round(row) + 1}`;
}

/**
 * The spots that an act, a line or a square names.
 * @param {string} text
 * @returns {string[]}
 */
export function spotsIn(text) {
  return text.match(/\b[a-z]\d+\b/g) ?? [];
}

/**
 * @param {Xy} a
 * @param {Xy} b
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * @param {Xy} a
 * @param {Xy} b
 * @param {number} share
 * @returns {Xy}
 */
export function towards(a, b, share) {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 * @param {number} within
 */
export function closest(items, measure, within) {
  return items.filter((item) => measure(item) < within).sort((a, b) => measure(a) - measure(b))[0] ?? null;
}

export class Surface {
  /** @type {Map<string, HTMLButtonElement>} */
  spots = new Map();
  #cursor;
  /** @type {{id: number, from: string, at: Xy, isDrag: boolean} | null} */
  #press = null;

  /**
   * @param {Lattice} lattice
   * @param {number} side Of the picture, in its own units.
   * @param {Hands} hands
   * @param {SVGElement[]} layers
   */
  constructor(lattice, side, hands, layers) {
    this.lattice = lattice;
    this.side = side;
    this.hands = hands;
    this.picture = svg("svg", { viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" }, ...layers);
    this.help = html("p", { class: "unseen", id: "board-keys" });
    this.element = html(
      "div",
      { class: "surface", role: "application", "aria-describedby": "board-keys" },
      this.picture,
      this.help,
    );
    this.#cursor = this.#spot([0, 0]);
    for (let row = lattice.size - 1; row >= 0; row--) {
      for (let column = 0; column < lattice.size; column++) this.#addSpot(this.#spot([column, row]));
    }
    this.element.addEventListener("pointerdown", (event) => this.#down(event));
    this.element.addEventListener("pointermove", (event) => this.#move(event));
    this.element.addEventListener("pointerup", (event) => this.#up(event));
    this.element.addEventListener("pointerleave", () => hands.aim(null));
    this.element.addEventListener("pointercancel", () => this.#letGo());
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
    this.element.addEventListener("keydown", (event) => this.#key(event));
  }

  /**
   * @param {string} name
   * @param {string} keys
   */
  describe(name, keys) {
    this.element.setAttribute("aria-label", name);
    update(this.help, keys, () => [keys]);
  }

  /**
   * @param {string} spot
   * @returns {Xy}
   */
  at(spot) {
    const [[column, row], { origin, pitch }] = [cell(spot), this.lattice];
    return [origin[0] + column * pitch, origin[1] - row * pitch];
  }

  /** @param {Xy} place */
  nearest([x, y]) {
    const { origin, pitch } = this.lattice;
    return this.#spot([Math.round((x - origin[0]) / pitch), Math.round((origin[1] - y) / pitch)]);
  }

  /**
   * An SVG path through some spots.
   * @param {string[]} spots
   */
  path(spots) {
    return `M${spots.map((spot) => this.at(spot)).join(" ")}`;
  }

  /**
   * Puts an element's middle on a place in the picture.
   * @param {HTMLElement} element
   * @param {Xy} place
   * @param {number} width In pitches.
   */
  pin(element, [x, y], width) {
    const share = (/** @type {number} */ length) => `${(100 * length) / this.side}%`;
    Object.assign(element.style, { left: share(x), top: share(y), width: share(width * this.lattice.pitch) });
    return element;
  }

  focus() {
    this.spots.get(this.#cursor)?.focus({ preventScroll: true });
  }

  /** @param {Xy} cell */
  #spot(cell) {
    return spotAt(cell.map((count) => Math.min(Math.max(count, 0), this.lattice.size - 1)));
  }

  /** @param {string} spot */
  #addSpot(spot) {
    const element = html("button", {
      type: "button",
      class: "spot",
      tabindex: spot === this.#cursor ? 0 : -1,
      "data-spot": spot,
    });
    // A pointer's clicks are read from its presses, which can also be drags.
    element.addEventListener("click", (event) => event.detail === 0 && this.hands.tap(spot, null));
    element.addEventListener("focus", () => {
      this.#cursor = spot;
      for (const [name, each] of this.spots) each.tabIndex = name === spot ? 0 : -1;
    });
    this.spots.set(spot, element);
    this.element.append(this.pin(element, this.at(spot), 1));
  }

  /**
   * @param {PointerEvent} event
   * @returns {Xy}
   */
  #place(event) {
    const { left, top, width } = this.element.getBoundingClientRect();
    return [((event.clientX - left) * this.side) / width, ((event.clientY - top) * this.side) / width];
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const isOwnControl = event.target instanceof Element && event.target.closest("button:not(.spot)");
    if (!event.isPrimary || event.button !== 0 || isOwnControl) return;
    const at = this.#place(event);
    this.#press = { id: event.pointerId, from: this.nearest(at), at, isDrag: false };
    this.element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [press, at] = [this.#press, this.#place(event)];
    if (press?.id === event.pointerId) {
      press.isDrag ||= distance(press.at, at) > SLIP * this.lattice.pitch;
      if (press.isDrag) this.hands.drag(press.from, at);
    } else if (event.pointerType === "mouse") {
      this.hands.aim(this.nearest(at));
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    this.#press = null;
    if (press.isDrag) this.hands.drop(press.from, this.#place(event));
    else this.hands.tap(press.from, press.at);
  }

  #letGo() {
    this.#press = null;
    this.hands.cancel();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const way = ARROWS[event.key];
    if (event.key === "Escape") {
      this.#letGo();
      this.focus();
    }
    // A held key presses once.
    if (event.repeat && !way && event.key !== "Tab") event.preventDefault();
    if (!way || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (this.hands.arrow?.(way)) return;
    const [column, row] = cell(this.#cursor);
    this.#cursor = this.#spot([column + way[0], row + way[1]]);
    this.focus();
    this.hands.aim(this.#cursor);
  }
}
