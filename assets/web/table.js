// A board with all that stands around it, for a game, a review, a puzzle or a rematch.

/** @import { Held, Line, Moment, View } from "./types.js" */
/** @import { Child } from "./dom.js" */
/** @import { Link } from "./link.js" */
/** @import { Lit } from "./players.js" */
import { call } from "./api.js";
import { Hand } from "./cards.js";
import { confetti } from "./confetti.js";
import { Cubes } from "./cubes.js";
import { closeDialogs } from "./dialog.js";
import { animate, button, classes, html, update } from "./dom.js";
import { badge, icon } from "./figure.js";
import { playMoment } from "./moment.js";
import { Paper } from "./paper.js";
import { actButtons, moveList, resultSheet } from "./parts.js";
import { ledgerButton, Players } from "./players.js";
import { look, markSeen, ruling } from "./secrets.js";
import { sounds } from "./sound.js";
import { ARROWS, spotsIn } from "./surface.js";

/**
 * What a board reports.
 * @typedef {object} Gestures
 * @property {(act: string) => Promise<void>} send
 * @property {(why: string) => void} refuse
 * @property {() => void} touch The gesture under way has changed.
 */

/** @param {View} view */
function identity({ round, table, activity, seats, page }) {
  const sitters = seats.map((seat) => seat.pupils.map((pupil) => pupil.id));
  return JSON.stringify([round, table, activity, sitters, page.board?.kind, page.board?.lattice]);
}

/**
 * A review or a puzzle has more to say than fits in the banner, and no cards to leave room for.
 * @param {View} view
 */
function isLesson({ activity }) {
  return activity === "review" || activity === "puzzle";
}

export class Table {
  #emblem = html("div", { class: "emblem" });
  #words = html("div", { class: "words", role: "status" });
  #banner = html("div", {}, this.#emblem, this.#words);
  #panel = html("div", { class: "panel" });
  #buttons = html("div", { class: "buttons" });
  #hand = new Hand((held) => this.#look(held));
  #players = new Players((lit) => this.#light(lit));
  /** The view on the screen. It lags behind the latest while a moment is played. */
  #view;
  #latest;
  #isStill = false;
  /** @type {number | null} The step of an act that is on its way. The next view may come before its answer does. */
  #sending = null;
  #isLooking = false;
  /** The last act was made on the board, so good news in a review or a puzzle is the pupil's own doing. */
  #hasAnswered = false;
  /** @type {string | null} */
  #refusal = null;
  /** @type {Lit | null} */
  #lit = null;
  /** The seats that have been offered a look at their present objective. */
  #offered = new Set();
  #hurry = () => {};
  #closing = new AbortController();

  /**
   * @param {View} view
   * @param {Link} link
   */
  constructor(view, link) {
    this.#view = view;
    this.#latest = view;
    this.link = link;
    const board = /** @type {NonNullable<View["page"]["board"]>} */ (view.page.board);
    /** @type {Gestures} */
    const gestures = {
      send: (act) => this.#send(act),
      refuse: (why) => this.#refuse(why),
      touch: () => this.#light(null),
    };
    this.board = board.kind === "dots" ? new Paper(board, gestures) : new Cubes(board, gestures);
    this.stage = html("div", { class: "stage" }, this.board.element);
    const parts = [this.#banner, this.stage, this.#buttons, this.#hand.element, this.#panel, this.#players.element];
    this.element = html("section", { class: `table of-${board.kind}` }, ...parts);
    // An arrow key finds the board from wherever the focus is.
    const toBoard = (/** @type {KeyboardEvent} */ event) => {
      if (ARROWS[event.key] && !(event.target instanceof Element && event.target.closest("dialog, select")))
        this.board.surface.focus();
    };
    addEventListener("keydown", toBoard, { signal: this.#closing.signal });
  }

  /** @param {View} view */
  isFor(view) {
    return identity(view) === identity(this.#latest);
  }

  close() {
    this.#closing.abort();
    this.#hurry();
  }

  /** @param {View} view */
  async take(view) {
    this.#latest = view;
    if (this.#isStill) return;
    // More may be scored while a moment is played.
    for (let next = null; next !== this.#latest && !this.#closing.signal.aborted; ) {
      next = this.#latest;
      const known = this.#view.page.moments?.entries ?? 0;
      const fresh =
        next.activity === "review" ? [] : (next.page.moments?.latest ?? []).filter(({ entry }) => entry >= known);
      for (const { entry } of fresh.filter(({ stops }) => stops)) await this.#standStill(entry);
      this.#isStill = false;
      if (this.#closing.signal.aborted) return;
      this.#show(next);
      const given = fresh.filter(({ stops, points }) => !stops && points > 0);
      if (given.length && this.board instanceof Paper) {
        this.board.cheer(given, false);
        sounds.square();
      }
    }
    this.#offerLook();
  }

  /** @param {number} entry */
  async #standStill(entry) {
    this.#isStill = true;
    /** @type {Moment | null} It has been undone, or the device is out of touch and says so: the game goes on. */
    const moment = await call("moment", { entry }).catch(() => null);
    if (!moment || !(this.board instanceof Paper) || this.#closing.signal.aborted) return;
    this.element.classList.add("is-still");
    const hadFocus = this.element.contains(document.activeElement);
    const onward = button(
      { class: "main", "data-key": "onward" },
      () => this.#hurry(),
      html("span", {}, moment.onward),
    );
    update(this.#buttons, ["moment", entry], () => [onward]);
    if (hadFocus) onward.focus({ preventScroll: true });
    this.board.light(null);
    await playMoment(moment, this.#view.seats[moment.seat].mine, {
      paper: this.board,
      show: (line, panel) => {
        this.#say(moment.seat, "plain", line);
        this.#showPanel({ entry, at: performance.now() }, () => panel);
      },
      wait: (milliseconds) =>
        new Promise((done) => {
          this.#hurry = () => done(true);
          if (this.#closing.signal.aborted) done(true);
          if (milliseconds !== null) setTimeout(done, milliseconds, false);
        }),
    });
    // A finger on its way to "go on" must not give up the next square instead.
    this.#buttons.classList.add("settling");
    setTimeout(() => this.#buttons.classList.remove("settling"), 400);
  }

  /** @param {View} view */
  #show(view) {
    const [before, { cards, result, buttons }] = [this.#view, view.page];
    const hadFocus = this.element.contains(document.activeElement);
    if (view.step !== before.step || view.state !== before.state) [this.#refusal, this.#lit] = [null, null];
    if (view.state !== before.state || (cards?.on_table && !before.page.cards?.on_table)) closeDialogs();
    this.#view = view;
    const { step, state, activity } = view;
    Object.assign(this.element.dataset, { step, state, activity });
    this.element.classList.toggle("has-challenge", view.game?.task === "challenge");
    this.element.classList.remove("is-still");
    this.board.show(view);
    if (cards) this.#hand.show(view, cards);
    const [onTable, note] = [cards?.on_table, isLesson(view) && view.page.banner.lines[0][1]];
    this.element.classList.toggle("has-turn", view.legal.length > 0);
    this.element.classList.toggle("has-ruling", Boolean(onTable));
    const history = view.page.board?.kind === "cubes" && !isLesson(view) && view.page.board.history;
    this.#showPanel([result, onTable, note, history, view.game?.task], () => {
      if (result) return html("div", { class: "sheet" }, resultSheet(result));
      if (history) return moveList(history);
      return onTable ? ruling(view, onTable) : note && html("p", { class: "sheet note", role: "alert" }, note);
    });
    this.#hand.element.hidden ||= !cards;
    update(this.#buttons, [buttons, result && view.step], () => [
      ledgerButton(view),
      ...actButtons(buttons, (act) => this.#press(act)),
    ]);
    this.#refresh();
    if (hadFocus && !this.element.contains(document.activeElement)) this.board.surface.focus();
    const isSolved =
      isLesson(view) && this.#hasAnswered && view.page.banner.mood === "good" && before.page.banner.mood !== "good";
    if (isSolved || (result?.won && !before.page.result)) {
      confetti(this.stage);
      sounds.victory();
    }
    if (view.legal.length && !before.legal.length)
      animate(this.#banner, [{ scale: 1 }, { scale: 1.03 }, { scale: 1 }], { duration: 400 });
  }

  /**
   * It takes the place of the cards.
   * @param {unknown} shown
   * @param {() => Child} content
   */
  #showPanel(shown, content) {
    update(this.#panel, shown, () => [content()]);
    this.#hand.element.hidden = this.#panel.hasChildNodes();
  }

  /** Shows what depends on the pupil's touches as well as on the view. */
  #refresh() {
    const { emblem, mood, lines } = this.#view.page.banner;
    const [sentence, news] = lines[this.board.touched] ?? lines[0];
    const isMine = this.#view.legal.length > 0 && mood === "plain";
    this.#say(emblem, this.#refusal ? "refused" : isMine ? "mine" : mood, [
      sentence,
      this.#refusal ?? this.#lit?.words ?? (isLesson(this.#view) ? "" : news),
    ]);
    this.#players.show(this.#view, this.#lit);
    if (this.board instanceof Paper) this.board.light(this.#lit);
  }

  /**
   * @param {number | null} emblem
   * @param {string} mood
   * @param {Line} line
   */
  #say(emblem, mood, line) {
    this.#banner.className = classes("banner", `is-${mood}`, emblem !== null && `seat-${emblem}`);
    const sign = this.#view.state === "paused" ? "pause" : isLesson(this.#view) && mood !== "good" ? "search" : "star";
    update(this.#emblem, [emblem, sign], () => [emblem === null ? icon(sign) : badge(emblem)]);
    update(this.#words, line, () => [html("h1", {}, line[0]), html("p", {}, line[1])]);
  }

  /** @param {Lit | null} lit */
  #light(lit) {
    if (this.#isStill) return;
    [this.#lit, this.#refusal] = [lit?.key === this.#lit?.key ? null : lit, null];
    this.#refresh();
  }

  /** @param {string} why */
  #refuse(why) {
    if (this.#isStill) return;
    this.#refusal = why;
    this.#refresh();
    animate(
      this.#banner,
      [0, -6, 6, -3, 0].map((x) => ({ translate: `${x}px` })),
      { duration: 250 },
    );
  }

  /** @param {string} act */
  async #send(act) {
    const { step } = this.#view;
    if (this.#sending === step || this.#isStill) return;
    [this.#sending, this.#hasAnswered] = [step, spotsIn(act).length > 0];
    const why = await this.link.act(step, act);
    if (this.#sending === step) this.#sending = null;
    if (why) this.#refuse(why);
  }

  /** @param {string} act */
  #press(act) {
    const own = this.#view.page.cards?.objectives?.held.find(({ seat }) => seat === this.#view.seat);
    if (act === "show" && own && !own.face) this.#look(own);
    else this.#send(act);
  }

  /** Each new objective is announced once. */
  #offerLook() {
    const { page, offers } = this.#view;
    const unseen = (page.cards?.objectives?.held ?? []).filter(({ seat }) => offers.includes(`seen:${seat}`));
    this.#offered = new Set(unseen.map(({ seat, news }) => `${seat} ${news}`).filter((key) => this.#offered.has(key)));
    const next = unseen.find(({ seat, news }) => !this.#offered.has(`${seat} ${news}`));
    if (next && !this.#isLooking && !this.#isStill && !this.#closing.signal.aborted) this.#look(next);
  }

  /** @param {Held} held */
  async #look(held) {
    this.#isLooking = true;
    this.#offered.add(`${held.seat} ${held.news}`);
    const wasSeen = await look(this.#view, held, (act) => this.#send(act));
    if (wasSeen && !this.#closing.signal.aborted) await markSeen(this.link, held.seat);
    this.#isLooking = false;
    this.#offerLook();
  }
}
