// Shows one job of the engine: its progress, and then its page or why it has failed.

/** @import { Child } from "../dom.js" */
/** @import { Key } from "../words.js" */
import { ZarError } from "zar-engine";
import { button, fill, html } from "../dom.js";
import { explain, isOfDownload, restart } from "../engine.js";
import { keepAllSoon } from "../offline.js";
import { say } from "../words.js";

export class Output {
  /** The progress, or the failure. */
  status = html("div", { class: "job" });
  frame = html("div", { class: "result" });
  #progress = html("progress");
  #stopper = new AbortController();
  /** @type {() => Child[]} */
  #words = () => [];

  /**
   * Runs a job in place of the one before.
   * @param {(signal: AbortSignal) => Promise<string>} job gives a web page of the engine's
   * @param {Key} refused what to say if the engine refuses the player's input
   */
  async run(job, refused) {
    this.#stopper.abort();
    const stopper = (this.#stopper = new AbortController()), current = () => stopper === this.#stopper;
    this.#progress.removeAttribute("value");
    this.frame.replaceChildren();
    this.#tell(() => [this.#progress, button("halt", say("cancel"), () => stopper.abort())], true);
    try {
      const page = await job(stopper.signal);
      if (!current()) return;
      this.#tell(() => []);
      // The page gets no origin, so it can reach neither the saved games nor this page.
      this.frame.append(html("iframe", { sandbox: "allow-scripts", srcdoc: page, title: say("analysis") }));
      keepAllSoon();
    } catch (error) {
      const code = error instanceof ZarError ? error.code : "";
      if (code === "closed" || code === "not_loaded") restart();
      if (!current()) return;
      if (stopper.signal.aborted) this.#tell(() => [html("p", {}, say("analysis.stopped"))]);
      else if (code === "bad_value" && !isOfDownload(error)) this.#tell(() => [alert(say(refused), /** @type {Error} */ (error).message)]);
      else this.#tell(() => [alert(explain(error))]);
    }
  }

  /** @type {(done: number, all: number) => void} */
  progress(done, all) {
    Object.assign(this.#progress, { max: all, value: done });
  }

  /** Words the status anew. */
  draw() {
    this.#progress.ariaLabel = say("analysis");
    fill(this.status, {}, this.#words());
  }

  /** @type {(words: () => Child[], busy?: boolean) => void} */
  #tell(words, busy = false) {
    this.#words = words;
    this.status.ariaBusy = String(busy);
    this.draw();
  }
}

/** The engine gives its reasons in English. @type {(text: string, reason?: string) => HTMLElement} */
const alert = (text, reason) => html("p", { class: "told warning", role: "alert" }, text, reason && html("small", { lang: "en", dir: "ltr" }, reason));
