// How each generator makes a default site, takes a post and builds. `base` is the site's path.

import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { run, write } from "../packages/support.js";

const MODULES = resolve("tests/blogs/node_modules");
const ENVIRONMENT = {
  PATH: [`${MODULES}/.bin`, `${process.env.HUARONG_TOOLS}/blog-node/bin`, process.env.PATH].join(
    delimiter,
  ),
  ASTRO_TELEMETRY_DISABLED: "1",
  // The theme is installed, so Bundler has nothing to fetch.
  JEKYLL_NO_BUNDLER_REQUIRE: "1",
};

export function shell(command, cwd, env) {
  return run("sh", ["-c", command], cwd, { ...ENVIRONMENT, ...env });
}

function edit(root, name, pattern, replacement) {
  write(root, { [name]: readFileSync(join(root, name), "utf8").replace(pattern, replacement) });
}

const post = (body, more = "") =>
  `---\ntitle: Puzzle\n${more}---\n\nBefore.\n\n${body}\n\nAfter.\n`;

export const GENERATORS = {
  Hexo: {
    create(root, base) {
      shell("hexo init --no-clone --no-install .", root);
      symlinkSync(MODULES, join(root, "node_modules"));
      edit(root, "_config.yml", /^url:.*/m, `url: https://example.org${base}`);
    },
    posts: (body) => ({ "source/_posts/puzzle.md": post(body, "date: 2020-01-02 12:00\n") }),
    build: "hexo generate --bail",
    output: "public",
    page: "2020/01/02/puzzle/",
  },

  Hugo: {
    create(root, base) {
      shell("hugo new site . && hugo new theme plain", root);
      edit(
        root,
        "hugo.toml",
        /^baseURL.*/m,
        `theme = 'plain'\nbaseURL = 'https://example.org${base}'`,
      );
    },
    posts: (body) => ({ "content/posts/puzzle.md": post(body) }),
    build: "hugo",
    output: "public",
    page: "posts/puzzle/",
  },

  Jekyll: {
    create(root, base) {
      shell("jekyll new --skip-bundle .", root);
      edit(root, "_config.yml", /^baseurl:.*/m, `baseurl: "${base.slice(0, -1)}"`);
    },
    posts: (body) => ({ "_posts/2020-01-02-puzzle.md": post(body, "layout: post\n") }),
    build: "jekyll build",
    output: "_site",
    page: "2020/01/02/puzzle.html",
  },

  Astro: {
    // Its own starter comes from GitHub, so this is the manual set-up from its docs.
    create(root, base) {
      cpSync("tests/blogs/package.json", join(root, "package.json"));
      symlinkSync(MODULES, join(root, "node_modules"));
      write(root, {
        "astro.config.mjs": `import mdx from "@astrojs/mdx";
          export default { base: "${base}", integrations: [mdx()], cacheDir: ".cache", vite: { cacheDir: ".vite" } };`,
      });
    },
    posts: (body) => ({ "src/pages/puzzle.mdx": post(body) }),
    build: "astro build",
    output: "dist",
    page: "puzzle/",
  },
};
