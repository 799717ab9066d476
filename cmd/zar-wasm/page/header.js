// The buttons at the top, and the list of languages.

import { button, fill, html, part } from "./dom.js";
import { language, languages, say } from "./words.js";

// The list stays from one drawing to the next, so that it does not close while it is open.
const buttons = html("div");
const select = html("select", { "data-key": "language" },
  Object.entries(languages).map(([tag, name]) => html("option", { value: tag, lang: tag }, name)));
part("nav").append(buttons, select);

/**
 * @param {(tag: string) => void} changeLanguage
 * @param {(() => void) | false} [menu]
 * @param {(() => void) | false} [help]
 */
export function drawHeader(changeLanguage, menu, help) {
  fill(buttons, {}, menu && button("menu", say("menu"), menu), help && button("help", say("help"), help));
  select.ariaLabel = say("language");
  select.value = language;
  select.onchange = () => changeLanguage(select.value);
}
