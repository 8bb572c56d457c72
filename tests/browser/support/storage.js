/** What is in localStorage, less the stamps of its writes. */
export const stored = (page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.includes(":stamp"))),
  );
export const keysOf = async (page, kind) =>
  Object.keys(await stored(page)).filter((key) => key.startsWith(`huarong:2:${kind}:`));

/** Ends the tab's process, so that no handler of the page's runs. One that hangs must be attached. */
export async function kill(page, attached) {
  const session = attached ?? (await page.context().newCDPSession(page));
  await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
  await page.close();
}

export function fillStorage() {
  for (let size = 2 ** 22, count = 0; size >= 1; count += 1) {
    try {
      localStorage.setItem(String.fromCharCode(0x4e00 + count), "x".repeat(size));
    } catch {
      size = Math.floor(size / 2);
    }
  }
}

/** The characters that the game's keys and values take. */
export const usage = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith("huarong:"))
      .reduce((sum, [key, value]) => sum + key.length + value.length, 0),
  );

/** Replaces what is stored, from a page with no game, which would save as it closed. */
export async function plant(page, values, rows = {}, url = "/font-licence.txt") {
  await page.goto(url);
  await page.evaluate(
    async (text) => {
      const [values, rows] = JSON.parse(text);
      const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
      localStorage.clear();
      Object.assign(localStorage, values);
      await done(indexedDB.deleteDatabase("huarong"));
      if (Object.keys(rows).length === 0) return;
      const opening = indexedDB.open("huarong");
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("archive");
        for (const [key, row] of Object.entries(rows)) store.put(row, key);
      };
      await done(opening);
      opening.result.close();
    },
    JSON.stringify([values, rows]),
  );
}

/** The database's rows, as one text. */
export const databaseText = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("huarong"));
    const rows = await done(database.transaction("archive").objectStore("archive").getAll());
    database.close();
    return rows.join("\n");
  });

export const hasOldKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).some((key) => key.startsWith("huarong:1:")));
