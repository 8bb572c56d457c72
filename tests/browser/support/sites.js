import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/** The files of a build, by name. */
export function release(folder = "dist") {
  const names = readdirSync(folder, { recursive: true });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name))]));
}

/** dist/ as a later build would leave it: every hash is new, and its page says so. */
export function nextRelease() {
  const rehashed = (text) =>
    `${text}`.replace(/(?<=[-="])[0-9a-f]{10}(?=[."])/g, (hash) => [...hash].reverse().join(""));
  const integrity = (content) => createHash("sha256").update(content).digest("base64");
  const before = release();
  const files = Object.fromEntries(
    Object.entries(before).map(([name, content]) => [
      rehashed(name),
      /\.(js|html)$/.test(name) ? rehashed(content) : content,
    ]),
  );
  files["index.html"] += '<meta name="next-release">';
  for (const [name, content] of Object.entries(before)) {
    files["sw.js"] = files["sw.js"].replace(integrity(content), integrity(files[rehashed(name)]));
  }
  return files;
}

export class Sites {
  #servers = [];

  /** A static host under /site/. Its `files`, `headers`, `unfinished` and `fallback` can change as it runs. */
  async start(files, headers = {}) {
    const site = { files, headers, requested: [] };
    const server = createServer((request, response) => {
      const path = new URL(request.url, site.url).pathname;
      const name = path.replace("/site/", "") || "index.html";
      const content = site.files[name];
      site.requested.push(name);
      if (content === undefined) {
        const status = site.fallback ? 200 : 404;
        return response
          .writeHead(status, site.fallback && { "content-type": "text/html" })
          .end(site.fallback);
      }
      response.writeHead(200, {
        "content-type": TYPES[extname(name)] ?? "application/octet-stream",
        "access-control-allow-origin": "*",
        ...site.headers,
      });
      if (name === site.unfinished) response.write(content.subarray(0, content.length / 2));
      else response.end(content);
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    this.#servers.push(server);
    site.url = `http://127.0.0.1:${server.address().port}/site/`;
    site.stop = () => server.close().closeAllConnections();
    return site;
  }

  /** A blog with one post. */
  async blog(body, headers, others) {
    const html = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Blog</title>${body}`;
    return (await this.start({ "index.html": html, ...others }, headers)).url;
  }

  close() {
    for (const server of this.#servers) server.close().closeAllConnections();
  }
}
