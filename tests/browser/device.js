// One pupil's browser. It reads the server's view to choose what to do, and does it only through the page.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

/** @param {string} act */
export const spotsIn = (act) => act.match(/\b[a-z]\d+\b/g) ?? [];

/** Milliseconds within which a second tap on one place is half of a double tap, which the page ignores. */
const DOUBLE_TAP = 700;

export class Device {
  #lastTap = 0;
  /** @type {string[]} */
  errors = [];

  /**
   * @param {import("./school.js").School} school
   * @param {Page} page
   * @param {boolean} [hasTouch]
   */
  constructor(school, page, hasTouch) {
    Object.assign(this, { school, page, hasTouch });
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on("console", (message) => {
      // A refusal, or a server that is down, is the page's to deal with.
      if (message.type() === "error" && !message.text().startsWith("Failed to load")) this.errors.push(message.text());
    });
  }

  /** @param {string} selector */
  async press(selector) {
    const control = this.page.locator(selector);
    if (!this.hasTouch) return control.click();
    await setTimeout(Math.max(0, this.#lastTap + DOUBLE_TAP - performance.now()));
    await control.tap();
    this.#lastTap = performance.now();
  }

  /** @param {string} selector */
  async sees(selector) {
    await this.page.locator(selector).first().waitFor();
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.locator(selector).first().innerText();
  }

  /**
   * By the QR code's link.
   * @param {string[]} pupils
   */
  async join(...pupils) {
    await this.page.goto(`/#${this.school.code}`);
    if (pupils.length > 1) await this.press('[data-key="share"]');
    for (const pupil of pupils) await this.press(`[data-key="${pupil}"]`);
    await this.press('[data-key="enter"]');
    await this.sees(".table, .lobby, .check-screen");
    return this;
  }

  async view() {
    this.token ??= await this.page.evaluate(() => localStorage.getItem("tauler-token"));
    const answer = await fetch(`${this.school.url}/api/view`, { headers: { Authorization: `Bearer ${this.token}` } });
    return answer.json();
  }

  /** Puts away whatever is being shown, until the page has caught up. Gives the view that it then shows. */
  async settle() {
    for (;;) {
      const view = await this.view();
      const unseen = view.page.cards?.objectives?.held.some((held) => view.offers.includes(`seen:${held.seat}`));
      const ready = unseen ? "" : `, .table[data-step="${view.step}"]:not(:has([data-key="onward"]))`;
      const what = await this.page.waitForFunction((selector) => {
        const found = document.querySelector('dialog [data-key="hold"]') ?? document.querySelector(selector);
        if (found?.matches("button") && found.dataset.key !== "hold") found.click();
        return found && (found.dataset.key ?? "ready");
      }, `[data-key="onward"], [data-key="seen"]${ready}`);
      const key = await what.jsonValue();
      if (key === "ready") return view;
      if (key === "hold") await this.peek();
      if (key !== "onward") await this.#untilChanged(view, "word that the objective was seen");
    }
  }

  /** Looks behind the curtain, and gives the card's words. */
  async peek() {
    const [hold, face] = ['[data-key="hold"]', ".card"].map((selector) => this.page.locator(`dialog ${selector}`));
    await hold.hover();
    await this.page.mouse.down();
    await this.sees('dialog .main[data-key="seen"]');
    const words = await face.getAttribute("aria-label");
    await this.page.mouse.up();
    await this.press('[data-key="seen"]');
    return words;
  }

  /** Waits for one long poll, so the view may be the same. */
  async viewAfter({ revision }) {
    const headers = { Authorization: `Bearer ${this.token}` };
    return (await fetch(`${this.school.url}/api/view?after=${revision}`, { headers })).json();
  }

  async #untilChanged(view, act) {
    assert.notEqual((await this.viewAfter(view)).revision, view.revision, `the server has not had ${act}`);
  }

  /** @param {string} spot */
  async place(spot) {
    const { x, y, width, height } = await this.page.locator(`[data-spot="${spot}"]`).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** @param {number[]} place */
  async touch([x, y]) {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** @param {string[]} spots */
  async pick(...spots) {
    for (const spot of spots) await this.touch(await this.place(spot));
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  async drag(from, to) {
    await this.page.mouse.move(...(await this.place(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.place(to)), { steps: 2 });
    await this.page.mouse.up();
  }

  /**
   * Makes an act as a child would, and waits until the server has it.
   * @param {string} act
   */
  async play(act) {
    const [view, spots] = [await this.settle(), spotsIn(act)];
    if (!spots.length) await this.press(`.buttons > [data-key="${act}"]`);
    else if (view.page.board.kind === "cubes") await this.#push(view, act);
    else if (act.startsWith("swap:")) await this.#touchBetween(spots[0], spots[2], 0.5);
    else if (spots.length === 2 && !this.hasTouch) await this.drag(...spots);
    else await this.pick(...spots);
    await this.#untilChanged(view, act);
  }

  async #touchBetween(from, to, share) {
    const [start, end] = [await this.place(from), await this.place(to)];
    await this.touch(start.map((at, axis) => at + (end[axis] - at) * share));
  }

  async #push(view, act) {
    const [from, to] = spotsIn(act);
    await this.pick(from);
    await this.press(`[data-gate="${to}"]`);
    const dot = view.page.board.dots.findIndex(({ suffix }) => act.endsWith(suffix));
    if (dot >= 0) await this.press(`.dot-chooser > :nth-child(${dot + 1})`);
  }
}
