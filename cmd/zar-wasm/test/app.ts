// A user's program. The test of the package checks its types against the installed tarball, and runs it.

import { start, ZarError, type Analysis, type ProfileStorage, type Table } from "zar-engine";

const saved = new Map<string, string>();
const storage: ProfileStorage = { getItem: async key => saved.get(key), setItem: (key, value) => saved.set(key, value) };
const zar = await start({ storage });

const analysis: Analysis = await zar.analyze({ position: "4HPwATDgc/ABMA", dice: [3, 1], depth: 2, top: 2 });
const answer: Table.Answer = await zar.table("new game tzaar-hex");
const places: Table.Place[] = answer.state.board?.places ?? [];
console.log(analysis.bestmove, analysis.lines.length, places.filter(place => place.kind === "point").length, saved.size);

// @ts-expect-error: a depth is a number
await zar.analyze({ depth: "deep" }).catch(error => console.log(error instanceof ZarError && error.code));
// @ts-expect-error: the state has no such field
void answer.state.phaze;
zar.close();
