// What the browser remembers. Where it refuses to, values last until the page is reloaded.

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @typedef {object} Stored
 * @property {() => T} get
 * @property {(value: T) => boolean} set Returns whether the value will survive a reload.
 * @property {(listener: () => void, signal: AbortSignal) => void} watch Tells of other tabs' writes.
 */

/**
 * @template T
 * @param {string[]} path
 * @param {T} fallback Stands for a missing or damaged value, and is itself never stored.
 * @returns {Stored<T>}
 */
export function stored(path, fallback) {
  const key = ["judge", ...path].map(encodeURIComponent).join("/");
  const fallbackText = JSON.stringify(fallback);
  return {
    get() {
      try {
        const value = JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? fallbackText);
        if (value.constructor === Object(fallback).constructor) return value;
      } catch {
        // Storage is blocked, or holds something else under this key.
      }
      return JSON.parse(fallbackText);
    },
    set(value) {
      const text = JSON.stringify(value);
      try {
        if (text === fallbackText) localStorage.removeItem(key);
        else localStorage.setItem(key, text);
        unsaved.delete(key);
        return true;
      } catch {
        unsaved.set(key, text);
        return false;
      }
    },
    watch(listener, signal) {
      const onStorage = (/** @type {StorageEvent} */ event) => {
        if (event.key !== key) return;
        unsaved.delete(key);
        listener();
      };
      addEventListener("storage", onStorage, { signal });
    },
  };
}
