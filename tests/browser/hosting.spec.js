import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { frames } from "./support/frames.js";
import { expect, Game, NEARLY, test } from "./support/game.js";
import { nextRelease, release } from "./support/sites.js";

test.use({ serviceWorkers: "allow" });

const BOARD = `#${new URLSearchParams({ board: NEARLY })}`;

async function getsAHint(game) {
  await game.button("Hint").click();
  await expect(game.element.locator("#guide-words")).toHaveText(/^Slide \d/);
}

async function install(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Resolves once the browser has installed the host's service worker, or has given it up. */
function update(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!/activated|redundant/.test(installing.state)) {
      await new Promise((changed) => installing.addEventListener("statechange", changed));
    }
    return installing.state;
  });
}

test("a host may send wasm with the wrong type", async ({ game, page }) => {
  await page
    .context()
    .route("**/*.wasm", async (route) =>
      route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
    );
  await game.open({ board: NEARLY });
  await getsAHint(game);
});

test("on plain http the game plays, hints and copies", async ({ game, page, origin }) => {
  // Loopback counts as secure, so the files are served under another name.
  await page.route("http://plain.test/**", async (route) => {
    const url = route.request().url().replace("http://plain.test", origin);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto(`http://plain.test/${BOARD}`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await getsAHint(game);
  await game.button("Share").click();
  await game.more("Copy board");
  await expect(game.button("Copied!")).toBeVisible();
  await game.more("Paste");
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.getByRole("textbox")).toHaveValue(NEARLY);
});

test("the standalone page plays from a file, and offers text in place of links", async ({
  game,
  page,
}) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.goto(pathToFileURL(resolve("dist/huarong-standalone.html")) + BOARD);
  await getsAHint(game);
  await game.button("Share").click();
  await game.unfold();
  await expect(game.button("Copy board")).toBeVisible();
  await expect(game.button("Copy link")).toBeHidden();
  expect(requested.filter((url) => !/^(data|blob):/.test(url))).toHaveLength(1);
});

test("it can be installed, and its pictures are there", async ({ page, sites, request }) => {
  const site = await sites.start(release());
  await install(page, site.url);
  const session = await page.context().newCDPSession(page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  expect([errors, manifest.scope, manifest.display]).toEqual([[], site.url, "kStandalone"]);
  const preview = await page.locator("meta[property='og:image']").getAttribute("content");
  for (const url of [...manifest.icons.map((icon) => icon.url), site.url + preview]) {
    expect((await request.get(url)).ok(), url).toBe(true);
  }
});

test("after one visit it plays offline, solver included", async ({ game, page, sites }) => {
  const site = await sites.start(release(), { "cache-control": "no-store" });
  await install(page, site.url);
  site.stop();
  await page.goto(`${site.url}index.html?from=chat${BOARD}`);
  await getsAHint(game);
});

test("a redeploy leaves an open game alone, and the next visit is all new", async ({
  game,
  page,
  sites,
}) => {
  const site = await sites.start(release(), { "cache-control": "no-store" });
  await install(page, site.url);
  await game.start();
  site.files = nextRelease();
  expect(await update(page)).toBe("activated");
  await getsAHint(game);
  expect(await game.state()).toMatchObject({ moves: 1, status: "playing" });
  expect(await game.events("ready")).toHaveLength(1);

  site.stop();
  await page.goto("about:blank");
  await page.goto(site.url);
  await expect(page.locator("meta[name=next-release]")).toBeAttached();
  await game.element.locator("#cover").click();
  await getsAHint(game);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a half-finished deploy is not installed", async ({ game, page, sites }) => {
  const site = await sites.start(release(), { "cache-control": "no-store" });
  await install(page, site.url + BOARD);
  const uploaded = Object.entries(nextRelease()).filter(([name]) => !/app-.*wasm$/.test(name));
  site.files = { ...site.files, ...Object.fromEntries(uploaded) };
  expect(await update(page)).toBe("redundant");
  await game.reload();
  await getsAHint(game);
});

test("a cache that something else deleted is filled again", async ({ game, page, sites }) => {
  const site = await sites.start(release(), { "cache-control": "no-store" });
  await install(page, site.url + BOARD);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await game.reload();
  const isFilled = (url) => caches.match(url).then(Boolean);
  await expect.poll(() => page.evaluate(isFilled, `${site.url}index.html`)).toBe(true);
  site.stop();
  await game.reload();
  await getsAHint(game);
});

test("a host that alters scripts still delivers the next release", async ({
  game,
  page,
  sites,
}) => {
  const site = await sites.start(release(), { "cache-control": "no-store" });
  await install(page, site.url + BOARD);
  site.files = nextRelease();
  for (const name of Object.keys(site.files).filter((name) => name.endsWith(".js"))) {
    site.files[name] = `/* Optimised */${site.files[name]}`;
  }
  expect(await update(page)).toBe("activated");
  site.stop();
  await game.reload();
  await expect(page.locator("meta[name=next-release]")).toBeAttached();
  await getsAHint(game);
});

test("a page in place of a missing file is not taken for an altered file", async ({
  page,
  sites,
}) => {
  const site = await sites.start(release(), { "cache-control": "no-store" });
  await install(page, site.url);
  site.files = nextRelease();
  site.fallback = site.files["index.html"];
  delete site.files[Object.keys(site.files).find((name) => name.startsWith("late/worker"))];
  expect(await update(page)).toBe("redundant");
});

test("at an address with no last slash, the game plays and links to itself", async ({
  game,
  page,
  sites,
}) => {
  const site = await sites.start(release());
  await page.route(site.url.slice(0, -1), (route) =>
    route.fulfill({ contentType: "text/html", body: site.files["index.html"] }),
  );
  await page.goto(site.url.slice(0, -1) + BOARD);
  await getsAHint(game);
  expect([page.url(), (await game.state()).board]).toEqual([site.url + BOARD, NEARLY]);
  await game.press("UL");
  expect((await game.events("solve"))[0].link).toContain(`${site.url}#huarong=`);
});

test("a blog with the old huarong.js in its cache gets the new game", async ({
  game,
  page,
  sites,
}) => {
  const site = await sites.start(release(), { "cache-control": "max-age=600" });
  const script = `<script type="module" src="${site.url}huarong.js"></script>`;
  await page.goto(await sites.blog(script));
  site.files = nextRelease();
  await page.goto(await sites.blog(`${script}<huarong-puzzle board="${NEARLY}"></huarong-puzzle>`));
  await getsAHint(game);
  const [oldWasm] = Object.keys(release()).filter((name) => name.startsWith("opening-"));
  expect(site.requested).toContain(oldWasm);
  const moves = await page.evaluate(async (url) => {
    const { Board, init, solve } = await import(url);
    await init();
    return (await solve(Board.parse("1 2/0 3"))).moves;
  }, `${site.url}huarong.js`);
  expect(moves).toBe("L");
});

test("embeds register no service worker", async ({ game, page, sites }) => {
  const site = await sites.start(release());
  site.files["post.html"] =
    '<script type="module" src="huarong.js"></script><huarong-puzzle></huarong-puzzle><iframe src="index.html"></iframe>';
  await page.goto(`${site.url}post.html`);
  await game.ready();
  await new Game(page, page.frameLocator("iframe")).ready();
  await frames(page, 30);
  expect(site.requested).not.toContain("sw.js");
});
