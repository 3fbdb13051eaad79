// The features that a stylesheet uses, by their keys in the compatibility data.

import { parse, walk } from "css-tree";
import { firstKnown } from "./support.mjs";

const VIEWPORTS = { s: "small", l: "large", d: "dynamic" };
const FUNCTIONS = ["", "color.", "gradient.", "image.", "basic-shape.", "transform-function."];

function unitKey(unit) {
  const viewport = VIEWPORTS[unit.match(/^([sld])v/)?.[1]];
  if (viewport) return `css.types.length.viewport_percentage_units_${viewport}`;
  return `css.types.length.${unit.startsWith("cq") ? "container_query_length_units" : unit}`;
}

function keysOf(node, { declaration, rule, atrule }) {
  const property = `css.properties.${declaration?.property}`;
  switch (node.type) {
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [`${property}.${node.name}`];
    case "Function":
      return [`${property}.${node.name}`, ...FUNCTIONS.map((k) => `css.types.${k}${node.name}`)];
    case "Dimension":
      return [unitKey(node.unit)];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "Atrule":
      return [rule ? "css.selectors.nesting" : `css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.${atrule.name}.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    default:
      return [];
  }
}

/** The prefixes with which a block also sets a property. */
function prefixesOf(property, block) {
  const names = block?.children.toArray().map((each) => each.property) ?? [];
  return ["-webkit-", "-moz-"].filter((prefix) => names.includes(prefix + property));
}

/** What stands under `@supports` is left out. `context` is "selectorList" for a lone selector. */
export function usedInStyles(text, context = "stylesheet") {
  const used = [];
  const onParseError = (error) => used.push({ line: error.line, unreadable: error.message });
  const tree = parse(text, { context, positions: true, parseCustomProperty: true, onParseError });
  walk(tree, function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const key = firstKnown(...keysOf(node, this));
    const prefixes = prefixesOf((this.declaration ?? node).property, this.block);
    const isForOneEngine = key?.includes(".-");
    if (key && !isForOneEngine) used.push({ key, prefixes, line: node.loc.start.line });
  });
  return used;
}
