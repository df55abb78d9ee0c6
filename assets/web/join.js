// Joining a lesson: the code, and then the name.

/** @import { Listed } from "./types.js" */
import { call, Refusal } from "./api.js";
import { animate, button, classes, html, update } from "./dom.js";
import { icon } from "./figure.js";
import { keep, kept } from "./kept.js";
import { keypad } from "./keypad.js";
import { explain, say } from "./kit.js";

const DIGITS = 6;
/** How often the list is read again, so that a name which the teacher releases comes free. */
const LIST_EVERY = 4000;

export class Join {
  element = html("section", { class: "join" });
  #code = "";
  /** @type {Listed[] | null} */
  #pupils = null;
  /** @type {string[]} */
  #chosen = [];
  #isShared = false;
  #isBusy = false;
  #problem = html("p", { class: "problem", role: "alert" });
  #done = () => {};

  /** Ends once the device has a token. A code from the QR link, or the last one used, is tried first. */
  async run() {
    const [scanned, last] = [takeScannedCode(), kept("code")];
    [this.#code, this.#pupils, this.#chosen, this.#isShared] = ["", null, [], false];
    this.#problem.textContent = "";
    if (scanned ?? last) await this.#open(scanned ?? last ?? "", !scanned);
    this.show();
    const timer = setInterval(() => this.#pupils && this.#open(this.#code, true), LIST_EVERY);
    await new Promise((done) => {
      this.#done = () => done(null);
    });
    clearInterval(timer);
  }

  show() {
    const pupils = this.#pupils;
    update(this.element, [pupils, this.#chosen, this.#isShared], () => [
      pupils ? this.#names(pupils) : this.#codeForm(),
    ]);
    if (!this.element.contains(document.activeElement)) {
      /** @type {HTMLElement | null} */ (this.element.querySelector("input, h1[tabindex]"))?.focus();
    }
  }

  /**
   * @param {string} code
   * @param {boolean} isQuiet Nobody typed it, so nobody is told that it is wrong.
   */
  async #open(code, isQuiet) {
    try {
      /** @type {{pupils: Listed[]}} */
      const { pupils } = await call("class", { code });
      [this.#code, this.#pupils] = [code, pupils];
      this.#chosen = this.#chosen.filter((id) => pupils.some((pupil) => pupil.id === id && !pupil.taken));
      keep("code", code);
    } catch (error) {
      if (!isQuiet || (this.#pupils && error instanceof Refusal)) this.#problem.textContent = explain(error);
      if (error instanceof Refusal) this.#pupils = null;
    }
    this.show();
  }

  #codeForm() {
    const enter = async () => {
      await this.#open(field.value, false);
      if (this.#pupils) return;
      field.value = "";
      animate(
        field,
        [0, -10, 10, -6, 0].map((x) => ({ translate: `${x}px` })),
        { duration: 300 },
      );
    };
    const { field, element } = keypad({ label: say("page-code-label"), digits: DIGITS, value: "" }, (code) => {
      this.#problem.textContent = "";
      if (code.length === DIGITS) enter();
    });
    const heading = [html("h1", {}, say("page-code-title")), html("p", {}, say("page-code-how"))];
    return html("div", { class: "sheet code" }, ...heading, element, this.#problem);
  }

  /** @param {Listed[]} pupils */
  #names(pupils) {
    /** @param {Listed} pupil */
    const name = ({ id, name, taken }) => {
      const isChosen = this.#chosen.includes(id);
      const state = { "aria-pressed": String(isChosen), "aria-disabled": taken && "true", "data-key": id };
      const press = () => (taken ? this.#join([id]) : this.#choose(id));
      const note = taken && html("small", {}, say("page-name-taken"));
      return button({ class: classes("name", taken && "taken"), ...state }, press, html("bdi", {}, name), note);
    };
    const share = () => {
      [this.#isShared, this.#chosen] = [!this.#isShared, this.#chosen.slice(0, 1)];
      this.show();
    };
    const sharing = { class: "plain", "aria-pressed": String(this.#isShared), "data-key": "share" };
    const chosen = pupils.filter((pupil) => this.#chosen.includes(pupil.id)).map((pupil) => pupil.name);
    const go =
      chosen.length > 2
        ? say("page-names-count", { count: chosen.length })
        : say("page-names-go", { names: chosen.join(", ") });
    const enter = { class: "main", disabled: !chosen.length, "data-key": "enter" };
    return html(
      "div",
      { class: "sheet names" },
      html(
        "h1",
        { tabindex: -1, "data-key": "title" },
        say(this.#isShared ? "page-names-title-shared" : "page-names-title"),
      ),
      html("div", { class: "list" }, ...pupils.map(name)),
      this.#problem,
      html(
        "div",
        { class: "buttons" },
        button(sharing, share, icon(this.#isShared ? "check" : "people"), say("page-names-share")),
        button(enter, () => this.#join(this.#chosen), html("span", {}, chosen.length ? go : say("page-names-how"))),
      ),
    );
  }

  /** @param {string} id */
  #choose(id) {
    const others = this.#isShared ? this.#chosen.filter((other) => other !== id) : [];
    this.#chosen = this.#isShared && this.#chosen.includes(id) ? others : [...others, id];
    this.#problem.textContent = "";
    this.show();
    if (!this.#isShared) /** @type {HTMLElement} */ (this.element.querySelector(".main")).focus();
  }

  /** @param {string[]} pupils */
  async #join(pupils) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      // Another tab may have joined meanwhile, and its token must not be lost.
      if (!kept("token")) keep("token", (await call("join", { code: this.#code, pupils })).token);
      this.#pupils = null;
      this.#done();
    } catch (error) {
      this.#problem.textContent = explain(error);
      await this.#open(this.#code, true);
    }
    this.#isBusy = false;
  }
}

/** It is taken out of the address, where it would be stale by the next lesson. */
function takeScannedCode() {
  const code = location.hash.match(/^#(\d+)$/)?.[1];
  if (code) history.replaceState(null, "", location.pathname + location.search);
  return code;
}
