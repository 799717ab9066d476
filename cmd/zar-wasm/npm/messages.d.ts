// What passes between the app's thread, the worker and Go. None of it is public.

export type ToWorker =
  | { kind: "start"; program: Packed; link: string; kernels: string; simd: boolean }
  | { kind: "lines"; text: string }
  | { kind: "review"; id: number; wanted: ReviewJob["wanted"]; file: Uint8Array; options: string }
  | { kind: "stop review"; id: number }
  | { kind: "fetched"; packed?: Packed; error?: string }
  | { kind: "stored"; value: string | null; error?: string };

/** A file, gzipped or not. A string is Base64. */
export type Packed = Blob | string;

export type FromWorker =
  | { kind: "started"; simd: boolean }
  | { kind: "lines"; text: string }
  | { kind: "progress"; id: number; done: number; all: number }
  | { kind: "reviewed"; id: number; text: string; error?: string }
  | { kind: "store"; request: StoreRequest }
  | { kind: "fetch"; name: string }
  | { kind: "ended"; reason: string };

/** A call of the table's store. `null` stands for no profile. */
export type StoreRequest =
  | { verb: "load" }
  | { verb: "swap"; old: string | null; text: string }
  | { verb: "set aside"; old: string | null };

/** The global `zarHost`, through which Go reaches the world. */
export interface Host {
  read(): Promise<string>;
  write(text: string): void;
  store(request: StoreRequest): Promise<string | null>;
  /** Gets a network or a table, or else the reason why not. */
  fetch(name: string, receive: (content: Uint8Array | string) => void): void;
  /** Ends the engine. */
  abandon(reason: string): void;
  /** Go sets it before its first read. */
  review?(job: ReviewJob): void;
}

export interface ReviewJob {
  /** The review of a match file, or the web page of reviews that the file holds as lines of JSON. */
  wanted: "review" | "page";
  file: Uint8Array;
  /** JSON. */
  options: string;
  /** Fulfilled to stop the review, and after its end. */
  stopped: Promise<void>;
  progress(done: number, all: number): void;
  finish(text: string): void;
  fail(error: string): void;
}

/** The class that Go's wasm_exec.js defines. */
export interface GoRuntime {
  argv: string[];
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  exit(status: number): void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare global {
  var Go: new () => GoRuntime;
  var zarHost: Host;
}
