// IndexedDB, with the faults that it and its tabs can have.

import { backupOf, storedResults } from "../../benches/browser/samples.js";
import { backedUp, importFile, openBackups } from "./support/backups.js";
import { Game, NEARLY, test, expect as usualExpect } from "./support/game.js";
import { fillStorage, hasOldKeys, keysOf, kill, plant, usage } from "./support/storage.js";
import { RELEASE } from "./support/tags.js";

/** These wait for thousands of results to move, or for the game's own ten seconds of patience. */
const expect = usualExpect.configure({ timeout: 90_000 });

/** As many as the first release could store. */
const MOST = 10_000;
/** Well over the budget, and quicker to move. */
const COUNT = 6000;
const RESULTS = storedResults(COUNT);
const BUDGET = 1_500_000;

async function tidied(page) {
  await expect.poll(() => hasOldKeys(page)).toBe(false);
  await expect.poll(() => keysOf(page, "result").then((keys) => keys.length)).toBeGreaterThan(2000);
  expect(await usage(page)).toBeLessThanOrEqual(BUDGET);
}

async function expectListed(game, count) {
  await game.showScores("Stats");
  await expect(game.element.locator("#attempts td").first()).toHaveText(`${count}`);
}

async function openTidied(game, results = RESULTS) {
  await plant(game.page, results);
  await game.open();
  await tidied(game.page);
}

/** Opens a tab that hangs in the middle of a run of these calls. Returns a function that kills it there. */
async function doomedTab(context, type, method) {
  const page = await context.newPage();
  await page.addInitScript(
    ([type, method]) => {
      const [{ prototype }, original] = [window[type], window[type].prototype[method]];
      let calls = 0;
      prototype[method] = function (...values) {
        if (++calls === 2100) for (console.log("hanging"); ; );
        return original.apply(this, values);
      };
    },
    [type, method],
  );
  const session = await context.newCDPSession(page);
  const hanging = page.waitForEvent("console", {
    predicate: (it) => it.text() === "hanging",
  });
  return { doomed: new Game(page), end: () => hanging.then(() => kill(page, session)) };
}

test(
  "a store that the first release filled makes room for its host, and loses nothing",
  RELEASE,
  async ({ game, page }) => {
    await openTidied(game, storedResults(MOST));
    await page.evaluate(() => localStorage.setItem("host", "x".repeat(3_500_000)));
    await game.reload();
    await expectListed(game, MOST);
    expect(await backedUp(game)).toEqual([MOST, MOST]);
    await game.showScores("Ranking");
    await game.ownResults.nth(1).getByRole("button").first().click();
    await expect(game.element.locator("#own-length")).toHaveText("You 102");
  },
);

for (const [moment, type, method] of [
  ["writes to the database", "IDBObjectStore", "put"],
  ["removes what it has moved", "Storage", "removeItem"],
]) {
  test(
    `a tab that is killed as it ${moment} loses nothing`,
    RELEASE,
    async ({ game, page, context }) => {
      await plant(page, RESULTS);
      const { doomed, end } = await doomedTab(context, type, method);
      await doomed.page.goto("/");
      await end();
      expect(await usage(page)).toBeGreaterThan(BUDGET);
      await game.open();
      await tidied(page);
      await expectListed(game, COUNT);
      expect(await backedUp(game)).toEqual([COUNT, COUNT]);
    },
  );
}

test(
  "an import that is killed is completed by the next",
  RELEASE,
  async ({ game, page, context }) => {
    const { doomed, end } = await doomedTab(context, "IDBObjectStore", "put");
    await doomed.open();
    await openBackups(doomed);
    await importFile(doomed.page, backupOf(RESULTS));
    await end();
    await game.open();
    await expect(game.part("message")).toContainText("An import has not finished");
    await game.button("Backup").click();
    await importFile(page, backupOf(RESULTS));
    await expect(page.getByText(/added, \d+ already here/)).toBeVisible();
    await game.reload();
    expect(await backedUp(game)).toEqual([COUNT, COUNT]);
    await tidied(page);
  },
);

test(
  "two tabs that tidy at once, while one plays, both list everything once",
  RELEASE,
  async ({ game, page, context }) => {
    await plant(page, RESULTS);
    const other = new Game(await context.newPage());
    await Promise.all([game.open({ board: NEARLY }), other.open()]);
    await game.press("UL");
    await tidied(page);
    await game.chooseSize("4×4");
    for (const each of [game, other]) await expectListed(each, COUNT);
    expect(await backedUp(other)).toEqual([COUNT + 1, COUNT + 1]);
  },
);

for (const [fault, cause] of Object.entries({
  denied: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  },
  "out of room": () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      request.onsuccess = () => this.transaction.abort();
      return request;
    };
  },
})) {
  test(
    `with IndexedDB ${fault}, a full store of the first release opens whole`,
    RELEASE,
    async ({ game, page }) => {
      await plant(page, storedResults(MOST));
      await page.addInitScript(cause);
      await game.open();
      await expect(game.part("message")).toContainText(/storage is (nearly )?full/);
      await game.button("Close").click();
      expect(await backedUp(game)).toEqual([MOST, MOST]);
      await game.ranks.first().getByRole("button").first().click();
      await expect(game.element.locator("#own-length")).toHaveText("You 102");
    },
  );
}

test(
  "a database that another tab blocks is told of, and play goes on",
  RELEASE,
  async ({ game, page, context }) => {
    await openTidied(game);
    await page.goto("about:blank");
    const blocker = await context.newPage();
    await blocker.goto("/font-licence.txt");
    await blocker.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open("huarong").onsuccess = ({ target }) => {
            window.connection = target.result;
            // An upgrade waits for that connection, and every later opening waits for the upgrade.
            indexedDB.open("huarong", 2).onblocked = resolve;
          };
        }),
    );
    await game.open({ board: NEARLY });
    await game.press("UL");
    await expect(game.part("message")).toContainText("older results cannot be read");
    await blocker.evaluate(() => window.connection.close());
    await game.button("Try again").click();
    await expect(game.part("message")).toBeHidden();
    expect(await backedUp(game)).toEqual([COUNT + 1, COUNT + 1]);
  },
);

test(
  "a wiped database is told of, and a backup mends it",
  RELEASE,
  async ({ game, page, context, origin }) => {
    await openTidied(game);
    await page.goto("about:blank");
    const session = await context.newCDPSession(page);
    await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
    await game.open();
    await expect(game.part("message")).toContainText("has cleared your older results");
    await game.button("Backup").click();
    await importFile(page, backupOf(RESULTS));
    await expect(page.getByText(/\d+ added/)).toBeVisible();
    await game.reload();
    expect(await backedUp(game)).toEqual([COUNT, COUNT]);
    await expect(game.part("message")).toBeHidden();
  },
);

test("wins go to the database while the host's data fills storage", async ({ game, page }) => {
  await game.open({ board: NEARLY });
  await page.evaluate(fillStorage);
  for (let wins = 0; wins < 3; wins += 1) {
    await page.keyboard.press("r");
    await game.press("UL");
  }
  const other = new Game(await page.context().newPage());
  await other.open({ board: NEARLY });
  await expect(other.ownResults).toHaveCount(3);
});

test(
  "many results are deleted at once, and come back after a change of tab and a reload",
  RELEASE,
  async ({ game }) => {
    await openTidied(game);
    await game.button("Scores").click();
    await game.button("Delete").click();
    await game.button("Delete many").click();
    await game.button(`All (${COUNT})`).click();
    await expect(game.ranks).toHaveCount(0);
    expect(await backedUp(game)).toEqual([0, 0]);
    await game.showScores("Stats");
    await game.button("Undo the deletion").click();
    await game.reload();
    await expectListed(game, COUNT);
    expect(await backedUp(game)).toEqual([COUNT, COUNT]);
  },
);
