// Writes a request as UGI commands, and reads the answers.

/** @import { Analysis, AnalysisRequest, Line } from "./zar.js" */
import { ZarError } from "./error.js";

/**
 * Returns a command, unless a value with a line break would make it two.
 * @param {string} command
 */
export function oneLine(command) {
  if (/[\r\n]/.test(command)) throw new ZarError("bad_value", `${JSON.stringify(command.slice(0, 60))} has a line break`);
  return command;
}

/** @param {AnalysisRequest} request */
export function setupCommands({ game = "tavla", position = "startpos", moves = [], dice, top = 1, options = {} }) {
  const settings = Object.entries({ Game: game, MultiPV: top, ...options });
  return [
    ...settings.map(([name, value]) => `setoption name ${name} value ${value}`),
    `position fen ${position}${moves.length ? ` moves ${moves.join(" ")}` : ""}`,
    ...(dice ? [`dice ${dice.join(" ")}`] : []),
  ].map(oneLine).join("\n");
}

/** @param {AnalysisRequest} request */
export function goCommand({ depth, nodes, movetime, rollout, infinite }) {
  const limits = Object.entries({ depth, nodes, movetime, rollout }).filter(([, value]) => value !== undefined);
  return oneLine(["go", ...limits.flat(), ...(infinite ? ["infinite"] : [])].join(" "));
}

/** @param {string[]} lines */
export function throwRefusal(lines) {
  for (const line of lines) {
    const [, code, message] = /^error (\S+) (.*)/.exec(line) ?? [];
    if (code) throw new ZarError(code, message);
  }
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
 * @param {string[]} answer
 * @returns {Analysis}
 */
export function parseAnalysis(answer) {
  throwRefusal(answer);
  const lines = answer.flatMap(text => parseInfo(text) ?? []);
  return {
    bestmove: answer.findLast(text => text.startsWith("bestmove "))?.slice("bestmove ".length) ?? "none",
    lines: lines.slice(lines.findLastIndex(line => line.multipv === 1)),
  };
}
