import { readdirSync, readFileSync } from "node:fs";

const FENCE = /^```(\w*)\n(.*?)^```$/gms;

const paths = [...readdirSync("."), ...readdirSync("docs").map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith(".md"),
);

export const pages = paths.map((path) => {
  const text = readFileSync(path, "utf8");
  const snippets = Array.from(text.matchAll(FENCE), ([, language, code]) => ({ language, code }));
  return { path, snippets, prose: text.replace(FENCE, "") };
});
