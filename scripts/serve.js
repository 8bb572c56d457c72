// The server behind `make run`. Its arguments are a port and an address.

import { networkInterfaces } from "node:os";
import { serve } from "./server.js";

const [port = "8080", host = "127.0.0.1"] = process.argv.slice(2);

try {
  await serve(Number(port), host);
} catch (error) {
  console.error(`Cannot serve on ${host}:${port}. Try another port: make run PORT=8081\n${error}`);
  process.exit(1);
}

const addresses = Object.values(networkInterfaces())
  .flatMap((entries) => entries ?? [])
  .filter((entry) => entry.family === "IPv4")
  .map((entry) => entry.address);
for (const address of host === "0.0.0.0" ? addresses : [host]) {
  console.log(`Huarong is at http://${address}:${port}/`);
}
if (host === "127.0.0.1") console.log("To play on a phone on your network: make run HOST=0.0.0.0");
