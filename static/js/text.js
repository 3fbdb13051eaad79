// Translation, from the catalog that Django serves for the page's language.

/** @type {{gettext(id: string): string, ngettext(one: string, many: string, n: number): string}} */
const catalog = Reflect.get(window, "django");

/** @typedef {Record<string, string | number>} Values */

export const RIGHT_TO_LEFT = document.documentElement.dir === "rtl";
const CLASHES = RIGHT_TO_LEFT ? /[^\d.]/ : /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** As by `<bdi>`, if it might otherwise be drawn out of order. `common/text.py` does the same.
 * @param {string | number} value */
export const isolated = (value) => (CLASHES.test(`${value}`) ? `\u2068${value}\u2069` : `${value}`);

/** @param {string} text @param {Values} values */
const fill = (text, values) => text.replace(/%\((\w+)\)s/g, (_, name) => isolated(values[name]));

/** @param {string} message @param {Values} [values] for its `%(name)s` places */
export const gettext = (message, values = {}) => fill(catalog.gettext(message), values);

/** `%(count)s` is filled in too.
 * @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export const ngettext = (one, many, count, values = {}) =>
  fill(catalog.ngettext(one, many, count), { count, ...values });

/** +3, 0 or −2. @param {number} score */
export const signed = (score) =>
  isolated(score > 0 ? `+${score}` : String(score).replace("-", "−"));
