// The page's life: fetch the words, join, and follow the lesson until the teacher lets the device go.

/** @import { View } from "./types.js" */
/** @import { Touch } from "./link.js" */
import { Bar } from "./bar.js";
import { CheckScreen } from "./check.js";
import { closeDialogs, OUTDATED } from "./dialog.js";
import { button, byId, html, pause, update } from "./dom.js";
import { icon } from "./figure.js";
import { Join } from "./join.js";
import { keep, kept } from "./kept.js";
import { loadKit, say } from "./kit.js";
import { Link } from "./link.js";
import { held, lobby } from "./lobby.js";
import { Table } from "./table.js";

const screen = byId("screen");
const link = new Link(show, showTouch);
const bar = new Bar(changeLanguage);
const join = new Join();
const check = new CheckScreen(link);
const waiting = html("section", { class: "lobby" });
/** @type {Table | null} */
let table = null;
/** What the lobby's dialogs belong to. */
let occasion = "";

/** @param {HTMLElement} element */
function open(element) {
  if (screen.firstChild === element) return;
  closeDialogs();
  screen.replaceChildren(element);
}

/** @param {View} view */
function show(view) {
  bar.show(view);
  const hasBoard = !view.held && !view.page.check && view.page.board;
  if (table && (!hasBoard || !table.isFor(view))) {
    table.close();
    table = null;
  }
  if (hasBoard) {
    table ??= new Table(view, link);
    open(table.element);
    table.take(view);
  } else if (view.page.check && !view.held) {
    open(check.element);
    check.show(view.page.check);
  } else {
    open(waiting);
    const now = `${view.step} ${view.held}`;
    if (now !== occasion) closeDialogs(OUTDATED);
    occasion = now;
    const shown = view.held || [view.step, view.seats, view.scores, view.page];
    update(waiting, shown, () => [view.held ? held() : lobby(view, link)]);
  }
}

/** @param {Touch} touch */
function showTouch(touch) {
  document.body.dataset.touch = touch;
  // A restart before the clock starts deals the objectives again.
  if (touch === "lost" && screen.firstChild === waiting) closeDialogs(OUTDATED);
  update(byId("trouble"), touch, () => {
    if (touch === "fine") return [];
    const onward = touch === "crowded" && button({ class: "plain" }, () => link.refresh(), say("page-crowded-go"));
    return [icon("warning"), html("span", {}, say(touch === "lost" ? "page-lost" : "page-crowded")), onward];
  });
}

/** Until the words have come there are none in which to complain, so it keeps trying. */
async function fetchKit() {
  while (
    !(await loadKit().then(
      () => true,
      () => false,
    ))
  )
    await pause(1000);
}

/** @param {string} lang */
async function changeLanguage(lang) {
  keep("lang", lang);
  await fetchKit();
  bar.show(link.view);
  if (screen.firstChild === join.element) join.show();
  link.refresh();
}

async function run() {
  await fetchKit();
  // A QR code that is scanned into an open tab changes only this.
  addEventListener("hashchange", () => kept("token") || location.reload());
  for (;;) {
    bar.show(null);
    if (!kept("token")) {
      open(join.element);
      await join.run();
    }
    const token = kept("token");
    await link.follow();
    if (kept("token") === token) keep("token", null);
    table?.close();
    table = null;
  }
}

run();
