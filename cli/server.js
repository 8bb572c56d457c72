import { createServer } from "node:http";
import serveStatic from "serve-static";

/**
 * Serves a folder as GitHub Pages would, which lets pages on other origins load the game.
 * @param {string} folder
 * @param {number} port 0 takes any free one
 * @param {string} host
 * @returns {Promise<import("node:http").Server>}
 */
export function serve(folder, port, host) {
  const files = serveStatic(folder, { cacheControl: false, extensions: ["html"] });
  const server = createServer((request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    // A rebuild must show.
    response.setHeader("Cache-Control", "no-store");
    files(request, response, (error) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(error?.status ?? 404, { "Content-Length": 0 }).end();
    });
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, host, () => resolve(server));
  });
}

/**
 * @param {string} address a name, or an IPv4 or IPv6 address
 * @param {number} port
 * @returns {string}
 */
export function urlOf(address, port) {
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}/`;
}
