// A number typed on the keyboard or on large keys, which spares a touch screen its own keyboard.

import { button, html } from "./dom.js";
import { icon } from "./figure.js";
import { say } from "./kit.js";

/**
 * @param {{label: string, digits: number, value: string}} number
 * @param {(value: string) => void} onChange
 */
export function keypad({ label, digits, value }, onChange) {
  const plain = { inputmode: "none", autocomplete: "off", spellcheck: "false" };
  const field = html("input", {
    class: "number",
    "aria-label": label,
    value,
    placeholder: "·".repeat(digits),
    ...plain,
  });
  /** @param {string} typed */
  const set = (typed) => {
    field.value = typed.replace(/\D/g, "").slice(0, digits);
    onChange(field.value);
  };
  field.addEventListener("input", () => set(field.value));
  /** @param {string} digit */
  const key = (digit) => button({ class: "plain", tabindex: -1 }, () => set(field.value + digit), digit);
  const rub = { class: "plain", tabindex: -1, "aria-label": say("page-rub-out") };
  const keys = [...[..."1234567890"].map(key), button(rub, () => set(field.value.slice(0, -1)), icon("rub"))];
  const pad = html("div", { class: "keys" }, ...keys);
  // The field keeps the focus, so that keys of both kinds can be mixed.
  pad.addEventListener("mousedown", (event) => event.preventDefault());
  return { field, element: html("div", { class: "keypad" }, field, pad) };
}
