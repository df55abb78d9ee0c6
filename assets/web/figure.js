// Figures and icons as SVG.

/** @import { Figure } from "./types.js" */
import { svg } from "./dom.js";
import { art } from "./kit.js";

/** @param {Figure} figure */
export function shapes(figure) {
  return figure.shapes.map((shape) => {
    if ("d" in shape) {
      const { d, fill = "none", stroke, width } = shape;
      return svg("path", { d, fill, stroke, "stroke-width": width, "stroke-linejoin": "round" });
    }
    const { at, size, bold, fill, anchor, text } = shape;
    const type = { "font-size": size, "font-weight": bold ? 800 : 600, "text-anchor": anchor };
    return svg("text", { x: at[0], y: at[1], fill, ...type }, text);
  });
}

/**
 * @param {Figure} figure
 * @param {string} className
 * @param {string} [label] Without one, screen readers pass it by.
 */
export function picture(figure, className, label) {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return svg("svg", { viewBox: `0 0 ${figure.size.join(" ")}`, class: className, ...meaning }, ...shapes(figure));
}

/** @param {number} emblem */
export function badge(emblem) {
  return picture(art(`badge-${emblem}`), "badge");
}

/** @type {Record<string, string>} */
const ICONS = {
  back: "M15 4 7 12l8 8",
  bulb: "M9 15v3h6v-3M10 22h4M6 9a6 6 0 1 0 12 0A6 6 0 1 0 6 9",
  cards: "m10 3 12 2-3 16-12-2zM6 5 2 6l2 11",
  chart: "M3 3v18h18M7 16l4-6 4 3 5-7",
  check: "m4 13 6 6L20 6",
  clock: "M12 9v5l3 2M9 2h6M4 14a8 8 0 1 0 16 0 8 8 0 1 0-16 0",
  close: "m6 6 12 12m0-12L6 18",
  eye: "M2 12Q12-1 22 12 12 25 2 12m7 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  "eye-shut": "M2 9q10 12 20 0M5 13l-2 3m6-1-1 4m7-4 1 4m3-6 2 3",
  next: "m9 4 8 8-8 8",
  pause: "M8 5v14m8-14v14",
  people: "M2 21q0-6 7-6t7 6m3-6q3 1 3 6M5 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0m12 2a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  redo: "m15 4 5 5-5 5m5-5H9a5 5 0 0 0 0 11h4",
  rub: "M8 5h14v14H8l-6-7zm4 4 6 6m0-6-6 6",
  search: "m16 16 5 5M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0",
  silence: "M2 9h4l6-5v16l-6-5H2zm14 0 6 6m0-6-6 6",
  sound: "M2 9h4l6-5v16l-6-5H2zm14 0q2 3 0 6m3-10q5 7 0 14",
  star: "m12 2 3 7 7 .6-5.4 4.8 1.7 7.1-6.3-3.9-6.3 3.9 1.7-7.1L2 9.6 9 9z",
  undo: "M9 4 4 9l5 5M4 9h11a5 5 0 0 1 0 11h-4",
  warning: "m12 2 11 19H1zm0 7v4m0 4v.1",
};

/** @param {string} name */
export function icon(name) {
  return svg(
    "svg",
    { viewBox: "0 0 24 24", class: "icon", "data-icon": name, "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}
