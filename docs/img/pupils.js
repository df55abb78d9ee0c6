// Plays every table of the lesson that docs/screenshots.sh has opened to devices, and photographs it.
// Arguments: the address, the data folder, the language, and the files for the wall and for a pupil's page.

import { execFileSync, execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { nextAct, openSquares } from "../../tests/browser/strategy.js";

const [url, folder, locale, wall, picture] = process.argv.slice(2);

/**
 * @param {string} route
 * @param {string} token
 * @param {object} [body]
 */
async function call(route, token, body) {
  const headers = { Authorization: `Bearer ${token}` };
  const answer = await fetch(`${url}/api/${route}`, {
    headers,
    method: body ? "POST" : "GET",
    body: JSON.stringify(body),
  });
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
}

const hosting = readdirSync(join(folder, "devices")).find((name) => name.endsWith(".json"));
const code = String(JSON.parse(readFileSync(join(folder, "devices", hosting), "utf8")).data.code);
const tokens = [];
for (const { id } of (await call("class", "", { code })).pupils) {
  tokens.push((await call("join", "", { code, pupils: [id] })).token);
}

/** Draws towards squares of every kind, in another order at each table. */
function choose(view) {
  if (view.game.task !== "stroke") return nextAct(view);
  const legal = new Set(view.legal.map((act) => act.split("-").sort().join("-")));
  const open = openSquares(view).filter(({ missing }) => missing.some((step) => legal.has(step)));
  const nearest = open.filter(({ missing }) => missing.length === open[0].missing.length);
  const target = nearest[(view.table * 7 + view.step * 3) % nearest.length];
  return target?.missing.find((step) => legal.has(step)) ?? nextAct(view);
}

for (let lap = 0; lap < 30; lap++) {
  for (const token of tokens) {
    const view = await call("view", token);
    // Tables go at different speeds.
    if (view.legal.length && lap < 16 + view.table) await call("act", token, { step: view.step, act: choose(view) });
  }
}

const views = await Promise.all(tokens.map((token) => call("view", token)));
const mover = views.findIndex((view) => view.table === 5 && view.legal.length);
for (const act of views[mover].offers.filter((offer) => offer.startsWith("seen:"))) {
  await call("act", tokens[mover], { step: views[mover].step, act });
}
const executablePath = execSync("command -v chromium", { encoding: "utf8" }).trim();
const browser = await chromium.launch({
  executablePath,
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});
const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale, reducedMotion: "reduce" });
await page.addInitScript((token) => localStorage.setItem("tauler-token", token), tokens[mover]);
await page.goto(url);
await page.locator(".table").waitFor();
await page.waitForTimeout(1000);
await page.screenshot({ path: picture });
await browser.close();

// A waiting poll keeps each device connected while the wall is photographed.
for (const token of tokens) call(`view?after=${(await call("view", token)).revision}`, token);
await new Promise((done) => setTimeout(done, 2000));
execFileSync("import", ["-window", "root", wall]);
process.exit();
