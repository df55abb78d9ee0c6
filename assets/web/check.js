// The check: five questions, one at a time, and then how each went and why. Pupils who share a device take turns.

/** @import { Check, Marked, Question, Sheet } from "./types.js" */
/** @import { Link } from "./link.js" */
import { askFirst } from "./dialog.js";
import { button, classes, html, update } from "./dom.js";
import { icon, picture } from "./figure.js";
import { keep, kept } from "./kept.js";
import { explain, say } from "./kit.js";
import { ANSWERING } from "./questions.js";

/** @typedef {{check: string, pupil: string | null, at: number, answers: Record<string, string[][]>}} Draft */

export class CheckScreen {
  element = html("section", { class: "check-screen" });
  /** @type {Check} */
  #check = { id: "", sheets: [] };
  /** @type {Draft} It outlives a reload. */
  #draft = { check: "", pupil: null, at: 0, answers: {} };

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
  }

  /** @param {Check} check */
  show(check) {
    if (check.id !== this.#draft.check) {
      const saved = JSON.parse(kept("check") ?? "null");
      this.#draft = saved?.check === check.id ? saved : { check: check.id, pupil: null, at: 0, answers: {} };
    }
    this.#check = check;
    const { sheets } = check;
    const sheet = sheets.length === 1 ? sheets[0] : sheets.find(({ pupil }) => pupil === this.#draft.pupil);
    update(this.element, [sheet ?? sheets, this.#draft.at], () => {
      if (sheet?.result) return [this.#result(sheet, sheet.result)];
      return [sheet?.questions ? this.#question(sheet, sheet.questions) : this.#names()];
    });
  }

  /** @param {Partial<Draft>} change */
  #save(change) {
    keep("check", JSON.stringify(Object.assign(this.#draft, change)));
  }

  /** @param {Partial<Draft>} change */
  #go(change) {
    this.#save(change);
    this.show(this.#check);
    /** @type {HTMLElement | null} */ (
      this.element.querySelector("input") ?? this.element.querySelector("h1")
    )?.focus();
  }

  #names() {
    const name = (/** @type {Sheet} */ { pupil, name, result }) => {
      const note = result && html("small", {}, say("page-check-done"));
      return button(
        { class: classes("name", result && "taken") },
        () => this.#go({ pupil, at: 0 }),
        html("bdi", {}, name),
        note,
      );
    };
    const heading = [html("h1", { tabindex: -1 }, say("quick-check")), html("p", {}, say("page-check-who"))];
    return html(
      "div",
      { class: "sheet turns" },
      ...heading,
      html("div", { class: "list" }, ...this.#check.sheets.map(name)),
    );
  }

  /**
   * The pupil's name, which on a shared device leads back to the others'.
   * @param {Sheet} sheet
   */
  #owner({ name }) {
    if (this.#check.sheets.length === 1) return html("b", { class: "muted" }, say("quick-check"));
    return button({ class: "plain" }, () => this.#go({ pupil: null }), icon("people"), html("bdi", {}, name));
  }

  /**
   * A button for each question.
   * @param {Sheet} sheet
   * @param {string[]} states Their classes.
   */
  #steps(sheet, states) {
    const step = (/** @type {string} */ state, /** @type {number} */ at) => {
      const meaning = {
        "aria-label": say("page-check-number", { number: at + 1 }),
        "aria-current": at === this.#draft.at && "step",
      };
      return button({ class: `step ${state}`, ...meaning }, () => this.#go({ at }), String(at + 1));
    };
    return html("nav", {}, this.#owner(sheet), html("div", {}, ...states.map(step)));
  }

  /**
   * @param {number} count
   * @param {HTMLElement | false} last What takes the place of "next" at the end.
   */
  #turners(count, last) {
    const { at } = this.#draft;
    const previous =
      at > 0 && button({ class: "plain" }, () => this.#go({ at: at - 1 }), icon("back"), say("replay-previous"));
    const next = button({ class: "main" }, () => this.#go({ at: at + 1 }), say("replay-next"), icon("next"));
    return html("div", { class: "buttons" }, previous, at + 1 < count ? next : last);
  }

  /**
   * @param {Sheet} sheet
   * @param {Question[]} questions
   */
  #question(sheet, questions) {
    const { at, answers: all } = this.#draft;
    all[sheet.pupil] ??= questions.map(() => []);
    const [question, answers] = [questions[at], all[sheet.pupil]];
    const { board, beside } = ANSWERING[question.kind](question, answers[at], (answer) => {
      answers[at] = answer;
      this.#save({});
    });
    const problem = html("p", { class: "problem", role: "alert" });
    const handIn = () => {
      const blank = answers.flatMap((answer, index) => (answer.length ? [] : [index + 1]));
      const warning = blank.length ? `${say("page-check-blank", { numbers: blank.join(", ") })} ` : "";
      askFirst(say("page-check-hand-in"), warning + say("page-check-sure"), () =>
        this.#handIn(sheet, answers).catch((error) => problem.replaceChildren(explain(error))),
      );
    };
    const how = at === 0 ? `${question.how} ${say("page-check-intro")}` : question.how;
    return html(
      "div",
      { class: `question of-${question.kind}` },
      this.#steps(
        sheet,
        answers.map((answer) => (answer.length ? "answered" : "")),
      ),
      html("div", { class: "task" }, html("h1", { tabindex: -1 }, question.task), html("p", { class: "muted" }, how)),
      html("div", { class: "sheet drawing" }, board),
      html("div", { class: "beside" }, beside, problem),
      this.#turners(questions.length, button({ class: "main" }, handIn, icon("check"), say("page-check-hand-in"))),
    );
  }

  /**
   * @param {Sheet} sheet
   * @param {string[][]} answers
   */
  async #handIn({ pupil }, answers) {
    await this.link.send("check", { check: this.#check.id, pupil, answers: answers.map((answer) => answer.join(" ")) });
    delete this.#draft.answers[pupil];
    this.#go({ at: 0 });
  }

  /**
   * @param {Sheet} sheet
   * @param {Marked} result
   */
  #result(sheet, { title, marks }) {
    const { is_right, title: skill, verdict, why, figure } = marks[this.#draft.at];
    const isShared = this.#check.sheets.length > 1;
    const mark = html("h2", {}, icon(is_right ? "check" : "close"), verdict);
    return html(
      "div",
      { class: "question marked" },
      this.#steps(
        sheet,
        marks.map((each) => (each.is_right ? "passed" : "missed")),
      ),
      html("div", { class: "task" }, html("h1", { tabindex: -1 }, title)),
      html("div", { class: "sheet drawing" }, cropped(picture(figure, ""))),
      html(
        "div",
        { class: classes("beside sheet tests", is_right && "right") },
        html("b", { class: "muted" }, skill),
        mark,
        html("p", {}, why),
      ),
      this.#turners(marks.length, isShared && button({ class: "main" }, () => this.#go({ pupil: null }), say("done"))),
    );
  }
}

/**
 * A key has room for six small drawings, and may need only two.
 * @param {SVGSVGElement} key
 */
function cropped(key) {
  requestAnimationFrame(() => {
    const { x, y, width, height } = key.getBBox();
    if (width) key.setAttribute("viewBox", `${x - 3} ${y - 3} ${width + 6} ${height + 6}`);
  });
  return key;
}
