// Staying in touch: one long poll for the view, and acts that are sent again until they are answered.

/** @import { View } from "./types.js" */
import { Refusal, request } from "./api.js";
import { pause } from "./dom.js";

/** The server answers a poll within 20 s. */
const POLL_PATIENCE = 26000;
const RETRY = 1000;
/** A tick of one second that takes this long means that the device has slept. */
const SLEPT = 4000;

/** @typedef {"fine" | "lost" | "crowded"} Touch */

export class Link {
  /** @type {View | null} */
  view = null;
  #poll = new AbortController();
  /** The next poll is to be answered at once. */
  #isDue = true;
  #wake = () => {};

  /**
   * @param {(view: View) => void} onView
   * @param {(touch: Touch) => void} onTouch
   */
  constructor(onView, onTouch) {
    this.onView = onView;
    this.onTouch = onTouch;
    for (const event of ["online", "offline", "pageshow"]) addEventListener(event, () => this.refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    let tick = Date.now();
    setInterval(() => {
      if (Math.abs(Date.now() - tick) > SLEPT && !document.hidden) this.refresh();
      tick = Date.now();
    }, 1000);
  }

  /** Drops the poll, whose connection may be dead, and asks again. */
  refresh() {
    this.#isDue = true;
    this.#poll.abort();
    this.#wake();
  }

  /** Follows the lesson until the server no longer knows this device. */
  async follow() {
    [this.view, this.#isDue] = [null, true];
    for (;;) {
      const known = this.#revision();
      const after = this.#isDue ? undefined : { query: { after: String(known) }, patience: POLL_PATIENCE };
      [this.#isDue, this.#poll] = [false, new AbortController()];
      const outcome = await request("view", { ...after, abort: this.#poll }).catch((error) => ({ error }));
      if ("answer" in outcome) {
        this.onTouch(outcome.isCrowded ? "crowded" : "fine");
        // Only an act's answer can have overtaken it.
        this.#take(outcome.answer, this.#revision() === known);
        if (outcome.isCrowded) await this.#rest();
      } else if (outcome.error instanceof Refusal && outcome.error.status === 401) {
        this.onTouch("fine");
        this.view = null;
        return;
      } else if (!this.#isDue) {
        // A proxy may cut a long poll short, which is no loss of touch.
        if (!after) {
          this.onTouch("lost");
          await this.#rest(RETRY * (1 + Math.random()));
        } else await this.#rest(RETRY / 4);
        this.#isDue = true;
      }
    }
  }

  /**
   * Sends an act for as long as the game stands where it was made. Its step makes a repeat harmless.
   * @param {number} step
   * @param {string} act
   * @returns {Promise<string | null>} Why it was refused.
   */
  async act(step, act) {
    while (this.view?.step === step) {
      try {
        await this.send("act", { step, act });
        return null;
      } catch (error) {
        if (error instanceof Refusal) return error.status === 409 ? null : error.message;
        this.onTouch("lost");
        await pause(RETRY);
      }
    }
    return null;
  }

  /**
   * Posts to a route that answers with a view.
   * @param {string} route
   * @param {object} body
   */
  async send(route, body) {
    const { answer } = await request(route, { body }).catch((error) => {
      this.refresh();
      throw error;
    });
    this.#take(answer, false);
  }

  #revision() {
    return this.view?.revision;
  }

  /**
   * @param {View} view
   * @param {boolean} isLatest
   */
  #take(view, isLatest) {
    if (!isLatest && (!this.view || view.revision < this.view.revision)) return;
    this.view = view;
    this.onView(view);
  }

  /**
   * Until the next refresh, or for so many milliseconds.
   * @param {number} [milliseconds]
   */
  #rest(milliseconds) {
    return new Promise((done) => {
      this.#wake = () => done(null);
      if (milliseconds) setTimeout(done, milliseconds);
    });
  }
}
