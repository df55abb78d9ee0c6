// A class with a round, served by `tauler-cli serve` from a temporary data folder, and a browser to reach it with.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { Device } from "./device.js";

const CLI = process.env.TAULER_CLI ?? join(process.env.CARGO_TARGET_DIR ?? "target", "debug", "tauler-cli");
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
/** Unlike localhost it is no secure origin, as at school. */
const HOST = "tauler.test";

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const found = process.env.CHROMIUM ?? folders.map((folder) => join(folder, "chromium")).find(existsSync);
  if (!found) throw new Error("Put chromium on PATH, or name it in CHROMIUM.");
  return found;
}

export class School {
  folder = mkdtempSync(join(tmpdir(), "tauler-page-"));
  port = 0;
  /** @type {Device[]} */
  devices = [];

  /**
   * Draws a round of tables of two, which a test may then rearrange as a teacher would have set it up.
   * @param {import("node:test").TestContext} test It is cleared away when this ends.
   * @param {"quixo" | "squares"} game
   * @param {(stored: {round: any, klass: any, hosting: any}) => void} [arrange]
   */
  static async open(test, game, arrange) {
    const school = new School();
    test.after(() => school.close());
    execFileSync(CLI, ["demo", "--data-dir", school.folder, "--rounds", "1", "--seed", "1"]);
    school.game = game;
    await school.start();
    if (arrange) {
      await school.stop();
      school.edit((stored) => {
        for (const table of stored.round.tables) delete table.game;
        // Or the server would deal them as it starts, before it has taken its seed.
        stored.hosting.venues = [];
        arrange(stored);
      });
      await school.start();
    }
    school.browser = await chromium.launch({
      executablePath: findChromium(),
      args: [
        `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
        "--no-proxy-server",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    });
    return school;
  }

  async start() {
    const flags = ["--game", this.game, "--seed", "7", "--public-address", HOST, "--bind", `127.0.0.1:${this.port}`];
    this.server = spawn(CLI, ["serve", "--data-dir", this.folder, ...flags], { stdio: ["ignore", "pipe", "inherit"] });
    for await (const line of createInterface(this.server.stdout)) {
      const { url, code } = JSON.parse(line);
      Object.assign(this, { url, code, port: Number(new URL(url).port) });
      return;
    }
    throw new Error("The server did not start.");
  }

  /** With no warning, like a flat battery. */
  async stop() {
    if (this.server?.kill("SIGKILL")) await once(this.server, "exit");
  }

  async close() {
    await this.browser?.close();
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  /** @param {string} kind */
  #file(kind) {
    const name = readdirSync(join(this.folder, kind)).find((name) => name.endsWith(".json"));
    const path = join(this.folder, kind, name);
    return { path, json: JSON.parse(readFileSync(path, "utf8")) };
  }

  /** What is on disk now. */
  stored() {
    const files = ["lessons", "classes", "devices"].map((kind) => this.#file(kind));
    const [lesson, klass, hosting] = files.map((file) => file.json.data);
    return { files, lesson, round: lesson.rounds.at(-1), klass, hosting };
  }

  /**
   * Only while the server is stopped.
   * @param {(stored: any) => void} change
   */
  edit(change) {
    const stored = this.stored();
    change(stored);
    for (const { path, json } of stored.files) writeFileSync(path, JSON.stringify(json));
  }

  /**
   * Does what only the teacher's window can, between two runs of the server.
   * @param {(stored: any) => void} change
   */
  async teacher(change) {
    await this.stop();
    this.edit(change);
    await this.start();
  }

  /** The IDs of a table's pupils, side by side. */
  pupils(table = 0) {
    return this.stored().round.tables[table].sides.flatMap((side) => side.pupils);
  }

  /** @param {import("playwright-core").BrowserContextOptions} options */
  async device(options = {}) {
    const usual = { viewport: { width: 1366, height: 768 }, locale: "ca", reducedMotion: "reduce" };
    const context = await this.browser.newContext({ ...usual, ...options, baseURL: `http://${HOST}:${this.port}` });
    context.setDefaultTimeout(40_000);
    const device = new Device(this, await context.newPage(), options.hasTouch);
    this.devices.push(device);
    return device;
  }

  /** What the pages have thrown, and what their policy has refused. */
  errors() {
    return this.devices.flatMap((device) => device.errors);
  }
}

/**
 * Makes one table of the first few.
 * @param {any} round
 * @param {number} sides
 * @param {number} team
 */
export function seat(round, sides, team = 1) {
  const tables = round.tables.splice(1, (sides * team) / 2 - 1);
  const pupils = [round.tables[0], ...tables].flatMap((table) => table.sides.flatMap((side) => side.pupils));
  round.tables[0].sides = Array.from({ length: sides }, () => ({ pupils: pupils.splice(0, team) }));
}
