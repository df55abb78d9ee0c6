// The words and pictures that the server lends the page, in the pupil's language.

/** @import { Figure, Kit } from "./types.js" */
import { call, Refusal } from "./api.js";

/** @type {Kit} */
let kit = { lang: "", languages: [], words: {}, art: {} };

export async function loadKit() {
  kit = await call("kit");
  document.documentElement.lang = kit.lang;
}

export function languages() {
  return kit.languages;
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  const words = kit.words[key];
  if (words === undefined) throw new Error(`The kit has no words for ${key}`);
  return words.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Why a request failed, for the pupil.
 * @param {unknown} error
 */
export function explain(error) {
  return error instanceof Refusal ? error.message : say("page-unreached");
}

/**
 * @param {string} name
 * @returns {Figure}
 */
export function art(name) {
  return kit.art[name];
}
