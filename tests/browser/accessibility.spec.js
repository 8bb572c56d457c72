import { expectNoViolations } from "./support/axe.js";
import { expect, test } from "./support/game.js";
import { Model, solve } from "./support/model.js";
import { RELEASE, releaseUnless } from "./support/tags.js";

for (const [theme, viewport] of [
  ["light", { width: 1280, height: 800 }],
  ["dark", { width: 1280, height: 800 }],
  ["light", { width: 320, height: 568 }],
  ["dark", { width: 640, height: 400 }],
  ["dark", { width: 195, height: 422 }],
]) {
  const title = `axe finds nothing in any ${theme} view at ${viewport.width} px`;
  test(title, releaseUnless(viewport.width === 320), async ({ game, page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await game.open({ theme, size: "99" });
    const click =
      (...names) =>
      async () => {
        for (const name of names) {
          const dialog = page.getByRole("dialog");
          const within = (await dialog.count()) > 0 ? dialog : page;
          await within.getByRole("button", { name, exact: true }).first().click();
        }
      };
    const views = {
      "a bad size": async () => {},
      "empty statistics": click("Scores", "Stats"),
      "the size dialog": async () => {
        await click("Play")();
        await game.mode.click();
      },
      "a pause": async () => {
        await game.unfold();
        await game.button("2×2").click();
        await game.button("Start").click();
        await game.start();
        await page.keyboard.press("p");
      },
      "a win": async () => {
        await page.keyboard.press("p");
        await game.win();
      },
      statistics: click("Scores", "Stats"),
      "asking for a name": click("Play", "Share"),
      sharing: click("Use this name"),
      embedding: () => game.more("Embed"),
      pasting: click("Close", "Paste"),
      "the daily": click("Close", "Close", "Daily"),
      "its calendar": () => game.unfold(),
      "a review": async () => {
        await click("Play", "Review")();
        await expect(page.getByText(/^Shortest \d/)).toBeVisible();
      },
      "the panda's answer": click("Close", "Next", "Ask the panda"),
      "a hint": async () => {
        await click("Hint")();
        await expect(page.locator("#guide-words")).toContainText("Slide");
      },
      "the coach": async () => {
        await game.button("Coach").click();
        await expect(page.locator("#guide-words")).toContainText("Turn");
      },
      "the ranking": click("Close", "Scores"),
      deleting: click("Delete"),
      "the map": click("Trail"),
      training: click("Training"),
      help: click("Help"),
      "a level": click("Map", "Start"),
      "a level that is won": click("Do it for me"),
      "the map with stars": click("Back to the trail"),
      "a photo": async () => {
        await game.button("Play").click();
        await game.mode.click();
        await click("The dragon", "Photo")();
        await page.locator("#photo-file").setInputFiles("www/site/icon-512.png");
        await expect(game.button("Use this photo")).toBeVisible();
      },
      "an empty wooden puzzle": click("Close", "My wooden puzzle"),
      "one that cannot be solved": async () => {
        await click("3×3")();
        for (const cell of [1, 0, 3, 2, 4, 5, 7, 6])
          await page.locator("[name=wooden-cell]").nth(cell).click();
      },
      "its steps": click("I swapped them", "Show the steps"),
      "the whole picture": click("Close", "See the whole picture"),
      settings: async () => {
        await click("Close", "Settings")();
        await page.getByRole("dialog").locator("summary").click();
      },
      "a refused nickname": async () => {
        await page.keyboard.press("Escape");
        await game.part("nickname").click();
        await page.getByRole("textbox").fill(" ");
        await game.button("Save").click();
      },
      "adding a player": click("Add a player"),
      "the players": async () => {
        await game.button("Add").click();
        await game.part("nickname").click();
      },
      "editing a player": () =>
        page
          .getByRole("button", { name: /^Edit / })
          .first()
          .click(),
      "a question": click("Remove this player"),
      "a removal": click("Remove"),
      "a game given up": async () => {
        await game.button("Close").click();
        await game.board.focus();
        await game.start();
        await game.button("New").click();
      },
      "saved games": () => game.mode.click(),
      "a new contest": click("Hold a contest"),
      "its code": async () => {
        await page.getByLabel("Title").fill("Class 3");
        await click("Create")();
      },
      "its page": click("Done"),
      "its rules": click("Enter the contest"),
      "an entry": async () => {
        await page.getByLabel("Your name in the standings").fill("Ada");
        await click("Start")();
        await expect.poll(async () => (await game.state()).status).toBe("playing");
      },
      "the contests": click("Scores", "Contests"),
      "a marathon's choices": async () => {
        await click("Play")();
        await game.mode.click();
        await game.more("Start a training round");
        await page.getByLabel("Marathon").check();
      },
      "a session": click("Start"),
      "a race": async () => {
        await click("Trail", "Training", "Race the computer's Page")();
        await game.start();
      },
    };
    for (const [view, show] of Object.entries(views)) {
      await show();
      await expectNoViolations(page, view);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(
        viewport.width,
      );
    }
  });
}

/** Presses Tab until this control has the focus, which must then be visible. */
async function tabTo(page, role, name) {
  const control = page.getByRole(role, { name });
  for (let presses = 0; presses < 40; presses += 1) {
    await page.keyboard.press("Tab");
    if (await control.evaluate((element) => element.matches(":focus"))) break;
  }
  await expect(control).toBeFocused();
  await expect(control).toHaveCSS("outline-style", "solid");
}

async function readGrid(page) {
  const tree = await page.getByRole("grid").ariaSnapshot();
  const rows = [...tree.matchAll(/- row "(.*)"/g)].map(([, row]) => row.replace("Gap", "0"));
  return rows.join("/");
}

test("a whole game, the leaderboard and the settings, by keyboard and accessibility tree alone", async ({
  game,
  page,
}) => {
  await game.open({ size: "4x4" });
  const { keyboard } = page;
  await tabTo(page, "button", /^Change the size/);
  await keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await tabTo(page, "button", /^3×3/);
  await keyboard.press("Enter");
  await tabTo(page, "button", "Start");
  await keyboard.press("Enter");
  await expect(game.announcer).toHaveText("New game, 3 by 3.");
  await expect(
    page.getByRole("grid", { name: "Board, 3 columns by 3 rows" }).getByRole("gridcell").first(),
  ).toBeFocused();

  const model = new Model(await readGrid(page));
  await keyboard.press("l");
  await expect(game.announcer).toHaveText(
    `Row 1: ${model.tiles
      .slice(0, 3)
      .map((tile) => tile || "Gap")
      .join(", ")}`,
  );
  await keyboard.press("0");
  await expect(game.announcer).toHaveText(
    `Gap: row ${model.blank[1] + 1}, column ${model.blank[0] + 1}`,
  );
  for (const letter of solve(`${model}`)) {
    const [column, row] = model.source(letter);
    const tile = model.tiles[row * 3 + column];
    model.move(letter);
    await game.press(letter);
    await expect(game.announcer).toHaveText(
      model.isSolved ? /^Solved in/ : new RegExp(`^${tile} ${letter.toLowerCase()}`),
    );
    expect(await readGrid(page)).toBe(`${model}`);
  }

  await tabTo(page, "button", /^Moves$/);
  await keyboard.press("Space");
  await expect(page.getByRole("button", { name: "Moves", pressed: true })).toBeFocused();
  await expect(
    page.getByRole("table", { name: "3×3 Shuffle" }).getByRole("cell").last(),
  ).toHaveText(`${model.moves}`);

  await tabTo(page, "button", "Settings");
  await keyboard.press("Enter");
  for (let presses = 0; presses < 3; presses += 1) await keyboard.press("Tab");
  await keyboard.press("ArrowLeft");
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
  await tabTo(page, "checkbox", "Classic rule");
  await keyboard.press("Space");
  await expect(page.getByRole("checkbox", { name: "Classic rule" })).toBeChecked();
});

for (const opener of ["Settings", "Share", /^Change the size/, /^Change your nickname/]) {
  test(
    `the dialog of ${opener} traps the focus and gives it back`,
    RELEASE,
    async ({ game, page }) => {
      await game.open();
      await tabTo(page, "button", opener);
      await page.keyboard.press("Enter");
      await expect(page.getByRole("dialog")).toBeVisible();
      for (const key of [...Array(20).fill("Tab"), ...Array(20).fill("Shift+Tab")]) {
        await page.keyboard.press(key);
        await expect(page.getByRole("dialog").locator(":focus")).toHaveCount(1);
      }
      await page.keyboard.press("Escape");
      await expect(page.getByRole("button", { name: opener })).toBeFocused();
    },
  );
}

test("a screen reader's click on a cell slides its tile", async ({ game, page }) => {
  await game.open({ board: "1 2 3/4 5 6/0 7 8" });
  await page.getByRole("gridcell", { name: "8" }).evaluate((cell) => cell.click());
  expect(await game.state()).toMatchObject({ moves: 2, status: "solved" });
});

test("the focus stays in the game when the control that had it goes away", async ({
  game,
  page,
}) => {
  await game.open({ size: "99" });
  await tabTo(page, "button", "Close");
  await page.keyboard.press("Enter");
  await expect(game.focusedCell).toBeAttached();
});

test("a screen reader's click leaves the focus on its button", async ({ game }) => {
  await game.open();
  await game.button("Sound").focus();
  await game.button("Sound").dispatchEvent("click", { detail: 1 });
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "true");
  await expect(game.button("Sound")).toBeFocused();
});

test("a cell has the focus, as NVDA needs, and Tab still enters and leaves the board both ways", async ({
  game,
  page,
}) => {
  await game.open({ size: "3" });
  await expect(game.focusedCell).toBeAttached();
  for (const [away, back] of [
    ["Tab", "Shift+Tab"],
    ["Shift+Tab", "Tab"],
  ]) {
    await page.keyboard.press(away);
    await expect(page.locator("button:focus")).toBeVisible();
    await expect(game.board).toHaveCSS("outline-style", "none");
    await page.keyboard.press(back);
    await expect(game.focusedCell).toBeAttached();
    await expect(game.board).toHaveCSS("outline-style", "solid");
  }
  await page.keyboard.press("=");
  await expect(game.board.getByRole("gridcell")).toHaveCount(16);
  await expect(game.focusedCell).toBeAttached();
});

test("on a narrow screen the focus goes to whatever comes into view", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await game.open({ size: "2" });
  await game.win();
  const sheet = page.locator("#sheet");
  await game.button("Scores").press("Enter");
  await sheet.focus();
  await page.keyboard.press("Escape");
  await expect(game.focusedCell).toBeAttached();

  await game.button("Scores").press("Enter");
  await game.ranks.getByRole("button").first().press("Enter");
  await expect(game.focusedCell).toBeAttached();
  await page.keyboard.press("Escape");
  await expect(sheet).toBeFocused();

  await game.button("Trail").press("Enter");
  await game.button("Start").press("Enter");
  await expect(game.board.getByRole("gridcell", { name: "1's house" })).toBeAttached();
  await game.button("Back to the trail").press("Enter");
  await expect(sheet).toBeFocused();
});
