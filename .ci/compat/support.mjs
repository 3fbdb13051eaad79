// What MDN's compatibility data says of the oldest browsers that the site supports.

import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari: 15, safari_ios: 15, chrome: 100, chrome_android: 100, firefox: 99 };

/** The data under a key such as `api.Element.closest`, if there is any. */
export const entry = (key) =>
  key
    .split(".")
    .reduce((node, name) => (node && Object.hasOwn(node, name) ? node[name] : null), data);

/** The first of some keys that names a feature. */
export const firstKnown = (...keys) => keys.find((key) => entry(key)?.__compat);

const number = (version) => Number.parseFloat(`${version}`.replace("≤", ""));

/** The oldest browsers that lack a feature. `prefixes` are those that it is also written with. */
export function lacking(key, prefixes = []) {
  const { support } = entry(key).__compat;
  const holds = (statement, version) =>
    number(statement.version_added) <= version &&
    !(number(statement.version_removed) <= version) &&
    !(statement.flags || statement.alternative_name || statement.partial_implementation) &&
    (!statement.prefix || prefixes.includes(statement.prefix));
  return Object.entries(OLDEST)
    .filter(([browser, version]) => ![support[browser]].flat().some((s) => holds(s, version)))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}
