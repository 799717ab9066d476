// Writes a request as a command, and reads the answers.

/** @import { Analysis, AnalysisRequest, Answer, Line } from "./zar.js" */
import { ZarError } from "./error.js";

/**
 * Returns a command, unless a value with a line break would make it two.
 * @param {string} command
 */
export function oneLine(command) {
  if (/[\r\n]/.test(command)) throw new ZarError("bad_value", `${JSON.stringify(command.slice(0, 60))} has a line break`);
  return command;
}

/**
 * Returns the command that asks a request. Its JSON is one word.
 * @param {"analyze" | "moves"} method
 * @param {AnalysisRequest} request
 */
export function command(method, request) {
  const json = JSON.stringify({ ...request, signal: undefined, onInfo: undefined });
  return `zar-engine-request ${method} ${encodeURIComponent(json)}`;
}

/**
 * @param {string} text
 * @returns {Line | undefined}
 */
export function parseInfo(text) {
  const [, figures, pv] = /^info (depth .*) pv (.*)/.exec(text) ?? [];
  if (!pv) return undefined;
  const pairs = [...figures.matchAll(/(\w+) (-?[\d.]+)/g)].map(([, name, value]) => [name, Number(value)]);
  return { ...Object.fromEntries(pairs), pv: pv.split(" ") };
}

/**
 * @param {string[]} reply the info lines, and the answer or the failure as JSON
 * @returns {Answer}
 */
export function parseAnswer(reply) {
  const json = reply.find(text => text.startsWith("{"));
  if (!json) throw new ZarError("bad_command", reply.join(" "));
  const answer = JSON.parse(json);
  if (answer.error) throw new ZarError(answer.code, answer.error, answer.field);
  return answer;
}

/**
 * @param {string[]} reply
 * @returns {Analysis}
 */
export function parseAnalysis(reply) {
  const answer = parseAnswer(reply);
  const lines = reply.flatMap(text => parseInfo(text) ?? []);
  const best = lines.slice(lines.findLastIndex(line => line.multipv === 1));
  return { ...answer, bestmove: best[0]?.pv[0] ?? "none", lines: best };
}
