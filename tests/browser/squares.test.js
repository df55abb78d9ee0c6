import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, School, seat } from "./school.js";
import { nextAct, playOn } from "./strategy.js";

const HOSTILE = `<img/src=x>{names}$&"`;

/** @param {string} act */
const isAnswerTo = (act) => (response) => response.request().postData()?.includes(`"${act}"`) ?? false;

test("a whole game of Squares with the classic deck, a hostile name and a reload, and then its review", async (t) => {
  const school = await School.open(t, "squares", ({ round, klass }) => {
    round.plan.spec.squares.grid = 4;
    const [id] = round.tables[0].sides[0].pupils;
    klass.pupils = klass.pupils.map((pupil) => (pupil.id === id ? { id, name: HOSTILE } : pupil));
  });
  const [first, second] = school.pupils();
  const devices = [await (await school.device()).join(first), await (await school.device(PHONE)).join(second)];
  const [laptop, phone] = devices;
  for (const device of devices) {
    const { title, text } = (await device.view()).objective;
    assert.equal(await device.page.getAttribute("dialog .card", "aria-label"), `${title}. ${text}`);
  }
  assert.ok((await phone.text(".banner h1")).includes(HOSTILE));
  assert.equal(await phone.page.locator("main img").count(), 0);

  const acts = await playOn(devices, 20);
  await phone.page.reload();
  acts.push(...(await playOn(devices)));
  for (const kind of ["claim", "block", "erase", "swap"])
    assert.ok(
      acts.some((act) => act.startsWith(kind)),
      kind,
    );
  const { scores, state } = await laptop.settle();
  assert.equal(state, "over");
  assert.deepEqual(school.stored().round.tables[0].game.summary.scores, scores);
  for (const [seat, score] of scores.entries())
    assert.equal(await laptop.text(`[data-seat="${seat}"] .score`), `${score}`);
  await laptop.press('[data-seat="0"] .head');
  await laptop.sees(".lit");

  await laptop.press('[data-key="review"]');
  await laptop.sees('.place :text("Repàs")');
  await phone.play("puzzles");
  for (const _ of [1, 2]) {
    await phone.sees('[data-key="hint"]');
    await phone.play("hint");
  }
  await phone.pick(...(await phone.settle()).note.squares[0].split("-"));
  await phone.sees(".banner.is-good");
  assert.deepEqual(school.errors(), []);
});

test("claims are checked before both players' eyes, and the paper can be played by keyboard", async (t) => {
  const school = await School.open(t, "squares", ({ round }) => {
    const { squares } = round.plan.spec;
    Object.assign(squares.deck, { actions: {}, objectives: [] });
    squares.rules.long = round.plan.hints = true;
  });
  const [first, second] = school.pupils();
  const blue = await (await school.device({ locale: "en", reducedMotion: "no-preference" })).join(first);
  const orange = await (await school.device({ locale: "en" })).join(second);
  for (const key of ["ArrowUp", "Enter", "ArrowRight", "ArrowRight", "Enter"]) await blue.page.keyboard.press(key);
  await orange.sees('[data-spot="b1"][aria-label="Dot b1, joined to a1, c1"]');
  await orange.drag("a1", "c1");
  assert.match(await orange.text(".is-refused p"), /already drawn/);
  await orange.play("c1-c3");
  await blue.play("c3-a3");
  await orange.play("a3-a1");
  await blue.sees(':text("1 hidden square")');
  await orange.play("claim:a1-c1-c2-a2");
  for (const device of [blue, orange]) await device.sees('.tests :text("rectangle")');
  await blue.play("e4-e5");
  await blue.play("decline");
  await orange.play("d4-d5");
  await orange.play("claim:a3-c1-a1-c3");
  await orange.settle();
  assert.equal(await orange.text('[data-seat="1"] .score'), "2");
  await blue.play("hint");
  await blue.sees(".banner.is-advice");
  assert.deepEqual(school.errors(), []);
});

test("six rivals on one device keep their secrets behind the curtain, and rule on each other's cards", async (t) => {
  const school = await School.open(t, "squares", ({ round }) => {
    seat(round, 6);
    const card = (id, more) => ({ id, title: { en: id }, text: { en: "<i>Explain</i>" }, copies: 9, ...more });
    Object.assign(round.plan.spec.squares.deck, {
      actions: {},
      own_actions: [card("Dare", { answer: { en: "Forty-two" }, effect: { Challenge: { points: 2 } } })],
      objectives: [card("Secret", { points: 3, condition: "Judged" })],
    });
  });
  const table = await (await school.device({ locale: "en" })).join(...school.pupils());
  await table.sees("dialog");
  assert.equal(await table.peek(), "Secret. <i>Explain</i>");
  await table.settle();
  assert.ok(!(await table.page.content()).includes("Secret."));

  await table.play("a1-b1");
  await table.play("take-challenge");
  await table.page.hover('.ruling [data-key="hold"]');
  assert.ok(!(await table.page.content()).includes("Forty-two"));
  await table.page.mouse.down();
  await table.sees(':text("Forty-two")');
  await table.page.mouse.up();
  await table.play("challenge:yes");

  await table.settle();
  await table.press('.buttons > [data-key="show"]');
  await table.page.hover('dialog [data-key="hold"]');
  await table.page.mouse.down();
  await table.sees('dialog [data-key="show"]');
  await table.page.mouse.up();
  await table.press('dialog [data-key="show"]');
  await table.sees(".ruling");
  await table.play((await table.view()).legal[0]);
  assert.deepEqual((await table.settle()).scores, [5, 0, 0, 0, 0, 0]);
  assert.deepEqual(school.errors(), []);
});

test("a challenge outlives a restart, squares are spotted under house rules, and the review asks first", async (t) => {
  const school = await School.open(t, "squares", ({ round }) => {
    const { squares } = round.plan.spec;
    const own = (id, effect, more) => ({ id, title: { en: id }, copies: 1, effect, ...more });
    Object.assign(squares, { secrecy: "numbered", rules: { spot: true, useful: true, by_length: true } });
    Object.assign(squares.deck, {
      actions: { again: 1 },
      objectives: [{ id: "many", title: { en: "Many" }, points: 1, copies: 2, condition: { Own: 9 } }],
      own_actions: [
        own("Dare", { Challenge: { points: 1 } }, { text: { en: "Six sevens?" }, answer: { en: "Forty-two" } }),
        own("Tilt", { Bonus: { points: 5, filter: { tilt: "Tilted" } } }),
      ],
    });
    const deal = { actions: [0, "again", 1, 1, 1, 1], objectives: [0, 0] };
    round.tables[0].game = { revision: 1, seats: 2, deal, acts: "", hints: [0, 0], summary: null };
  });
  const [first, second] = school.pupils();
  const blue = await (await school.device({ ...PHONE, locale: "en" })).join(first);
  const orange = await (await school.device({ locale: "en" })).join(second);
  for (const device of [blue, orange]) await device.settle();
  await blue.pick("a1", "e2");
  await blue.sees(".is-refused");
  for (const act of ["b1-d2", "decline"]) await blue.play(act);
  // Only an answered act is sure to outlive the server.
  await Promise.all([blue.page.waitForResponse(isAnswerTo("take-challenge")), blue.play("take-challenge")]);
  await school.stop();
  await orange.sees("#trouble:not(:empty)");
  await school.start();
  for (const device of [blue, orange]) await device.sees('[data-touch="fine"] .ruling');
  assert.deepEqual([(await blue.view()).answer, (await orange.view()).answer], [null, "Forty-two"]);
  await orange.play("challenge:yes");

  for (const act of ["d2-c4", "decline", "c4-a3", "decline"]) await orange.play(act);
  for (const act of ["e4-e5", "decline"]) await blue.play(act);
  for (const act of ["a3-b1", "claim:b1-d2-c4-a3"]) await orange.play(act);
  assert.deepEqual((await orange.settle()).scores, [1, 2 + 1 + 5]);

  await Promise.all([orange.page.waitForResponse(isAnswerTo("decline")), orange.play("decline")]);
  await school.teacher(({ round }) => {
    const { game } = round.tables[0];
    Object.assign(game, { acts: `${game.acts} stop`, summary: { scores: [1, 8] } });
  });
  await blue.play("review");
  await blue.sees(':text("could have scored 3 points")');
  await blue.play("a1-a2");
  await blue.sees(".banner.is-oops");
  await blue.play("retry");
  await blue.play("a3-b1");
  await blue.sees(".banner.is-good");
  assert.deepEqual(school.errors(), []);
});

test("a pupil with a phone plays the computer on the largest grid, with a head start", async (t) => {
  const school = await School.open(t, "squares", ({ round }) => {
    round.tables[0].sides[1] = { pupils: [], computer: "beginner" };
    Object.assign(round.plan.spec.squares, { grid: 10, rules: { find: true, long: true, head_start: true } });
  });
  const phone = await (await school.device({ ...PHONE, locale: "es" })).join(...school.pupils());
  const position = (view) => view.game.board.squares.position;
  assert.ok(position(await phone.settle()).drawn.length > 0);
  for (const corner of ["a1", "j10"]) {
    const [x, y] = await phone.place(corner);
    assert.ok(x > 0 && x < PHONE.viewport.width && y > 0 && y < PHONE.viewport.height, corner);
  }
  assert.ok(await phone.page.locator("main").evaluate((main) => main.scrollWidth <= main.clientWidth));
  for (let view = await phone.view(); position(view).turn < 4; view = await phone.view()) {
    if (view.legal.length) await phone.play(nextAct(view));
    else await phone.viewAfter(view);
  }
  assert.deepEqual(school.errors(), []);
});
