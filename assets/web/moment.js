// The moments at which the game stands still: a claim being checked before everyone's eyes, and an objective being
// shown. The table has already moved on.

/** @import { Line, Moment } from "./types.js" */
/** @import { Child } from "./dom.js" */
/** @import { Paper } from "./paper.js" */
import { card } from "./cards.js";
import { classes, html, isStill } from "./dom.js";
import { icon } from "./figure.js";
import { say } from "./kit.js";
import { sounds } from "./sound.js";
import { spotsIn } from "./surface.js";

/** How long each frame of a check stands: four sides, a breath, and the angles. */
const FRAMES = [250, 250, 250, 250, 350, 200, 200, 200];
const CHEER = 1700;
/** For what a rival has shown, which is not this device's to put away. */
const READING = 5000;

/**
 * @typedef {object} Stage
 * @property {Paper} paper
 * @property {(line: Line, panel: Child) => void} show
 * @property {(milliseconds: number | null) => Promise<boolean>} wait True if the pupil has cut it short.
 */

/**
 * @param {Moment} moment
 * @param {boolean} isOwn
 * @param {Stage} stage
 */
export async function playMoment(moment, isOwn, { paper, show, wait }) {
  const { frames, claim, board } = moment;
  const last = frames.length - 1;
  for (let frame = 0; claim && frame < last && !isStill(); frame++) {
    paper.cover([board, frames[frame].figure]);
    show(frames[frame].line, tests(claim, frame));
    const corners = spotsIn(claim.corners);
    if (frame < 4) paper.trace([corners[frame], corners[(frame + 1) % 4]], "plum", 1.5, FRAMES[frame]);
    if (await wait(FRAMES[frame])) break;
    sounds.tick(frame);
  }
  paper.cover([board, frames[last].figure]);
  show(
    frames[last].line,
    claim
      ? tests(claim, last)
      : moment.card && html("div", { class: "sheet met" }, html("h2", {}, say("met-card")), card(moment.card)),
  );
  (claim ? (claim.is_right ? sounds.found : sounds.miss) : sounds.objective)();
  if (claim?.is_right) paper.cheer([{ points: moment.points, squares: [claim.corners] }], true);
  await wait(claim?.is_right ? CHEER : isOwn ? null : READING);
}

/**
 * The two tests of a square, and in the end their verdict.
 * @param {NonNullable<Moment["claim"]>} claim
 * @param {number} checked How many sides and angles.
 */
function tests({ sides, angles, verdict, is_right }, checked) {
  /**
   * @param {string} test
   * @param {boolean | null} passes
   */
  const row = (test, passes) => {
    const [name, label] =
      passes === null
        ? ["search", test]
        : passes
          ? ["check", say("shape-passes", { test })]
          : ["close", say("shape-fails", { test })];
    return html("li", { "aria-label": label }, icon(name), test);
  };
  const isDone = checked === FRAMES.length;
  const list = html(
    "ul",
    {},
    row(say("shape-test-sides"), checked >= 4 ? sides : null),
    row(say("shape-test-angles"), isDone ? angles : null),
  );
  const words = isDone && html("div", { role: "alert" }, html("h2", {}, verdict[0]), html("p", {}, verdict[1]));
  return html("div", { class: classes("sheet tests", is_right && "right") }, list, words);
}
