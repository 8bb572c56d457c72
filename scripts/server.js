import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves dist/ as a plain static host would.
 * @param {number} port 0 takes any free one
 * @param {string} host
 * @returns {Promise<import("node:http").Server>}
 */
export function serve(port, host) {
  const server = createServer(sirv("dist", { dev: true }));
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, host, () => resolve(server));
  });
}
