import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, School, seat } from "./school.js";

test("Quixo from the code to a rematch, by mouse, finger and keyboard, through a reload and a restart", async (t) => {
  const school = await School.open(t, "quixo");
  const [first, second] = school.pupils();
  const crosses = await school.device();
  const circles = await school.device({ ...PHONE, locale: "es" });
  const { keyboard } = crosses.page;

  await crosses.page.goto("/");
  assert.equal(await crosses.page.evaluate(() => isSecureContext), false);
  await crosses.sees("input:focus");
  await keyboard.type(school.code === "000000" ? "111111" : "000000");
  await crosses.sees(".problem:not(:empty)");
  await keyboard.type(school.code);
  await crosses.press(`[data-key="${first}"]`);
  await keyboard.press("Enter");
  await crosses.sees(".table");
  await circles.join(second);
  assert.match(await circles.text(".banner h1"), /^Le toca a /);

  await crosses.pick("c3");
  assert.match(await crosses.text(".is-refused p"), /vora/);
  await crosses.play("a3-e3");
  await crosses.play("undo");
  await crosses.play("e1-a1");
  await circles.play("e5-a5");

  await crosses.page.reload();
  await crosses.settle();
  assert.equal(await crosses.page.getAttribute('[data-spot="a1"]', "aria-label"), "Dau a1: creu");
  for (const key of ["Right", "Right", "Right", "Right", "Right"]) await keyboard.press(`Arrow${key}`);
  for (const key of ["Enter", "ArrowLeft", "Enter"]) await keyboard.press(key);
  await crosses.sees('[data-spot="b1"][aria-label$="creu"]');
  // Only an answered move is sure to outlive the server.
  await Promise.all([circles.page.waitForResponse("**/api/act*"), circles.play("e5-a5")]);
  await crosses.settle();

  await school.stop();
  await Promise.all([crosses, circles].map((device) => device.sees("#trouble:not(:empty)")));
  // A move made meanwhile is sent when the server is back.
  await crosses.drag("e1", "a1");
  await school.start();
  await Promise.all([crosses, circles].map((device) => device.sees('[data-spot="c1"][aria-label*=" cr"]')));
  await circles.sees('[data-touch="fine"]');
  for (const [device, act] of [
    [circles, "e5-a5"],
    [crosses, "e1-a1"],
    [circles, "e5-a5"],
    [crosses, "e1-a1"],
  ]) {
    await device.play(act);
  }
  assert.equal(await crosses.text(".result h2"), "Enhorabona!");
  await circles.sees(".result");
  const result = school.stored().round.tables[0].game;
  assert.ok(result.summary);

  await crosses.play("puzzles");
  await crosses.sees('[data-key="hint"]');
  await crosses.play("hint");
  await crosses.play((await crosses.view()).note.acts[0]);
  await crosses.sees(".banner.is-good");
  await crosses.play("back");
  await crosses.play("rematch");
  await circles.sees(':text("te espera")');
  await circles.play("rematch");
  await circles.play("a1-a5");
  await crosses.sees('[data-spot="a5"][aria-label$="creu"]');
  assert.deepEqual(school.stored().round.tables[0].game, result);
  assert.deepEqual(school.errors(), []);
});

test("four players on one device turn their cubes' dots", async (t) => {
  const school = await School.open(t, "quixo", ({ round }) => {
    Object.assign(round.plan.spec.quixo, { players: 4, dots: true });
    seat(round, 2, 2);
  });
  const table = await (await school.device({ locale: "en" })).join(...school.pupils());
  for (const act of ["e1-a1:N", "e5-a5:W", "a1-e1:N", "a3-e3:E"]) await table.play(act);
  await table.settle();
  await table.pick("e1");
  assert.match(await table.text(".is-refused p"), /faces your partner/);
  assert.equal(await table.page.locator(".sides > *").count(), 4);
  assert.deepEqual(school.errors(), []);
});

test("the review takes the pupil's move before it shows a better one", async (t) => {
  const school = await School.open(t, "quixo", ({ round }) => {
    round.plan.spec.quixo.size = 3;
  });
  const table = await (await school.device({ ...PHONE, locale: "en" })).join(...school.pupils());
  for (const act of ["c1-a1", "c3-a3", "a1-c1", "c3-a3", "c1-a1", "c3-a3"]) await table.play(act);
  await table.play("review");
  await table.sees('[data-key="tell"]');
  assert.equal(await table.page.locator(".advised").count(), 0);
  await table.play("a1-c1");
  await table.sees(".banner.is-oops");
  await table.play("retry");
  await table.play("tell");
  await table.sees(".advised");
  assert.deepEqual(school.errors(), []);
});
