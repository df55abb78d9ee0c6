// What outlives a reload. A browser that forbids storage still plays, until the page is closed.

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} name */
export function kept(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(`tauler-${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} value Null forgets it.
 */
export function keep(name, value) {
  try {
    unsaved.delete(name);
    if (value === null) localStorage.removeItem(`tauler-${name}`);
    else localStorage.setItem(`tauler-${name}`, value);
  } catch {
    unsaved.set(name, value);
  }
}
