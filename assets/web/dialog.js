// Dialogs, and a button that shows something only while it is held.

/** @import { Child } from "./dom.js" */
import { button, html } from "./dom.js";
import { icon } from "./figure.js";
import { say } from "./kit.js";

/**
 * Escape, or a touch beside it, closes it.
 * @param {string} title
 * @param {(close: () => void) => Child[]} content
 */
export function dialog(title, content) {
  const element = html("dialog", { "aria-label": title });
  const close = () => element.close();
  element.append(html("div", { class: "sheet" }, html("h2", {}, title), ...content(close)));
  element.addEventListener("close", () => element.remove());
  element.addEventListener("pointerdown", (event) => event.target === element && close());
  document.body.append(element);
  element.showModal();
  return element;
}

/** The `returnValue` of a dialog that was closed because what it showed no longer holds. */
export const OUTDATED = "outdated";

/** @param {typeof OUTDATED} [why] */
export function closeDialogs(why) {
  for (const open of document.querySelectorAll("dialog")) open.close(why);
}

/**
 * @param {string} title
 * @param {string} question
 * @param {() => void} yes
 */
export function askFirst(title, question, yes) {
  dialog(title, (close) => {
    const agree = () => {
      close();
      yes();
    };
    const choices = [button({ class: "plain" }, close, say("cancel")), button({ class: "main" }, agree, title)];
    return [html("p", {}, question), html("div", { class: "buttons" }, ...choices)];
  });
}

/**
 * A screen reader cannot hold a button, so its click switches instead.
 * @param {string} words
 * @param {(isHeld: boolean) => void} onChange
 */
export function holdButton(words, onChange) {
  let isHeld = false;
  /** @param {boolean} now */
  const set = (now) => {
    if (now === isHeld) return;
    isHeld = now;
    element.setAttribute("aria-pressed", String(now));
    onChange(now);
  };
  const attributes = { class: "plain hold", "aria-pressed": "false", "data-key": "hold" };
  const element = button(attributes, (event) => event.detail === 0 && set(!isHeld), icon("eye"), words);
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    set(true);
  });
  for (const type of ["pointerup", "pointercancel", "blur"]) element.addEventListener(type, () => set(false));
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    element.addEventListener(type, (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      set(type === "keydown");
    });
  }
  // A long touch is no right click.
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  return element;
}
