// The features that scripts use, by their keys in the compatibility data.
// It takes TypeScript's types to know that `form.requestSubmit` is HTMLFormElement's.

import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { usedInStyles } from "./styles.mjs";
import { firstKnown } from "./support.mjs";

const SYNTAX = {
  [SyntaxKind.ClassStaticBlockDeclaration]: "javascript.classes.static.initialization_blocks",
  [SyntaxKind.ImportAttributes]: "javascript.statements.import.import_attributes",
};
const IN_PATTERNS = [
  [/\(\?<[=!]/, "javascript.regular_expressions.lookbehind_assertion"],
  [/\(\?[ims-]+:/, "javascript.regular_expressions.modifier"],
  [/\/\w*v\w*$/, "javascript.builtins.RegExp.unicodeSets"],
];
const TAKE_SELECTORS = ["all", "closest", "matches", "querySelector", "querySelectorAll"];
const MAKE_ELEMENTS = ["el", "createElement"];
const UNTYPED = ["Array", "String"];
// The data files what these mix in under the interface that has it.
const OWNERS = ["Element", "HTMLElement", "Document", "Window", "Navigator", "Response"];

/** The key of the built-in thing that a name stands for, if it does. */
function builtIn(name, checker) {
  const symbol =
    name.parent.parent?.kind === SyntaxKind.ObjectBindingPattern
      ? checker.getPropertyOfType(checker.getTypeAtLocation(name.parent.parent), name.text)
      : checker.getSymbolAtLocation(name);
  if (!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) return;
  const owner = symbol.getParent()?.name.replace(/^Readonly|Constructor$/, "");
  const member = name.text;
  if (!owner)
    return firstKnown(...["api", "api.Window", "javascript.builtins"].map((k) => `${k}.${member}`));
  const isMixin = !firstKnown(`api.${owner}`, `javascript.builtins.${owner}`);
  const receiver = name.parent.expression?.text;
  return firstKnown(
    `api.${owner}.${member}`,
    `api.${receiver}.${member}_static`,
    `javascript.builtins.${owner}.${member}`,
    `javascript.builtins.Intl.${owner}.${member}`,
    ...(isMixin ? [...OWNERS.map((each) => `api.${each}.${member}`), `api.${member}`] : []),
  );
}

/** What a call's arguments ask for: options, an event, an element or a selector. */
function inArguments(call, checker) {
  const callee = call.expression.name ?? call.expression;
  const [first] = call.arguments;
  const text = first?.kind === SyntaxKind.StringLiteral ? first.text : null;
  const options = call.arguments.flatMap((each) => [...(each.properties ?? [])]);
  const names = options.map((option) => option.name?.text);
  if (text && TAKE_SELECTORS.includes(callee.text))
    return usedInStyles(text, "selectorList").map(({ key }) => key);
  if (text && MAKE_ELEMENTS.includes(callee.text)) {
    const attribute = (name) => [`html.elements.${text}.${name}`, `html.global_attributes.${name}`];
    return [firstKnown(`html.elements.${text}`), ...names.map((n) => firstKnown(...attribute(n)))];
  }
  const keys = [];
  // A view's fields have no type, so a method that is called on one is known by its name alone.
  if (call.expression.name && !checker.getSymbolAtLocation(callee))
    keys.push(firstKnown(...UNTYPED.map((type) => `javascript.builtins.${type}.${callee.text}`)));
  if (text && callee.text === "addEventListener")
    keys.push(firstKnown(...OWNERS.map((owner) => `api.${owner}.${text}_event`)));
  const method = names.length && callee.kind === SyntaxKind.Identifier && builtIn(callee, checker);
  if (method) keys.push(...names.map((name) => firstKnown(`${method}.options_${name}_parameter`)));
  return keys;
}

function isInFunction({ parent }) {
  return Boolean(parent) && (Boolean(parent.parameters) || isInFunction(parent));
}

function keysOf(node, checker) {
  switch (node.kind) {
    case SyntaxKind.Identifier:
      return [builtIn(node, checker)];
    case SyntaxKind.CallExpression:
      return inArguments(node, checker);
    case SyntaxKind.RegularExpressionLiteral:
      return IN_PATTERNS.filter(([sign]) => sign.test(node.text)).map(([, key]) => key);
    case SyntaxKind.AwaitExpression:
      return isInFunction(node) ? [] : ["javascript.operators.await.top_level"];
    default:
      return [SYNTAX[node.kind]];
  }
}

/** By file. They are read with the newest types, so that the newest features are known. */
export function usedInScripts(files) {
  const api = new API();
  try {
    const options = { allowJs: true, checkJs: true, strict: true, noEmit: true, types: [] };
    const program = api.createProgram(files, { ...options, lib: ["esnext", "dom"] });
    const { checker } = program.getProject();
    return files.map((file) => {
      const source = program.getSourceFile(file);
      const used = [];
      source.forEachChild(function visit(node) {
        for (const key of keysOf(node, checker).filter(Boolean))
          used.push({ key, line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
        node.forEachChild(visit);
      });
      return [file, used];
    });
  } finally {
    api.close();
  }
}
