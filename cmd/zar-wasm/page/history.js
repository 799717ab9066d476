// Gives each view an entry in the browser's history, so that Back stays on the site.
// The entry of a board holds the command that brings it back. An analysis is named by the address, after its "#".

/** @import { Table } from "zar-engine" */

/** Returns "review" or "position" while the address names an analysis. */
export const analysisInAddress = () => /^#(review|position)\b/.exec(location.hash)?.[1];

/** @param {"review" | "position"} analysis */
export function enterAnalysis(analysis) {
  if (analysisInAddress() !== analysis) history.pushState(null, "", `#${analysis}`);
}

/**
 * @param {string | null} command null for the lobby
 * @param {boolean} [replace]
 */
export function enterTable(command, replace) {
  history[replace ? "replaceState" : "pushState"](command, "", command ? "#play" : location.pathname + location.search);
}

/** Makes an entry for what is on the table, if that is shown and has none. @type {(state: Table.State, replace: boolean) => void} */
export function followTable({ match, daily, drill }, replace) {
  const command = match ? `resume ${match.name ?? match.mode}` : daily ? `daily ${daily.date}` : drill ? "drill" : null;
  if (command !== history.state && !analysisInAddress()) enterTable(command, replace);
}
