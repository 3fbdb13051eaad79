// Fails if a script or stylesheet uses what the oldest supported browsers lack.
// Usage: node .ci/compat/check.mjs FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { isExcused } from "./excused.mjs";
import { usedInScripts } from "./scripts.mjs";
import { usedInStyles } from "./styles.mjs";
import { lacking } from "./support.mjs";

const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((each) =>
    each.isDirectory() ? filesIn(resolve(folder, each.name)) : [resolve(folder, each.name)],
  );

function faultOf(file, { key, prefixes, unreadable }) {
  if (unreadable) return `cannot be read: ${unreadable}`;
  if (isExcused(key, file)) return null;
  const browsers = lacking(key, prefixes);
  return browsers.length ? `${key} is not in ${browsers.join(", ")}` : null;
}

const files = filesIn(process.argv[2]);
const styles = files.filter((file) => file.endsWith(".css"));
const uses = [
  ...usedInScripts(files.filter((file) => file.endsWith(".js"))),
  ...styles.map((file) => [file, usedInStyles(readFileSync(file, "utf8"))]),
];
for (const [file, used] of uses) {
  for (const use of used) {
    const fault = faultOf(file, use);
    if (!fault) continue;
    console.error(`${relative(".", file)}:${use.line}: ${fault}`);
    process.exitCode = 1;
  }
}
if (process.exitCode) console.error("Do without it, or see .ci/compat/excused.mjs.");
else console.log(`The oldest supported browsers have all that ${uses.length} files use.`);
