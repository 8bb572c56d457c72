// Runs the transactions that src/store asks for, and carries its announcements between tabs. It is
// JavaScript so that the database opens while the app's wasm is still on its way.

import { inTime } from "./download.js";
import { openDatabase, ROWS } from "./storage.js";

/** @typedef {"scan" | "get" | "put" | "putDurably" | "merge" | "delete"} Action */

/** How long a game waits to open. After that it starts from localStorage, and catches up later. */
const FIRST_ANSWER_MS = 1500;

/** @type {Promise<IDBDatabase> | undefined} */
let connecting;
/** @type {IDBDatabase | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
export function connect() {
  connecting ??= openDatabase().then((opened) => {
    connection = opened;
    return opened;
  });
  return connecting;
}

/**
 * @param {string[]} ranges
 * @returns {Promise<string[] | undefined>} nothing if they are not read in time
 */
export function readFirst(ranges) {
  return inTime(run("scan", ranges), FIRST_ANSWER_MS).catch(() => undefined);
}

/**
 * @param {string[] | undefined} firstAnswer
 * @param {{ onAnswer: () => void, onAnnouncement: (entries: string[]) => void }} listeners
 */
export function openConnection(firstAnswer, { onAnswer, onAnnouncement }) {
  const channel = new BroadcastChannel("huarong");
  channel.onmessage = ({ data }) => onAnnouncement(data);
  return {
    firstAnswer,
    /** @type {(action: string, texts: string[], limit?: number) => { isSettled: boolean, found?: string[] }} */
    ask(action, texts, limit) {
      const pending = { isSettled: false };
      // Safari has been known never to answer.
      inTime(run(/** @type {Action} */ (action), texts, limit))
        .catch(() => {
          // The browser may have closed it, as when the site's data is cleared.
          connection?.close();
          connecting = connection = undefined;
        })
        .then((found) => {
          Object.assign(pending, { isSettled: true, found });
          onAnswer();
        });
      return pending;
    },
    announce: (/** @type {string[]} */ entries) => channel.postMessage(entries),
    close: () => channel.close(),
  };
}

/**
 * @param {Action} action
 * @param {string[]} texts pairs: of bounds for a scan, and otherwise of key and row
 * @param {number} [limit]
 * @returns {Promise<string[]>} pairs of key and row
 */
async function run(action, texts, limit) {
  // With no wait, a write is on its way before the page shows what it saves.
  const transaction = (connection ?? (await connect())).transaction(
    ROWS,
    action === "scan" || action === "get" ? "readonly" : "readwrite",
    { durability: action === "put" ? "relaxed" : "strict" },
  );
  const rows = transaction.objectStore(ROWS);
  /** @type {(() => unknown[])[]} */
  const reads = [];
  for (let index = 0; index < texts.length; index += 2) {
    const [key, row] = [texts[index], texts[index + 1]];
    if (action === "scan") {
      const range = IDBKeyRange.bound(key, row, true, true);
      const [keys, values] = [rows.getAllKeys(range, limit), rows.getAll(range, limit)];
      reads.push(() => keys.result.flatMap((found, at) => [found, values.result[at]]));
    } else if (action === "get") {
      const value = rows.get(key);
      reads.push(() => (value.result ? [key, value.result] : []));
    } else if (action === "merge" || action === "delete") {
      const stored = rows.get(key);
      stored.onsuccess = () => {
        if (action === "merge" && stampOf(stored.result) <= stampOf(row)) rows.put(row, key);
        if (action === "delete" && stored.result === row) rows.delete(key);
      };
    } else if (row) {
      rows.put(row, key);
    } else {
      rows.delete(key);
    }
  }
  // Otherwise it would wait to hear from this page again, which may be killed first.
  if (action.startsWith("put")) transaction.commit();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
  });
  return reads.flatMap((read) => read()).map(String);
}

/**
 * @param {unknown} row
 * @returns {number} as src/store/row.rs reads it
 */
function stampOf(row) {
  return Number(/^(\d+)@/.exec(`${row}`)?.[1] ?? 0);
}
