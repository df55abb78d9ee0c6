// Looking at an objective as it is dealt or drawn, behind a curtain where rivals share the screen; and a card that
// lies on the table for a ruling.

/** @import { CardOnTable, Held, Secrets, View } from "./types.js" */
/** @import { Link } from "./link.js" */
import { call } from "./api.js";
import { card, secretCard } from "./cards.js";
import { dialog, holdButton, OUTDATED } from "./dialog.js";
import { button, html } from "./dom.js";
import { badge, icon } from "./figure.js";
import { explain, say } from "./kit.js";

/**
 * @param {number} seat
 * @returns {Promise<Secrets>}
 */
function peek(seat) {
  return call("peek", { seat });
}

/**
 * @param {View} view
 * @param {Held} held
 * @param {(act: string) => void} send
 * @returns {Promise<boolean>} Whether the card was seen, once it has been put away.
 */
export function look(view, { seat, face, news }, send) {
  const curtain = say("peek-curtain", { name: view.seats[seat].name });
  let wasSeen = face !== null;
  const element = dialog(news ?? curtain, (close) => {
    const place = html(
      "div",
      { class: "spread dealt", "aria-live": "polite" },
      face ? card(face) : secretCard(seat, curtain),
    );
    const done = button(
      { class: face ? "main" : "plain", "data-key": "seen" },
      close,
      say(face ? "objective-seen" : "objective-later"),
    );
    if (face) return [badge(seat), place, html("p", {}, view.page.cards?.objectives?.how), done];
    const show = () => {
      close();
      send("show");
    };
    // Only its holder learns that the card can be shown.
    const shower = button({ class: "plain", hidden: true, "data-key": "show" }, show, icon("people"), say("show-card"));
    const note = html("p", { role: "status" }, say("peek-look-away"));
    const hold = holdButton(say("peek-hold"), async (isHeld) => {
      if (!isHeld) return place.replaceChildren(secretCard(seat, curtain));
      try {
        const secrets = await peek(seat);
        if (hold.getAttribute("aria-pressed") !== "true" || !secrets.face) return;
        place.replaceChildren(card(secrets.face));
        [wasSeen, shower.hidden] = [true, !secrets.can_show];
        Object.assign(done, { className: "main", textContent: say("objective-seen") });
      } catch (error) {
        note.textContent = explain(error);
      }
    });
    return [badge(seat), note, place, hold, html("div", { class: "buttons" }, shower, done)];
  });
  return new Promise((done) =>
    element.addEventListener("close", () => done(wasSeen && element.returnValue !== OUTDATED)),
  );
}

/**
 * A rival's move may come between, and then it is sent again.
 * @param {Link} link
 * @param {number} seat
 */
export async function markSeen(link, seat) {
  const act = `seen:${seat}`;
  for (let tries = 0; tries < 3 && link.view?.offers.includes(act); tries++) await link.act(link.view.step, act);
}

/**
 * @param {View} view
 * @param {CardOnTable} onTable
 */
export function ruling(view, { face, how, is_challenge }) {
  const note = html("p", { class: "muted", "aria-live": "polite" }, how);
  const element = html("div", { class: "sheet ruling" }, card(face), note);
  /** @param {Secrets} secrets */
  const offer = ({ answer }) => {
    // It is held, since whoever is answering can see this screen too.
    const reveal = (/** @type {boolean} */ isHeld) =>
      Object.assign(
        note,
        isHeld ? { className: "answer", textContent: answer } : { className: "muted", textContent: how },
      );
    if (answer) element.append(holdButton(say("challenge-answer"), reveal));
  };
  if (is_challenge && view.game?.task === "rule" && view.seat !== null) {
    peek(view.seat).then(offer, (error) => note.replaceChildren(explain(error)));
  }
  return element;
}
