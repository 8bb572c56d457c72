import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, createServer, preview } from "vite";
import { expect, NEARLY, test } from "../browser/support/game.js";
import { folder, repository, run, tarball, withCompiledCrate } from "./support.js";

const APP = {
  "package.json": '{ "type": "module" }',
  "index.html": `<huarong-puzzle board="${NEARLY}"></huarong-puzzle><script type="module" src="main.js"></script>`,
  "main.js": 'import "huarong";',
  "solve.ts": `import { Board, init, solve } from "huarong";
    await init();
    console.log((await solve(Board.parse("${NEARLY}"))).moves);`,
};

const SOURCES = {
  "npm pack": tarball,
  "a git URL": () => `git+${repository()}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test.describe(`installed from ${name}`, () => {
    test.describe.configure({ mode: "serial" });
    let app;
    const huarong = () => join(app, "node_modules/.bin/huarong");

    test.beforeAll(() => {
      test.setTimeout(600_000);
      app = folder(APP);
      run("npm", ["install", "--no-audit", "--allow-git=root", source()], app, withCompiledCrate());
    });

    test("Node solves a board, and the types fit", () => {
      const options = "--strict --module nodenext --target es2022 solve.ts".split(" ");
      run(resolve("node_modules/.bin/tsc"), options, app);
      expect(run("node", ["solve.js"], app)).toBe("UL\n");
    });

    test("a Vite app plays, in development and built", async ({ game, page }) => {
      const server = { host: "127.0.0.1", port: 0 };
      const config = { root: app, logLevel: "error", server, preview: server };
      const developed = async () => (await createServer(config)).listen();
      const built = () => build(config).then(() => preview(config));
      for (const start of [developed, built]) {
        process.env.NODE_ENV = start === built ? "production" : "development";
        const vite = await start();
        await page.goto(vite.resolvedUrls.local[0]);
        await game.button("Hint").click();
        await expect(game.element.locator("#guide-words")).toHaveText("Slide 5 up.");
        await game.press("UL");
        expect(await game.events("solve")).toMatchObject([{ moves: 2, link: null }]);
        await page.goto("about:blank");
        await vite.close();
      }
    });

    test("the command serves the game on loopback", async ({ game, page }) => {
      const child = spawn(huarong(), ["--port", "0"], { cwd: app });
      try {
        const [line] = await once(child.stdout, "data");
        await page.goto(/http:\/\/127\.0\.0\.1:\d+\//.exec(line)[0]);
        await game.ready();
      } finally {
        child.kill();
      }
    });

    test("the command copies the site, but not over someone else's page", () => {
      const blog = folder({ "index.html": "Mine" });
      expect(() => run(huarong(), ["copy", "."], blog)).toThrow("a folder of its own");
      for (const _ of ["first", "again"]) run(huarong(), ["copy", "static/game"], blog);
      for (const file of ["index.html", "huarong.js", "late/example.html"]) {
        expect(existsSync(join(blog, "static/game", file)), file).toBe(true);
      }
      expect(readFileSync(join(blog, "index.html"), "utf8")).toBe("Mine");
    });
  });
}
