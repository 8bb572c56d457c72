import { readFileSync } from "node:fs";

export async function saved(game, button) {
  const saving = game.page.waitForEvent("download");
  await game.button(button).click();
  return readFileSync(await (await saving).path());
}

export async function openBackups(game) {
  await game.button("Settings").click();
  await game.button("Backup").click();
}

export async function importFile(page, content) {
  const choosing = page.waitForEvent("filechooser");
  await page.getByLabel("Import a backup").click();
  const file = { name: "b.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await (await choosing).setFiles(file);
}

/** How many results and replays a backup holds. */
export async function backedUp(game) {
  await openBackups(game);
  const file = `${await saved(game, "Save a backup")}`;
  await game.page.keyboard.press("Escape");
  await game.page.keyboard.press("Escape");
  return ["result", "replay"].map((kind) => file.split(`:${kind}:`).length - 1);
}
