// The browser's two stores. They are here because the opening, which has no web-sys, writes to both.

/** The database's one object store. */
export const ROWS = "archive";

/** @returns {Storage | undefined} nothing where the browser blocks it: there, even looking throws */
export function storage() {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

/** @returns {Promise<boolean | undefined>} whether the game has been played here. Opening it would make it. */
export async function hasDatabase() {
  return storage() && (await indexedDB.databases()).some(({ name }) => name === "huarong");
}

/** @returns {Promise<IDBDatabase>} */
export function openDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("huarong");
    opening.onupgradeneeded = () => opening.result.createObjectStore(ROWS);
    opening.onsuccess = () => {
      // A later release's upgrade must not wait for this page.
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
    opening.onerror = reject;
  });
}
