// The review of a match file.

/** @import { Review } from "zar-engine" */
import { ZarError } from "zar-engine";
import { button, fill, html, select } from "../dom.js";
import { engine } from "../engine.js";
import { language, say } from "../words.js";
import { Output } from "./output.js";

/** Reading a film that was dropped by mistake would take all of a phone's memory. */
const mostMegabytes = 32;

/** Each has a word in the language that it is for. */
const encodings = {
  "windows-1252": "Français, Deutsch", "windows-1254": "Türkçe", "windows-1251": "Русский", "koi8-r": "Русский", "windows-1256": "فارسی",
  "windows-1250": "Polski, Čeština", "windows-1253": "Ελληνικά", "windows-1255": "עברית", "shift_jis": "日本語", "gb18030": "简体中文", "big5": "繁體中文",
  "euc-kr": "한국어", "utf-16le": "Unicode",
};

/** @param {string} message */
const asksForEncoding = message => message.includes("encoding");

export class MatchView {
  #output = new Output();
  /** @type {HTMLInputElement} */
  #input = html("input", { "type": "file", "data-key": "file", "change": () => this.#takeChosenFile() });
  #form = html("div");
  #extras = html("div", { class: "fields" });
  element = html("div", { class: "analysis" }, html("section", { class: "card" }, this.#form, this.#output.status, this.#extras), this.#output.frame);

  #drill;
  /** @type {File | undefined} */
  #file;
  #encoding = "";
  #offersEncodings = false;
  /** @type {Review.Match[] | undefined} */
  #matches;
  #language = language;

  /** @param {(commands: string[]) => void} drill adds positions to the drill, and opens it */
  constructor(drill) {
    this.#drill = drill;
  }

  show() {
    fill(this.#form, {}, html("h2", {}, say("analysis.match")), html("p", { class: "soft" }, say("analysis.match.about")),
      html("label", { class: "drop" }, this.#input, html("b", {}, say("analysis.open")), html("bdi", {}, this.#file?.name)));
    this.#output.draw();
    this.#showExtras();
    if (this.#matches && this.#language !== language) this.#run();
  }

  /** @param {File} file */
  open(file, encoding = "") {
    this.#file = file;
    this.#encoding = encoding;
    this.#offersEncodings = Boolean(encoding);
    this.#matches = undefined;
    this.show();
    this.#run();
  }

  #takeChosenFile() {
    const [file] = this.#input.files ?? [];
    this.#input.value = ""; // so that the same file can be chosen again
    if (file) this.open(file);
  }

  async #run() {
    const file = this.#file;
    this.#language = language;
    if (!file) return;
    await this.#output.run(async signal => {
      const matches = this.#matches ?? await this.#review(file, signal);
      signal.throwIfAborted();
      this.#matches = matches;
      this.#language = language;
      return (await engine()).reviewPage(matches, { language });
    }, "analysis.no.match");
    this.#showExtras();
  }

  /** @type {(file: File, signal: AbortSignal) => Promise<Review.Match[]>} */
  async #review(file, signal) {
    if (file.size > mostMegabytes * 1e6) throw new ZarError("bad_value", `it has more than ${mostMegabytes} MB`);
    const bytes = new Uint8Array(await file.arrayBuffer()), zar = await engine();
    // An .xg file is not text, and cannot be read in another encoding.
    const isText = new TextDecoder().decode(bytes.subarray(0, 4)) !== "RGMH";
    try {
      const matches = await zar.review(bytes, { signal, encoding: this.#encoding, onProgress: (done, all) => this.#output.progress(done, all) });
      this.#offersEncodings ||= isText && matches.some(match => match.notices.some(asksForEncoding));
      // The list of encodings stands in for the notice, which names a flag.
      return matches.map(match => ({ ...match, file: file.name, notices: match.notices.filter(notice => !isText || !asksForEncoding(notice)) }));
    } catch (error) {
      this.#offersEncodings ||= isText && asksForEncoding(String(error));
      throw error;
    }
  }

  #showExtras() {
    const file = this.#file, choices = Object.entries(encodings).map(([name, sample]) => [name, `${sample} (${name})`]);
    const players = Map.groupBy((this.#matches ?? []).flatMap(mistakesOf), mistake => mistake.player);
    fill(this.#extras, {},
      file && this.#offersEncodings && select("encoding", say("analysis.encoding"), [["", "UTF-8"], ...choices], this.#encoding, name => this.open(file, name)),
      [...players].map(([name, mistakes], n) =>
        button(`drill ${n + 1}`, say("drill.of", name, mistakes.length), () => this.#drill(mistakes.map(mistake => mistake.command)))));
  }
}

/** Returns the marked decisions, each as a command that adds it to the drill. The costliest is added last, and so is asked first. @param {Review.Match} match */
const mistakesOf = match => match.games.flatMap(game => [...game.moves, ...game.cube_decisions ?? []])
  .filter(decision => ["doubtful", "bad", "very bad"].includes(decision.mark))
  .sort((a, b) => a.loss - b.loss)
  .map(({ player, position, best, move }) => ({ player, command: `drill add position ${position} rules ${match.rules} best ${best} played ${move}` }));
