export const stored = (page) => page.evaluate(() => ({ ...localStorage }));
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
export async function plant(page, values) {
  await page.goto("/font-licence.txt");
  await page.evaluate((text) => {
    localStorage.clear();
    Object.assign(localStorage, JSON.parse(text));
  }, JSON.stringify(values));
}
