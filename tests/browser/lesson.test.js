import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "./device.js";
import { School } from "./school.js";

test("the page follows the teacher, whatever the device's clock and Wi-Fi do", async (t) => {
  const school = await School.open(t, "quixo");
  const [first, second] = school.pupils();
  const device = await school.device();
  await device.page.clock.setSystemTime(new Date("2001-01-01"));
  await device.join(first);
  assert.match(await device.text(".clock"), /^(10:00|[7-9]:\d\d)$/);

  await device.page.selectOption("select", "en");
  await device.sees(':text("take a cube")');
  await device.press(`[data-key="invite:${second}"]`);
  await device.press("dialog .main");
  await device.page.locator(".aside").waitFor({ state: "detached" });
  await device.play("a1-e1");
  await device.play("a5-e5");

  await device.page.context().setOffline(true);
  await device.sees(':text("Out of touch")');
  await device.page.context().setOffline(false);
  await device.sees('[data-touch="fine"]');

  // A browser opens only six connections to a host, so the oldest tabs step back.
  const tabs = [];
  for (let count = 0; count < 6; count++) {
    tabs.push(await device.page.context().newPage());
    await tabs[count].goto("/");
    await tabs[count].locator(".table").waitFor();
  }
  const pages = [device.page, ...tabs];
  const offers = pages.map((page) => page.locator('#trouble :text("Play in this one")'));
  const resting = await Promise.any(offers.map((offer, index) => offer.waitFor().then(() => index)));
  await offers[resting].click();
  await pages[resting].locator('[data-touch="fine"]').waitFor();
  await new Device(school, pages[resting]).play("b1-b5");
  for (const tab of tabs) await tab.close();
  await device.page.reload();

  await school.teacher(({ round }) => {
    round.tables[0].entered = [0, 1];
  });
  await device.sees(':text("the teacher has entered")');

  // The teacher releases the names, and the list comes back with no code to type.
  await school.teacher(({ hosting }) => {
    hosting.devices = [];
  });
  await device.sees(`.name[data-key="${first}"]`);
  assert.deepEqual(school.errors(), []);
});

test("two pupils take the check in turn, lose no answer to a reload, and are each shown why", async (t) => {
  const questions = [
    "a1-b1 b1-c1 c1-c2 c2-c3 c3-b3 b3-a3 a3-a2 a2-a1 a2-b2 b2-b1",
    "b4-f4",
    "c1-e2",
    "a1-c1-c3-a3 a1-d1-d3-a3 c1-e3-c5-a3 c1-d3-c5-b3 a1-c1-d3-b3 a1-e1-d3-b3",
    "c1-e2-d4-b3",
  ];
  const school = await School.open(t, "squares", ({ lesson, klass }) => {
    const check = { id: "00000000000000aa", date: lesson.date, versions: [questions], handed: [], is_on_devices: true };
    klass.markbook = { checks: [check] };
  });
  const device = await (await school.device({ locale: "en" })).join(...school.pupils());
  const next = () => device.press(".question .buttons > .main");
  await device.press(".name >> nth=0");
  await device.pick("a1", "b1", "b2", "a2", "a1", "b1", "e5", "e4", "c3", "a1", "c1", "a3");
  await device.press(".found > button >> nth=1");
  await next();
  await device.pick("d6", "d2");
  await next();
  await device.pick("c3", "e4");
  await next();
  await device.press(".figures > button >> nth=0");
  await device.page.reload();
  await device.press(".figures > button >> nth=2");
  await next();
  await device.page.keyboard.type("5");
  await next();
  await device.press("dialog .main");
  await device.sees(':text("4 right out of 5")');
  await device.press(".step.missed");
  assert.match(await device.text(".beside p"), /2 across and 1 up/);
  assert.deepEqual(
    school.stored().klass.markbook.checks[0].results.map(({ wrong }) => wrong),
    [[3]],
  );

  await device.press("nav > button");
  await device.press(".name:not(.taken)");
  assert.equal(await device.page.locator(".found > button, .step.answered").count(), 0);
  assert.deepEqual(school.errors(), []);
});
