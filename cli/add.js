// `huarong add`.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { ATTRIBUTES } from "../www/js/attributes.js";
import { copyGame } from "./copy.js";
import { BOX, recognise } from "./generators.js";
import { chooseServer, withServer } from "./leaderboard.js";
import { GameFolder } from "./manifest.js";

/** @import { Files } from "./manifest.js" */

/** What a tag passes on to the element. It goes in place of `%attributes%` in cli/tags. */
export const TAG_ATTRIBUTES = [...ATTRIBUTES, "id", "class", "style"].join(" ");
/** A blog has no use for these, and its type checker would read the first. */
const SPARE = /\.d\.ts$|standalone|example/;
const MORE = `For a level, the daily, a picture or colours, open huarong/index.html on your blog,
and press Share and then Embed.`;

/**
 * @param {Files} site
 * @param {string} root of a blog
 * @param {string} [askedServer] for the game's page, and for every tag that names none
 * @returns {string[]} the lines to print
 */
export function addToBlog(site, root, askedServer) {
  const blog = recognise(root);
  if (!blog) throw new Error(explainCopy(root));
  const [gamePath, tagPath] = [join(root, blog.game), join(root, blog.tag)];
  const server = chooseServer(askedServer, gamePath);
  const files = new Map([...site].filter(([name]) => !SPARE.test(name)));
  const copied = copyGame(withServer(files, server), gamePath);

  const template = readFileSync(new URL(`tags/${blog.template}`, import.meta.url), "utf8");
  const tag = Buffer.from(
    template
      .replace("%attributes%", TAG_ATTRIBUTES)
      .replace("%box%", BOX)
      .replace("%server%", server),
  );
  const [folder, name] = [
    new GameFolder(gamePath),
    relative(gamePath, tagPath).replaceAll(sep, "/"),
  ];
  const tagged = {
    new: `Added the tag as ${tagPath}.`,
    outdated: `Updated the tag in ${tagPath}.`,
    same: `The tag in ${tagPath} is up to date.`,
    foreign: `Kept your own ${tagPath}. For Huarong's tag, move it away and run this again.`,
  }[folder.standing(name, tag)];
  folder.write(new Map([[name, tag]]));
  const served = server ? [`The leaderboard is that of ${server}`] : [];
  return [
    `This blog uses ${blog.generator}.`,
    copied,
    tagged,
    ...served,
    "",
    ...blog.usage,
    "",
    MORE,
  ];
}

/**
 * @param {string} root which is no blog's
 * @returns {string}
 */
function explainCopy(root) {
  if (!existsSync(root)) return `There is no folder ${root}.`;
  for (let above = resolve(root); above !== dirname(above); above = dirname(above)) {
    if (recognise(above)) return `Run this in the blog's root, which is ${above}`;
  }
  return `${resolve(root)} is not the root of a Hexo, Hugo, Jekyll or Astro blog.
For any other site, copy the game to where files are published unchanged, such as:
  huarong copy static/huarong
Then open /huarong/ on the site, press Share and then Embed, and paste the snippet into a page.`;
}
