// The server as its owner runs it: the release binary, outside the checkout, behind a real nginx.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, holdRace, joinAs, podium, row, test } from "../browser/support/live.js";
import { pages } from "../docs/pages.js";
import { folder, run, write } from "./support.js";

const NGINX = existsSync("/usr/sbin/nginx") ? "/usr/sbin/nginx" : "nginx";
const DOCUMENTED = pages.flatMap((it) => it.snippets).find((it) => it.language === "nginx").code;

const children = [];
test.afterEach(() => {
  for (const child of children.splice(0)) process.kill(-child.pid);
});

function start(command, parameters, cwd) {
  const child = spawn(command, parameters, {
    cwd,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  children.push(child);
  return child;
}

async function urlOf(child) {
  let url;
  while (!url) url = /Huarong is at (\S+)/.exec(await once(child.stdout, "data"))?.[1];
  return url;
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

test("make serve runs it on loopback, on the database that it is given", async () => {
  const database = join(folder(), "my scores.db");
  const url = await urlOf(
    start("make", ["serve", "--old-file=server", "PORT=0", `DATABASE=${database}`]),
  );
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const table = await fetch(`${url}api/v1/tables/4x4?period=today`);
  expect([await table.json(), existsSync(database)]).toEqual([{ total: 0, rows: [] }, true]);
});

test("the binary alone serves the game under nginx's sub-path, as the manual says", async ({
  visitor,
}) => {
  const [home, port] = [folder(), await freePort()];
  cpSync("target/server/huarong-server", join(home, "huarong-server"));
  const inner = await urlOf(start("./huarong-server", ["--port", "0", "--proxies", "1"], home));
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (it) => `${it}_temp_path ${it};`,
  );
  write(home, {
    "nginx.conf": `daemon off; master_process off; pid pid; events {}
      http { access_log off; ${scratch.join(" ")}
        server { listen 127.0.0.1:${port}; ${DOCUMENTED.replace("http://127.0.0.1:8080/", inner)} } }`,
  });
  start(NGINX, ["-p", home, "-c", "nginx.conf", "-e", "stderr"]);
  const site = `http://127.0.0.1:${port}/huarong`;
  await expect(async () => expect((await fetch(`${site}/api/v1/health`)).ok).toBe(true)).toPass();

  const [ann, failed] = [await visitor(), []];
  ann.page.on("response", (it) => it.status() >= 400 && failed.push(it.url()));
  await ann.visit(`${site}?size=3x3&deal=easy`);
  await ann.play();
  await ann.join("Ann");
  await expect(ann.place).toHaveText("No. 1 of 1 today");
  expect(failed).toEqual([]);
  expect(run("./huarong-server", ["list"], home)).toMatch(/3x3-easy .* Ann\n$/);

  const bo = await visitor();
  await bo.visit(`${site}/${await holdRace(ann, "Lunch")}`);
  await joinAs(bo, "Bo");
  await ann.button("Start the race").click();
  await row(bo);
  await expect(podium(ann)).toHaveText(["Bo"]);
});
