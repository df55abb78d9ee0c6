// Requests to the teacher's computer, and its time.

import { kept } from "./kept.js";

/** The server answered, and said no. Any other error means that it could not be reached. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} why
   */
  constructor(status, why) {
    super(why);
    this.status = status;
  }
}

/** The laptop's time less the page's own stopwatch, which no setting of the device's clock moves. */
let ahead = 0;

export function laptopTime() {
  return performance.now() + ahead;
}

/**
 * @param {string} route
 * @param {{body?: object, query?: Record<string, string>, patience?: number, abort?: AbortController}} options
 * @returns {Promise<{answer: any, isCrowded: boolean}>}
 */
export async function request(route, { body, query = {}, patience = 6000, abort = new AbortController() } = {}) {
  const [token, lang] = [kept("token"), kept("lang")];
  const timer = setTimeout(() => abort.abort(), patience);
  try {
    const response = await fetch(`api/${route}?${new URLSearchParams(lang ? { ...query, lang } : query)}`, {
      method: body ? "POST" : "GET",
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: abort.signal,
    });
    // Without it, the answer is a proxy's or a Wi-Fi portal's.
    const now = response.headers.get("Tauler-Now");
    if (now === null) throw new Error(`${response.status} from something other than Tauler`);
    ahead = Number(now) - performance.now();
    const answer = await response.json();
    if (!response.ok) throw new Refusal(response.status, answer.why);
    return { answer, isCrowded: response.headers.has("Tauler-Crowded") };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} route
 * @param {object} [body]
 */
export async function call(route, body) {
  return (await request(route, { body })).answer;
}
