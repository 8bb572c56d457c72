import { createRequire } from "node:module";
import { parse } from "acorn";
import { full } from "acorn-walk";
import * as csstree from "css-tree";
import { BROWSERS } from "../../../scripts/build/bundle.js";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = BROWSERS.map((name) => /(\D+)(.*)/.exec(name).slice(1)).map(([name, version]) => [
  name === "safari" ? "safari_ios" : name,
  version,
]);
const isBy = (since, version) =>
  `${since}`.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;

/** Whether each of the oldest browsers has a feature, in whole or part, under its standard name. */
function isOldEnough({ __compat: { support } }) {
  return OLDEST.every(([name, version]) =>
    [support[name]]
      .flat()
      .some(
        (it) =>
          it.version_added &&
          isBy(it.version_added, version) &&
          !(it.flags || it.prefix || it.alternative_name),
      ),
  );
}

/** Every feature with this name, at most so deep in a part of the data. */
function named(name, within, depth) {
  if (depth === 0) return [];
  return Object.entries(within).flatMap(([key, feature]) => {
    if (key === "__compat") return [];
    const isMatch = key.replace(/_static$/, "") === name && feature.__compat;
    return isMatch ? [feature] : named(name, feature, depth - 1);
  });
}

/** A name that the data does not know is the game's own. */
const isTooNew = (features) => features.length > 0 && !features.some(isOldEnough);

function walkScript(script, visit) {
  full(parse(script, { ecmaVersion: "latest", sourceType: "module" }), visit);
}

export function stringsIn(script) {
  const strings = [];
  walkScript(script, (node) => strings.push(node.value?.cooked ?? node.value));
  return strings.filter((value) => typeof value === "string");
}

/** The type of an object is not known, so a member passes if any interface had one of its name. */
export function tooNewInScript(script) {
  const [globals, members] = [new Set(), new Set()];
  walkScript(script, (node) => {
    if (node.type === "Identifier") globals.add(node.name);
    if (node.type === "MemberExpression" && !node.computed) members.add(node.property.name);
  });
  const roots = [api, javascript.builtins, javascript.builtins.Intl];
  const isNewGlobal = (name) =>
    isTooNew([api, api.Window, javascript.builtins].flatMap((root) => named(name, root, 1)));
  const isNewMember = (name) => isTooNew(roots.flatMap((root) => named(name, root, 2)));
  return [
    ...[...globals].filter((name) => name.length > 2 && isNewGlobal(name)),
    ...[...members]
      .filter((name) => name.length > 1 && isNewMember(name))
      .map((name) => `.${name}`),
  ];
}

const { length } = css.types;
const UNIT_FAMILIES = [
  [/^[sld]v(w|h|i|b|min|max)$/, length.viewport_percentage_units_small],
  [/^cq/, length.container_query_length_units],
];

/** Each feature that a node uses, as a label and its entries in the data. */
function featuresOf(node, { declaration, atrule }) {
  const { type, name, property, unit } = node;
  const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(unit));
  switch (type) {
    case "Atrule":
      return [`@${name}`, named(name, css["at-rules"], 1)];
    case "Feature":
      return [`(${name})`, named(name, css["at-rules"][atrule.name] ?? {}, 1)];
    case "FeatureRange":
      return ["range", [css["at-rules"].media.range_syntax]];
    case "NestingSelector":
      return ["&", [css.selectors.nesting]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${name}`, named(name, css.selectors, 1)];
    case "Declaration":
      return [property, named(property, css.properties, 1)];
    case "Function":
      return [`${name}()`, named(name, css.types, 3)];
    case "Dimension":
      return [unit, family ? [family[1]] : named(unit, length, 1)];
    case "Identifier":
      return [
        `${declaration?.property}: ${name}`,
        named(name, css.properties[declaration?.property] ?? {}, 1),
      ];
    default:
      return ["", []];
  }
}

export function tooNewInCss(text) {
  const found = new Set();
  csstree.walk(csstree.parse(text, { parseCustomProperty: true }), function (node) {
    const [label, features] = featuresOf(node, this);
    if (isTooNew(features)) found.add(label);
  });
  return [...found];
}
