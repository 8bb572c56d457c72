import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { addToBlog, TAG_ATTRIBUTES } from "../../cli/add.js";
import { copyGame, readSite } from "../../cli/copy.js";
import { recognise } from "../../cli/generators.js";
import { serve, urlOf } from "../../cli/server.js";
import { folder, run } from "../packages/support.js";

const SITE = readSite("dist");
const NEXT = new Map([...SITE, ["huarong.js", Buffer.from("// The next release")]]);
const HUGO = { "hugo.toml": "baseURL = '/'" };

const huarong = (parameters, cwd) => run("node", [resolve("cli/huarong.js"), ...parameters], cwd);
const read = (...path) => readFileSync(join(...path), "utf8");

test("copy changes nothing beside a blogger's page, even one that embeds the game", () => {
  const page = '<script type="module" src="huarong.js"></script><huarong-puzzle></huarong-puzzle>';
  const blog = folder({ "index.html": page });
  assert.throws(() => huarong(["copy", blog]), /did not write these files.*index\.html/s);
  assert.deepEqual([read(blog, "index.html"), existsSync(join(blog, "late"))], [page, false]);
});

test("copy updates its own files, whatever Git did to their line ends, until one is edited", () => {
  const path = folder({ "mine.txt": "Mine" });
  assert.match(copyGame(SITE, path), /^Added/);
  assert.match(copyGame(SITE, path), /up to date/);
  writeFileSync(join(path, "huarong.d.ts"), read(path, "huarong.d.ts").replaceAll("\n", "\r\n"));
  assert.match(copyGame(NEXT, path), /0 added, 1 replaced/);
  writeFileSync(join(path, "index.html"), "Edited");
  assert.throws(() => copyGame(SITE, path), /index\.html/);
  assert.deepEqual(
    [read(path, "mine.txt"), read(path, "huarong.js")],
    ["Mine", "// The next release"],
  );
});

test("copy updates a dist/ that was copied by hand", () => {
  const path = folder();
  cpSync("dist", path, { recursive: true });
  assert.match(copyGame(NEXT, path), /1 replaced/);
});

test("copy follows a link to a folder, and explains a path that it cannot use", () => {
  const [blog, real] = [folder({ file: "" }), folder()];
  symlinkSync(real, join(blog, "link"));
  huarong(["copy", "link"], blog);
  assert.ok(existsSync(join(real, "index.html")));
  assert.throws(() => huarong(["copy", "file"], blog), /Cannot use file.*a folder has to go there/);
});

test("add updates its tag, and keeps one that it did not write", () => {
  const blog = folder(HUGO);
  assert.match(addToBlog(SITE, blog).join(), /Added the game.*Added the tag/);
  assert.match(addToBlog(NEXT, blog).join(), /Updated the game.*tag.*is up to date/);
  writeFileSync(join(blog, "layouts/shortcodes/huarong.html"), "Mine");
  assert.match(addToBlog(SITE, blog).join(), /Updated the game.*Kept your own/);
  assert.equal(read(blog, "layouts/shortcodes/huarong.html"), "Mine");
});

test("--server points the page and the tag at a server, until it is taken away", () => {
  const [blog, server] = [folder(HUGO), "https://scores.example/huarong"];
  const files = ["static/huarong/index.html", "layouts/shortcodes/huarong.html"];
  const haveIt = () => files.map((name) => read(blog, name).includes(`"${server}"`));
  huarong(["add", "--server", server], blog);
  assert.match(huarong(["add"], blog), /game.*is up to date/);
  assert.deepEqual(haveIt(), [true, true]);
  for (const bad of ["scores.example", "//scores.example", 'https://a"b', "javascript:0"]) {
    assert.throws(() => huarong(["add", "--server", bad], blog), /is not a server's URL/);
  }
  huarong(["add", "--server", ""], blog);
  assert.deepEqual(haveIt(), [false, false]);
  huarong(["copy", "plain", "--server", "/scores/"], blog);
  assert.ok(read(blog, "plain/index.html").includes('<huarong-puzzle server="/scores/">'));
});

test("add reads where a blog keeps its files", () => {
  for (const [files, game] of [
    [
      { "config.toml": 'baseURL = "/"\n# staticDir = "old"\nstaticDir = ["files"]' },
      "files/huarong",
    ],
    [
      { "_config.yml": "source: docs\nsass:\n  source: css", Gemfile: 'gem "jekyll"' },
      "docs/huarong",
    ],
    [{ "astro.config.ts": "export default { publicDir: './www' }" }, "www/huarong"],
    [{ "config.toml": 'base_url = "/"' }, undefined],
  ]) {
    assert.equal(recognise(folder(files))?.game, game);
  }
});

test("anywhere else, add says what to do and writes nothing", () => {
  const other = folder();
  assert.throws(() => huarong(["add"], other), /huarong copy static\/huarong/);
  assert.deepEqual(readdirSync(other), []);
  const blog = folder({ ...HUGO, "content/post.md": "" });
  assert.throws(() => huarong(["add"], join(blog, "content")), /Run this in the blog's root/);
});

test("tags take every attribute that the manual lists", () => {
  const table = read("docs/api.md").split("| Attribute |")[1].split("\n\n")[0];
  const listed = table.match(/(?<=^\| `)\w+/gm);
  assert.deepEqual(TAG_ATTRIBUTES.split(" "), [...listed, "id", "class", "style"]);
});

test("the version is the package's and the crate's", () => {
  assert.equal(huarong(["--version"]).trim(), /^version = "(.*)"/m.exec(read("Cargo.toml"))[1]);
});

test("the server outlives a range that makes no sense", async () => {
  const server = await serve("dist", 0, "127.0.0.1");
  const url = `http://127.0.0.1:${server.address().port}/huarong.js`;
  const statuses = [];
  for (const range of ["bytes=10-5", "bytes=99999999-", "bytes=5-10"]) {
    statuses.push((await fetch(url, { headers: { range } })).status);
  }
  server.close().closeAllConnections();
  await once(server, "close");
  assert.deepEqual(statuses, [416, 416, 206]);
});

test("the zip is the whole site, which the command can update", () => {
  const files = unzipSync(readFileSync(run("node", ["scripts/zip.js"]).trim()));
  const unpacked = folder(
    Object.fromEntries(Object.entries(files).filter(([name]) => !name.endsWith("/"))),
  );
  assert.match(copyGame(SITE, join(unpacked, "huarong")), /up to date/);
  assert.match(copyGame(NEXT, join(unpacked, "huarong")), /1 replaced/);
});

test("an IPv6 address is printed in brackets", () => {
  assert.deepEqual(
    [urlOf("::1", 8080), urlOf("127.0.0.1", 8080)],
    ["http://[::1]:8080/", "http://127.0.0.1:8080/"],
  );
});
