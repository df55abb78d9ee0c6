// The screens with no board: waiting for a table or for the clock, a result from paper, and "eyes on me".

/** @import { Held, View } from "./types.js" */
/** @import { Link } from "./link.js" */
import { faceDown } from "./cards.js";
import { classes, html, svg } from "./dom.js";
import { badge } from "./figure.js";
import { say } from "./kit.js";
import { actButtons, resultSheet, seatName } from "./parts.js";
import { look, markSeen } from "./secrets.js";

/**
 * @param {View} view
 * @param {Link} link
 */
export function lobby(view, link) {
  const { banner, players, result, buttons, cards } = view.page;
  const [sentence, news] = banner.lines[0];
  const problem = html("p", { class: "problem", role: "alert" });
  /** @param {string} act */
  const send = async (act) => {
    problem.textContent = await link.act(view.step, act);
  };
  // They lie face down even on a pupil's own device, which is on its way to the table.
  const dealt = (cards?.objectives?.held ?? []).filter(({ seat }) => view.seats[seat].mine);
  /** @param {Held} held */
  const objective = (held) =>
    faceDown(view, held, `objective-${held.seat}`, async () => {
      if (await look(view, held, send)) await markSeen(link, held.seat);
    });
  const seats = players.map(({ emblem, wins }, seat) => {
    const score = result && view.scores && html("b", { class: "score" }, String(view.scores[seat]));
    const held = dealt.length > 1 && dealt.find((each) => each.seat === seat);
    const row = { class: classes(`seat-${emblem}`, wins && "wins") };
    return html("li", row, badge(emblem), seatName(view, seat), score, held && objective(held));
  });
  const hasSeats = seats.length > 0 && view.activity !== "puzzle";
  return html(
    "div",
    { class: "sheet" },
    result ? resultSheet(result) : !dealt.length && doodle(),
    html("div", { role: "status" }, html("h1", {}, sentence), html("p", {}, news)),
    hasSeats && html("ul", { class: "seats" }, ...seats),
    dealt.length === 1 && html("div", { class: "deal" }, objective(dealt[0])),
    problem,
    html("div", { class: "buttons" }, ...actButtons(buttons, send)),
  );
}

export function held() {
  /** @param {number} x */
  const eye = (x) => [svg("ellipse", { cx: x, cy: 50, rx: 36, ry: 44 }), svg("circle", { cx: x + 6, cy: 36, r: 17 })];
  const eyes = svg("svg", { viewBox: "0 0 170 100", class: "eyes", "aria-hidden": "true" }, ...eye(44), ...eye(126));
  return html(
    "div",
    { class: "held", role: "alert" },
    eyes,
    html("h1", {}, say("page-held")),
    html("p", {}, say("page-held-text")),
  );
}

/** A tilted square that draws itself on the dots. */
function doodle() {
  const places = [15, 45, 75, 105];
  const dots = places.flatMap((cx) => places.map((cy) => svg("circle", { cx, cy, r: 3.5 })));
  const square = svg("path", { d: "M45 105 105 75 75 15 15 45Z", pathLength: 1 });
  return svg("svg", { viewBox: "0 0 120 120", class: "doodle", "aria-hidden": "true" }, square, ...dots);
}
