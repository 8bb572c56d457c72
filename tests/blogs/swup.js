import { expect } from "@playwright/test";

/** A page for a blog to serve beside its post. */
export const HOME = { "home.html": "<!doctype html><title>Home</title><body><a>Read on</a>" };

/** Reaches a post by a link, on a blog that swaps its pages in with swup and so runs no script of theirs. */
export async function swapIn(page, post) {
  await page.goto(new URL("home.html", post).href);
  await page.addScriptTag({ path: "tests/blogs/node_modules/swup/dist/Swup.umd.js" });
  await page.evaluate((href) => {
    document.querySelector("a").href = href;
    window.swup = new window.Swup({ containers: ["body"], animationSelector: false });
  }, post);
  await page.getByRole("link", { name: "Read on" }).click();
  await expect(page.locator("huarong-puzzle, iframe").first()).toBeAttached();
  expect(await page.evaluate(() => "swup" in window)).toBe(true);
}
