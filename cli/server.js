import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder as GitHub Pages would, which lets pages on other origins load the game.
 * @param {string} folder
 * @param {number} port 0 takes any free one
 * @param {string} host
 * @returns {Promise<import("node:http").Server>}
 */
export function serve(folder, port, host) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    files(request, response);
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, host, () => resolve(server));
  });
}
