// The page's own words. All that the table says comes translated from the table.

/** @typedef {keyof typeof import("./words/en.json", { with: { type: "json" } })} Key */

/** @type {Record<string, string>} */
export const languages = { en: "English", tr: "Türkçe", ru: "Русский", fa: "فارسی" };

/** The first of the browser's languages that the page speaks. */
export const preferred = navigator.languages.map(tag => tag.split("-")[0]).find(tag => tag in languages) ?? "en";

export let language = "";
/** @type {Record<string, string>} */
let catalogue = {};

/** Changes the language, or returns false if its words cannot be had. @param {string} tag */
export async function speak(tag) {
  if (!Object.hasOwn(languages, tag)) return false;
  try {
    const response = await fetch(new URL(`words/${tag}.json`, import.meta.url));
    if (!response.ok) return false;
    catalogue = await response.json();
  } catch {
    return false;
  }
  language = tag;
  Object.assign(document.documentElement, { lang: tag, dir: tag === "fa" ? "rtl" : "ltr" });
  return true;
}

/**
 * @param {Key} key
 * @param {(string | number)[]} values for {0}, {1} and so on; each keeps its own direction
 */
export const say = (key, ...values) => catalogue[key].replace(/\{(\d)\}/g, (_, n) => {
  const value = values[n];
  return typeof value === "number" ? figure(value) : `\u2068${value}\u2069`;
});

/** @type {(value: number, decimals?: number) => string} */
export const figure = (value, decimals = 0) =>
  value.toLocaleString(language, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** @param {number} share */
export const percent = share => share.toLocaleString(language, { style: "percent" });

/** Joins choices with "or". @param {string[]} choices */
export const either = choices => new Intl.ListFormat(language, { type: "disjunction" }).format(choices);
