import type { Answer } from "./answer.js";
import type { Request } from "./request.js";
import type { Match } from "./review.js";
import type { Answer as TableAnswer } from "./schema.js";

/** The JSON of `zar analyze`. */
export type { Answer, Board, Choice, Cube, Scores } from "./answer.js";
export type { Request } from "./request.js";
/** The JSON of `zar review`. */
export type * as Review from "./review.js";
/** The JSON of the table. */
export type * as Table from "./schema.js";

/** Loads the engine into a worker of its own. Under Node, the process lives until {@link Zar.close}. */
export function start(options?: StartOptions): Promise<Zar>;

export interface StartOptions {
  /** Keeps the table's profile: by default `localStorage`, and under Node only memory. `null` saves nothing. */
  storage?: ProfileStorage | null;
  /** The profile's key in the storage, by default `"zar.table"`. */
  key?: string;
  /** Where to fetch `zar.wasm`, in place of the package's own copy. The file may be gzipped. */
  wasm?: URL | string;
  /** Where to fetch networks and tables, in place of the package's modules: a copy of its folder `files`. */
  files?: URL | string;
  /** Hears of the engine's download, and of each network's or table's when it is first needed. */
  onDownload?: (download: Download) => void;
  /** `false` runs the networks in plain Go, as happens anyway where SIMD is missing. The results are the same. */
  simd?: boolean;
}

/** How far a file has come. One that is fetched from an address is told of as it arrives, and a module at its start and its end. */
export interface Download {
  /** Like `"zar.wasm"` or `"tavla.net"`. */
  file: string;
  /** In gzipped bytes. The two are equal once it is whole. */
  loaded: number;
  total: number;
  /** Why it has failed. */
  error?: string;
}

/** The two methods of Web Storage that zar needs. Either may return a promise. */
export interface ProfileStorage {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
}

/** An engine. Its promises are served in the order of the calls, but for reviews, which run beside the others. */
export interface Zar {
  /** Whether the networks run on SIMD. */
  readonly simd: boolean;
  /** Writes one or more lines, as to the binary's standard input. */
  send(lines: string): void;
  /** Hears every line that the engine writes, until the returned function is called. */
  listen(listener: (line: string) => void): () => void;
  /** Sends commands, and returns all the lines that they are answered with. */
  ask(lines: string, options?: Stoppable & { onLine?: (line: string) => void }): Promise<string[]>;
  /** Finds the best moves, or without dice the equity and the cube action. If it is stopped, it gives those found so far. A refusal is a {@link ZarError}. */
  analyze(request?: AnalysisRequest): Promise<Analysis>;
  /** Lists the legal moves, each with the position after it. */
  moves(request?: Request): Promise<Answer>;
  /** Carries out the words after `table`. A refusal is an answer too, with `ok` false. */
  table(command: string, options?: Stoppable): Promise<TableAnswer>;
  /** Judges every move of each match in a file. If it is stopped, it fails with the code `"stopped"`. */
  review(file: string | Uint8Array, options?: ReviewOptions): Promise<Match[]>;
  /** Returns the web page that `zar review` makes of such reviews, with no search. It needs no other file. */
  reviewPage(matches: Match[], options?: ReviewPageOptions): Promise<string>;
  /** Cuts short all searches and reviews that were asked for before. */
  stop(): void;
  /** Ends the worker. Promises that are still open fail with the code `"closed"`. */
  close(): void;
}

export interface Stoppable {
  /** Acts as `stop` does, for this call alone. */
  signal?: AbortSignal;
}

export class ZarError extends Error {
  constructor(code: string, message: string, field?: string);
  /** A code of the protocol's `error` line, or `"not_loaded"`, `"stopped"` or `"closed"`, or one of a refused request. */
  readonly code: string;
  /** The field of a request that is at fault. */
  readonly field?: string;
}

export interface AnalysisRequest extends Request, Stoppable {
  /** A language, like `"tr"`, in which the answer is wanted as a web page too. */
  page?: string;
  /** Hears each line as the search finds it. */
  onInfo?: (line: Line) => void;
}

export interface Analysis extends Answer {
  /** The best move or cube action, or `"none"` where there is neither. */
  bestmove: string;
  /** The last `info` line of each of the best moves, or of the cube decision. */
  lines: Line[];
  /** The web page of `zar analyze`, if it was asked for. It needs no other file. */
  page?: string;
}

/** An `info` line, with the protocol's names. Scores are for the side to move. */
export interface Line {
  /** The move, and the turns expected after it. */
  pv: string[];
  multipv: number;
  depth: number;
  nodes: number;
  nps: number;
  time: number;
  cp?: number;
  mate?: number;
  equity?: number;
  win?: number;
  winmars?: number;
  losemars?: number;
  wintriple?: number;
  losetriple?: number;
  mwc?: number;
  cubeful?: number;
  trials?: number;
  margin?: number;
  diffmargin?: number;
}

export interface ReviewOptions extends Stoppable {
  /** As the flags of `zar review`. */
  depth?: number;
  nodes?: number;
  movetime?: number;
  rollout?: number;
  rules?: string;
  /** That of a text file which is not Unicode, like `"windows-1254"`. */
  encoding?: string;
  /** Hears how many turns of the match in hand are judged. */
  onProgress?: (done: number, all: number) => void;
}

export interface ReviewPageOptions {
  /** `"en"`, the default, `"tr"`, `"ru"` or `"fa"`. */
  language?: string;
  /** The name of the one player whose mistakes are listed. */
  player?: string;
}
