// A player that gets a game of Squares over with: it draws towards squares, and claims those that it sees.

import { spotsIn } from "./device.js";

const name = ([x, y]) => `${String.fromCharCode(97 + x)}${y + 1}`;
const key = (spots) => [...spots].sort().join("-");
const divisor = (a, b) => (b ? divisor(b, a % b) : Math.abs(a));

/** Every square of a grid, with the steps of its sides. */
function squares(size) {
  const range = (from) => Array.from({ length: size - from }, (_, count) => from + count);
  const sides = range(1).flatMap((across) => range(0).map((up) => [across, up]));
  const starts = range(0).flatMap((x) => range(0).map((y) => [x, y]));
  return sides.flatMap(([across, up]) =>
    starts.flatMap(([x, y]) => {
      const corners = [
        [x, y],
        [x + across, y + up],
        [x + across - up, y + up + across],
        [x - up, y + across],
      ];
      if (corners.flat().some((count) => count < 0 || count >= size)) return [];
      const parts = divisor(across, up);
      const steps = corners.flatMap((from, side) => {
        const along = (part) =>
          name(from.map((at, axis) => at + ((corners[(side + 1) % 4][axis] - at) * part) / parts));
        return Array.from({ length: parts }, (_, part) => key([along(part), along(part + 1)]));
      });
      return [{ corners: corners.map(name), steps }];
    }),
  );
}

/** The squares that nobody owns, each with the steps that it lacks, the nearest to complete first. */
export function openSquares(view) {
  const { grid, drawn, owned } = view.game.board.squares.position;
  const [lines, taken] = [drawn, Object.keys(owned)].map((list) => new Set(list.map(spotsIn).map(key)));
  return squares(grid)
    .filter(({ corners }) => !taken.has(key(corners)))
    .map(({ corners, steps }) => ({ corners, missing: steps.filter((step) => !lines.has(step)) }))
    .sort((a, b) => a.missing.length - b.missing.length);
}

export function nextAct(view) {
  const { task } = view.game;
  const open = openSquares(view);
  const strokes = new Set(view.legal.filter((act) => /^[a-z]\d+-/.test(act)).map((act) => key(spotsIn(act))));
  if (task === "stroke")
    return open.flatMap(({ missing }) => missing).find((step) => strokes.has(step)) ?? view.legal[0];
  if (task === "claim" && open[0]?.missing.length === 0) return `claim:${open[0].corners.join("-")}`;
  if (task.choose) return view.legal.find((act) => act.startsWith(`${task.choose}:`));
  if (task === "rule" || task === "pass") return view.legal[0];
  return task === "challenge" ? "take-challenge" : "decline";
}

/**
 * Plays until the game is over, or for so many acts. Gives the acts.
 * @param {import("./device.js").Device[]} devices
 */
export async function playOn(devices, most = 600) {
  const acts = [];
  while (acts.length < most) {
    const views = await Promise.all(devices.map((device) => device.view()));
    const mover = views.findIndex((view) => view.legal.length);
    if (mover < 0) break;
    acts.push(nextAct(views[mover]));
    await devices[mover].play(acts.at(-1));
  }
  return acts;
}
