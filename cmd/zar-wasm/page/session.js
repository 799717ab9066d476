// Sends commands to the table, one at a time.

/** @import { Table } from "zar-engine" */
import { engine } from "./engine.js";

/**
 * @typedef {object} Listener
 * @property {(verb: string, stop: () => void) => Promise<void>} starting hears of a command before it is sent
 * @property {(answer: Table.Answer, commands: string[], before?: Table.State) => Promise<void>} answered gets the command, and those that were to follow it
 * @property {(state: Table.State) => string | undefined} next names the command that follows without the player
 * @property {(error: unknown) => void} failed hears that the engine does not run
 * @property {(busy: boolean) => void} busy
 */

export class Session {
  /** @type {Table.State | undefined} That of the last answer. */
  state;
  /** How many lists of commands are under way or wait. */
  waiting = 0;
  #queue = Promise.resolve();
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get busy() {
    return this.waiting > 0;
  }

  /**
   * Carries out commands in order, up to the first that is refused.
   * @param {string[]} commands
   */
  run(...commands) {
    return this.#enqueue(commands);
  }

  /**
   * Is run, for commands that the player gave while seeing a state. If the table has
   * moved on since, in this window or in another, nothing is done.
   * @param {Table.State} seen
   * @param {string[]} commands
   */
  act(seen, ...commands) {
    return this.#enqueue(commands, seen.revision);
  }

  /** Lists where a piece can go. If the engine has failed, the next command tells. @param {string} label */
  routes(label) {
    return engine().then(zar => zar.table(`routes ${label}`)).then(answer => answer.routes ?? [], () => []);
  }

  /**
   * @param {string[]} commands
   * @param {string} [revision]
   * @returns {Promise<void>}
   */
  #enqueue(commands, revision) {
    this.waiting++;
    this.#listener.busy(true);
    this.#queue = this.#queue.then(async () => {
      const done = await this.#perform(commands, revision).catch(this.#listener.failed);
      if (--this.waiting) return;
      const next = done && this.state && this.#listener.next(this.state);
      if (next) this.#enqueue([next], this.state?.revision);
      else this.#listener.busy(false);
    });
    return this.#queue;
  }

  /**
   * Returns false if the table has refused a command.
   * @param {string[]} commands
   * @param {string} [revision]
   */
  async #perform(commands, revision) {
    if (revision && revision !== this.state?.revision) return true;
    for (const [n, command] of commands.entries()) {
      const stopper = new AbortController(), before = this.state, zar = await engine();
      await this.#listener.starting(command.split(" ")[0], () => stopper.abort());
      const answer = await zar.table(revision ? `at ${before?.revision} ${command}` : command, { signal: stopper.signal });
      this.state = answer.state;
      await this.#listener.answered(answer, commands.slice(n), before);
      if (!answer.ok) return false;
    }
    return true;
  }
}
