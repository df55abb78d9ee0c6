// The four ways in which a question of the check is answered. An answer is a list of words in the server's notation.

/** @import { Question } from "./types.js" */
import { button, html, svg, update } from "./dom.js";
import { icon, picture, shapes } from "./figure.js";
import { keypad } from "./keypad.js";
import { say } from "./kit.js";
import { Picker } from "./picker.js";
import { spotsIn } from "./surface.js";

/** As many as the server reads. */
const MOST_SQUARES = 12;
/** The units in which the dots' own marks are drawn. */
const INK = 1.05;

/**
 * @callback Answering
 * @param {Question} question
 * @param {string[]} answer
 * @param {(answer: string[]) => void} save
 * @returns {{board: HTMLElement, beside?: HTMLElement}}
 */

/**
 * @param {Question} question
 * @param {SVGElement} marks
 */
function dots({ figures: [figure], lattice, lines }, marks) {
  const picker = new Picker({ ...lattice, ink: INK }, figure.size[0], [svg("g", {}, ...shapes(figure)), marks], []);
  picker.describe(lines.map(spotsIn));
  return picker;
}

/** @type {Answering} */
function squares(question, answer, save) {
  const [marks, beside] = [svg("g"), html("div", { class: "found" })];
  const picker = dots(question, marks);
  /** @param {string[]} found */
  const show = (found) => {
    save(found);
    /** @param {string} corners */
    const outline = (corners) => {
      const d = `${picker.surface.path(around(spotsIn(corners), picker))}Z`;
      return svg("path", { d, class: "lit plum", "fill-opacity": 0.14, "stroke-width": 2 });
    };
    // Squares overlap, so only the newest is marked on the drawing, and each has a small picture of its own.
    marks.replaceChildren(...found.slice(-1).map(outline));
    const chip = (/** @type {string} */ corners) => {
      const small = picture(question.figures[0], "");
      small.append(outline(corners));
      const remove = () => show(found.filter((other) => other !== corners));
      return button(
        { class: "plain", "aria-label": say("page-check-remove", { corners }) },
        remove,
        small,
        icon("close"),
      );
    };
    update(beside, found, () => found.map(chip));
    const onDone = (/** @type {string[]} */ picked) => {
      const corners = picked.sort().join("-");
      show([...found.filter((other) => other !== corners), corners].slice(-MOST_SQUARES));
    };
    picker.ask({ count: 4, colour: "plum", onDone });
  };
  show(answer);
  return { board: picker.surface.element, beside };
}

/** @type {Answering} */
function corners(question, answer, save) {
  const [marks, given] = [svg("g"), spotsIn(question.lines[0])];
  const picker = dots(question, marks);
  /** @param {string[]} added */
  const show = (added) => {
    save(added);
    const d = `${picker.surface.path(around([...given, ...added], picker))}Z`;
    const disc = (/** @type {string} */ spot) => {
      const [cx, cy] = picker.surface.at(spot);
      return svg("circle", { cx, cy, r: 3.4, class: "picked plum", "stroke-width": 0.8 });
    };
    const figure = svg("path", { d, class: "lit plum", "fill-opacity": 0.14, "stroke-width": 1.2 });
    marks.replaceChildren(...(added.length === 2 ? [figure] : []), ...added.map(disc));
    const onDone = (/** @type {string[]} */ [spot]) => {
      if (given.includes(spot)) return;
      show(added.includes(spot) ? added.filter((other) => other !== spot) : [...added, spot].slice(-2));
    };
    picker.ask({ count: 1, colour: "plum", onDone });
    for (const [spot, element] of picker.surface.spots)
      element.setAttribute("aria-pressed", String(added.includes(spot)));
  };
  show(answer);
  return { board: picker.surface.element };
}

/** @type {Answering} */
function figures(question, answer, save) {
  const picked = new Set(answer);
  const choices = question.figures.map((figure, index) => {
    const toggle = () => {
      if (!picked.delete(`${index}`)) picked.add(`${index}`);
      choice.setAttribute("aria-pressed", String(picked.has(`${index}`)));
      save([...picked]);
    };
    const label = say("page-check-figure", { corners: question.lines[index] });
    const state = { class: "plain", "aria-label": label, "aria-pressed": String(picked.has(`${index}`)) };
    const choice = button(
      state,
      toggle,
      picture(figure, ""),
      html("b", {}, String.fromCharCode(97 + index)),
      icon("check"),
    );
    return choice;
  });
  return { board: html("div", { class: "figures" }, ...choices) };
}

/** @type {Answering} */
function number({ figures: [figure], lines }, [value = ""], save) {
  const pad = keypad({ label: say("page-check-answer"), digits: 3, value }, (typed) => save(typed ? [typed] : []));
  const board = html("div", {}, picture(figure, "", say("page-check-figure", { corners: lines[0] })));
  return { board, beside: pad.element };
}

/** @type {Record<string, Answering>} */
export const ANSWERING = { squares, corners, figures, number };

/**
 * Dots in order round their middle, so that their outline does not cross itself.
 * @param {string[]} spots
 * @param {Picker} picker
 */
function around(spots, { surface }) {
  const [x, y] = [0, 1].map((axis) => spots.reduce((sum, spot) => sum + surface.at(spot)[axis], 0) / spots.length);
  const angle = (/** @type {string} */ spot) => Math.atan2(surface.at(spot)[1] - y, surface.at(spot)[0] - x);
  return spots.sort((a, b) => angle(a) - angle(b));
}
