#!/usr/bin/env node
// The `huarong` command, which `make run` uses too.

import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { addToBlog } from "./add.js";
import { copyGame, readSite } from "./copy.js";
import { chooseServer, withServer } from "./leaderboard.js";
import { serve, urlOf } from "./server.js";
import { VERSION } from "./version.js";

const SITE = fileURLToPath(new URL("../dist", import.meta.url));
const DEFAULT_PORT = 8080;
const USAGE = `Usage:
  huarong [--port NUMBER] [--host ADDRESS]   serve the game, by default on 127.0.0.1:${DEFAULT_PORT}
  huarong add [DIR] [--server URL]           put the game in a Hexo, Hugo, Jekyll or Astro blog
  huarong copy DIR [--server URL]            copy the site into a folder
  huarong --version

--server names a huarong-server, for a leaderboard. An update keeps it, and --server "" ends it.`;
/** What the system's codes mean for a path. @type {Record<string, string>} */
const PATH_FAULTS = {
  EACCES: "You have no permission to use it.",
  EPERM: "You have no permission to use it.",
  EROFS: "Its disk is read-only.",
  ENOSPC: "Its disk is full.",
  EISDIR: "It is a folder, and a file has to go there.",
  ENOTDIR: "A part of it is a file, and a folder has to go there.",
  EEXIST: "It is a file, and a folder has to go there.",
  ENOENT: "It does not exist, or is a link to nothing.",
};

/**
 * @param {string | undefined} port
 * @param {string} host
 * @returns {Promise<void>}
 */
async function run(port, host) {
  if (port !== undefined && !/^\d+$/.test(port)) throw new Error(`"${port}" is not a port number.`);
  const server = await serve(SITE, Number(port ?? DEFAULT_PORT), host).catch((error) => {
    if (port === undefined && error.code === "EADDRINUSE") return serve(SITE, 0, host);
    throw new Error(`Cannot serve on ${host}. ${error.message}`);
  });
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  const ownAddresses = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter((entry) => entry.family === "IPv4")
    .map((entry) => entry.address);
  for (const address of host === "0.0.0.0" ? ownAddresses : [host]) {
    console.log(`Huarong is at ${urlOf(address, bound.port)}`);
  }
}

/** @returns {Promise<void>} */
async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: "string" },
      host: { type: "string" },
      server: { type: "string" },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  const [command, folder] = positionals;
  if (values.help) {
    console.log(USAGE);
  } else if (values.version) {
    console.log(VERSION);
  } else if (command === undefined && values.server === undefined) {
    await run(values.port, values.host ?? "127.0.0.1");
  } else if (command === "copy" && folder && positionals.length === 2) {
    console.log(copyGame(withServer(readSite(SITE), chooseServer(values.server, folder)), folder));
  } else if (command === "add" && positionals.length <= 2) {
    console.log(addToBlog(readSite(SITE), folder ?? ".", values.server).join("\n"));
  } else {
    throw new Error(USAGE);
  }
}

main().catch((error) => {
  const fault = error.path && PATH_FAULTS[error.code];
  console.error(fault ? `Cannot use ${error.path}. ${fault}` : error.message);
  process.exitCode = 1;
});
