// The player is told what happens, in sight and in the right language.

/** @import { Order } from "./seat.js" */
import assert from "node:assert/strict";
import { chooseLanguage, has, key, phone, playUntil, press, settled, tap, text } from "./browser.js";
import { takeCommands } from "./inpage.js";
import { comeBack, from, page, prepare, saveBehind, savedState, scenario, seat, show, site, until } from "./seat.js";

const screens = [{ width: 360, height: 640 }, { width: 390, height: 720 }, { width: 740, height: 340 }];
const named = "set name Abdurrahman Wolkonskaya", warned = until(({ turn }) => turn?.warning), over = until(({ phase }) => phase === "over");
const hexagon = "new game tzaar-hex level human starter you seed 1", opening = `new ${from("early", "31")}`;

const tutorWarns = ".warning:text-matches('[0-9۰-۹]{3}')";

/** Picks a piece up, and taps a place where it cannot go. */
async function tryWrongStep() {
  await press(page, ".place.movable rect", { touch: true });
  await press(page, ".place:not(.movable, .held, .target) rect", { touch: true });
}

/** @type {[name: string, expected: string, orders: Order[], act?: () => Promise<void>][]} */
const scenes = [
  ["a warning and a hint on the hexagon", tutorWarns, [`${hexagon} tutor on`, warned, "hint"]],
  ["a refusal on the hexagon", ".warning", [hexagon], tryWrongStep],
  ["a result on the hexagon", key("review"), [named, hexagon, over]],
  ["a turn on 9 by 9", ".status h2", ["new game tzaar-9x9 level easy starter opponent seed 1"]],
  ["a warning and a hint in backgammon", tutorWarns, [named, `${opening} tutor on`, "move 24/21 24/23", "hint"]],
  ["a double", key("take"), [named, `new level human ${from("early", "00")}`], () => tap(page, "double")],
  ["the end of a game", key("next"), [named, `new level human ${from("early", "00")}`, "double"], () => tap(page, "drop")],
  ["a wrong answer of the day", ".status dl", ["daily 2026-03-14", until(({ actions }) => actions.includes("done"))], () => tap(page, "done")],
  ["a cube error in the drill", ".status dl", [`new level human ${from("early", "00")}`, "double", "drop", "resign", "drill mistakes p2", "drill"], () => tap(page, "drop")],
  ["a question", "dialog[open]", [named, `new level human ${from("early", "00")}`], () => tap(page, "resign")],
];

/** Lists what lies outside the window, or spills out of its own box. */
const outOfSight = () => [...document.querySelectorAll("dialog[open] h2, dialog[open] button, .status > *, .panel button, .seat > *, .stage .board, nav button, select")]
  .filter(element => {
    const { left, top, right, bottom, height } = element.getBoundingClientRect();
    const spills = element.matches("button, p, h2") && element.scrollWidth > element.clientWidth + 1;
    return height > 0 && (spills || left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5);
  }).map(element => element.textContent?.slice(0, 80));

for (const [name, expected, orders, act] of scenes) {
  scenario(`all is inside each screen, in each language: ${name}`, async () => {
    const { profile } = await prepare(...orders);
    for (const language of ["en", "tr", "ru", "fa"]) {
      await show(profile.replace(`"language": "en"`, `"language": "${language}"`));
      await page.waitForSelector(`html[lang=${language}]`);
      await act?.();
      await page.waitForSelector(expected, { state: "attached", timeout: 10_000 });
      for (const screen of screens) {
        await page.setViewportSize(screen);
        await page.evaluate(() => scrollTo(0, 0));
        if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name} ${language} ${screen.width}.png` });
        assert.deepEqual(await page.evaluate(outOfSight), [], `${language} at ${screen.width}`);
        assert.equal(await page.evaluate(() => innerWidth), screen.width, "the page is wider than the screen");
        assert.ok(await page.$eval(".stage .board", board => board.getBoundingClientRect().height) > 240, `the board is small in ${language} at ${screen.width}`);
      }
    }
  });
}

scenario("no ring is drawn over the height of a stack", async () => {
  await seat(`${hexagon} setup fixed`, state => !state.match?.moves[2] && (state.turn?.targets.some(step => step.kind === "stack")
    ? `step ${state.turn.targets.find(step => step.kind === "stack")?.step}`
    : state.actions.includes("done") ? "done" : `step ${state.turn?.targets[0].step}`));
  const order = await page.$$eval(".match :is(.badge, .place)", elements => elements.map(element => element.classList[0]));
  assert.ok(order.indexOf("badge") > order.lastIndexOf("place"));
});

scenario("an offered cube lies on no dice", async () => {
  await seat(`new level human ${from("early", "31")}`, "step 8/5", "step 6/5");
  await tap(page, "done", "double");
  assert.equal(await page.textContent(".match .cube text"), "2");
  assert.ok(!await has(page, ".die"));
});

scenario("the hints are counted, and said to be spent", async () => {
  await seat(opening);
  assert.match(await text(page, "[data-key=hint]"), /3 of 3/);
  const hinted = ["hint", until(({ phase }) => phase === "computer"), until(({ phase }) => phase === "move")];
  await seat(`${opening} level easy Cube off`, ...hinted, ...hinted, ...hinted);
  assert.match(await text(page, "[data-key=hint]:disabled"), /All 3 hints used/);
});

scenario("a hint keeps its text and its other arrow after a step", async () => {
  await seat(opening);
  await tap(page, "hint");
  const arrows = () => page.$$eval(".marks.best .shaft", shafts => shafts.map(shaft => shaft.getAttribute("d"))), [, second] = await arrows();
  for (const id of [8, 5]) await press(page, `[data-place="${id}"] rect`, { touch: true });
  assert.match(await text(page, ".status"), /8\/5 6\/5/);
  assert.deepEqual(await arrows(), [second]);
});

scenario("a warning does not hide the hint", async () => {
  await seat(`${opening} tutor on`, "move 24/21 24/23");
  await tap(page, "hint");
  assert.match(await text(page, ".status"), /The tutor.*8\/5 6\/5/s);
});

scenario("Race for me plays the race, and only for the one who asked", async () => {
  await seat(`new level easy ${from("evenRace", "21")} Cube off`);
  await tap(page, "bearoff");
  assert.equal(await settled(page), "game_over");

  await seat(`new level human ${from("evenRace", "21")} Cube off`);
  await tap(page, "bearoff");
  assert.equal((await savedState()).turn?.side, "p2");
  await tap(page, "roll");
  await playUntil(page, ".record li:nth-child(3)", true);
  await tap(page, "bearoff", "roll");
  await playUntil(page, ".record li:nth-child(4)", true);
  const { turn, match } = await savedState();
  assert.deepEqual([turn?.side, match?.moves.length], ["p1", 4]);
});

scenario("full storage is named in the page's language, and the match goes on without it", async t => {
  const { profile } = await prepare(`new level human ${from("early", "00")}`, "set language tr");
  const full = await site.open(phone);
  t.after(() => full.context().close());
  await full.evaluate(profile => {
    localStorage.setItem("zar.table", profile);
    for (let size = 1 << 22, n = 0; size > 0; n++) {
      try {
        localStorage.setItem(`${n}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
    document.dispatchEvent(new Event("visibilitychange"));
  }, profile);
  await settled(full);
  await tap(full, "roll");
  assert.doesNotMatch(await text(full, "body"), /Quota/);
  assert.match(await text(full, "dialog[open]"), /depolama alanı dolu/);
  await tap(full, "guest");
  assert.equal(await settled(full), "move");
  assert.equal(await full.evaluate(() => localStorage.getItem("zar.table")), profile);
});

scenario("a damaged profile is named in the page's language", async () => {
  await seat("set language ru");
  await saveBehind("{");
  await comeBack();
  assert.match(await text(page, ".notice p"), /^[^a-z]+$/i);
  await tap(page, "recover");
  assert.match(await text(page, ".lobby"), /Тавла.*Хюсню/s);
});

scenario("a language that cannot be fetched is named, and play goes on", async () => {
  await seat(opening, "set language tr");
  site.hinder = name => (name === "words/ru.json" ? "fail" : undefined);
  await page.selectOption("[data-key=language]", "ru");
  await page.waitForSelector(".warning");
  assert.equal(await text(page, ".warning"), "Bu dil indirilemedi: Русский");
  assert.equal(await page.inputValue("[data-key=language]"), "tr");
  await tap(page, "hint");

  site.hinder = name => (name === "words/tr.json" ? "fail" : undefined);
  await page.reload();
  assert.equal(await settled(page), "move");
  assert.equal(await text(page, ".warning"), "This language could not be downloaded: Türkçe");
});

scenario("a turn of Tzaar says what it needs", async () => {
  /** @type {[RegExp, ...Order[]][]} */
  const turns = [
    [/Remove one enemy piece\./, "new game tzaar starter you"],
    [/Place a piece/, `${hexagon} setup placement`],
    [/Capture an enemy stack\./, hexagon],
    [/Capture an enemy stack, stack onto your own, or pass\./, hexagon, until(({ turn }) => turn?.targets.some(step => step.kind === "pass"))],
  ];
  for (const [words, ...orders] of turns) {
    await seat(...orders);
    assert.match(await text(page, ".status"), words);
  }
  assert.ok(!await has(page, key("draw")));
});

scenario("the hexagon offers no draw", async () => {
  await seat(hexagon);
  assert.ok(await has(page, key("resign")) && !await has(page, "[data-key=draw]"));
});

scenario("the lobby's Help is that of the chosen game", async () => {
  await seat();
  for (const [game, words] of /** @type {const} */ ([["tzaar-hex", /top of a stack/], ["nardy", /the head/], ["backgammon", /worth 3/], ["tavla", /a gate/]])) {
    await tap(page, `game ${game}`, "help");
    assert.match(await text(page, "dialog[open]"), words);
    await tap(page, "close");
  }
});

scenario("nardy and backgammon have their rules in each language, and can be played", async () => {
  for (const [game, rules] of [["nardy", "nardy"], ["backgammon", "backgammon+Cube"]]) {
    const helps = new Set();
    for (const language of ["fa", "ru", "tr", "en"]) {
      await seat(`set language ${language}`);
      await tap(page, `game ${game}`, "help");
      (await page.locator("dialog[open] ul").first().locator("li").allInnerTexts()).slice(0, 5).forEach(rule => helps.add(rule));
    }
    assert.equal(helps.size, 20);
    await tap(page, "close", "level easy", "length 3", "new");
    await playUntil(page, ".record li:nth-child(3)", true);
    assert.equal((await savedState()).match?.rules_name, rules);
  }
});

scenario("a finished match and its review can be reached after Menu", async () => {
  await seat(opening, "move 24/21 24/23", "resign");
  await tap(page, "menu", "resume quick", "review");
  assert.ok(await has(page, "dialog[open] .list"));
});

scenario("the review's rows have dice, and their figures are explained", async () => {
  await seat(opening, "move 24/21 24/23", "resign");
  await tap(page, "review");
  assert.match(await text(page, "dialog .list"), /3-1\s+24\/2[13] 24\/2[13]\s+8\/5 6\/5.*The move 8\/5 6\/5 makes/s);
  assert.match(await text(page, "dialog"), /The loss is what/);
});

scenario("the review shows PR", async () => {
  await seat("new level human length 5 seed 1", until(({ match }) => match?.number === 2 && match.moves.length > 30), "resign");
  await tap(page, "review");
  assert.match(await text(page, "dialog .pr"), /^\d+\.\d\s+PR/);
});

scenario("the biggest mistake may be a cube decision, and can be drilled", async () => {
  await seat(`new level human ${from("early", "00")}`, "double", "drop", "resign");
  await press(page, key("review"), { touch: true, pick: 1 });
  assert.match(await text(page, "dialog dl"), /drop.*take/is);
  assert.ok(await has(page, "dialog .cube") && !await has(page, "dialog .die"));
  await tap(page, "drill");
  assert.equal(await settled(page), "reply");
  await tap(page, "take");
  assert.match(await text(page, ".status h2"), /Right/);
});

scenario("Back leads to the lobby, and Forward to the match", async () => {
  await seat();
  await tap(page, "master 1");
  await page.goBack();
  assert.ok(page.url().startsWith(site.home));
  await page.waitForSelector("[data-phase=lobby]");
  await page.goForward();
  await page.waitForSelector("[data-phase=opening]");
  await settled(page);
});

scenario("a match to 1 has no cube", async () => {
  await seat();
  await tap(page, "game tavla", "length 3", "Cube", "length 1");
  assert.ok(!await has(page, key("Cube")));
  await tap(page, "new");
  assert.doesNotMatch((await page.evaluate(takeCommands)).join(), /Cube on/);
});

scenario("a closed master says what opens him", async () => {
  await seat();
  assert.match(await text(page, "[data-key='master 2']"), /Opens when you beat .*Hüsnü/);
});

scenario("the lobby keeps its choices over a reload", async () => {
  await seat();
  await tap(page, "game tzaar-hex", "level hard", "setup random");
  await page.reload();
  await settled(page);
  await tap(page, "new");
  assert.match((await page.evaluate(takeCommands)).join(), /new game tzaar-hex level hard .*setup random/);
});

const answeredWrongly = ["daily 2026-03-14", over];

scenario("a wrong answer of the day is told its loss", async () => {
  await seat(...answeredWrongly);
  assert.match(await text(page, ".status dl"), /loses [01]\.(?!000)\d{3}/);
});

scenario("the day's answer keeps its arrows over a reload", async () => {
  await seat(...answeredWrongly);
  await page.reload();
  await settled(page);
  assert.ok(await has(page, ".marks.best .arrow") && await has(page, ".marks.played .arrow"));
});

scenario("the day's position counts if it was begun before midnight", async () => {
  const day = (/** @type {number} */ ago) => new Date(Date.now() - ago * 86_400_000).toISOString().slice(0, 10);
  const best = (await prepare(`daily ${day(1)}`, over)).state.daily?.result?.best.steps ?? [];
  // This is today's profile, as it would have been saved yesterday.
  const saved = JSON.parse((await prepare("daily")).profile);
  await show(JSON.stringify({ ...saved, daily: { ...saved.daily, date: day(1), steps: best.map(step => step.step) } }));
  await tap(page, "done");
  assert.equal((await savedState()).profile?.points, 10);
});

// A language that was picked by hand holds for the window, so this comes last.
scenario("no message stays behind in the former language", async () => {
  await seat(`new level human ${from("early", "00")}`);
  await tap(page, "roll");
  assert.match(await text(page, ".told"), /rolls/);
  await chooseLanguage(page, "ru");
  assert.doesNotMatch(await text(page, ".told"), /rolls|Player/);
});
