// Keeps the page in step with the laptop. It knows no game: all that it draws comes in the view.

import { board } from "./board.js";
import { el, fill, icon, picker, portrait, text, useWords, word } from "./dom.js";
import { badge, gauge } from "./figures.js";
import { connect, read, send } from "./link.js";
import { pickers, question } from "./question.js";
import { lore, sheet, story } from "./reading.js";
import { choices, figures, isBrief, outcome, scene, seating } from "./scene.js";

const TABS = { play: "dice-5", sheet: "card-account-details-outline", lore: "account-group", story: "book-open-variant" };
const READERS = { sheet, lore, story };
const LANGUAGES = [["it", "Italiano"], ["en", "English"], ["fi", "Suomi"]].map(([id, label]) => ({ id, label }));
const SETTLE_MS = 300; // a question that has just appeared takes no tap, which was meant for the last one

const present = {}; // the laptop's parts, by name
const drawn = {}; // what each region was drawn from
const texts = {}; // the reading tabs, as last read
const region = (id) => document.getElementById(id);
let tab = "play";
let trouble = "";
let sending = false;
let readFor, scrolledFor, problemTimer, settleTimer;

const speak = connect(heard, (kind, perhaps) => {
  if (kind === trouble || (perhaps && trouble)) return;
  trouble = kind;
  if (!kind) readFor = null;
  draw();
});
speak(localStorage.getItem("language") ?? "");

function heard(parts) {
  const wasAwaited = isAwaited();
  Object.assign(present, parts);
  if (parts.words) {
    useWords(parts.words);
    document.documentElement.lang = parts.words.language;
  }
  if (parts.party) {
    document.title = `${parts.party.name} – Ciurma`;
    for (const [theme, colour] of Object.entries(parts.party.accent)) document.body.style.setProperty(`--accent-${theme}`, colour);
  }
  if (!wasAwaited && isAwaited() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  if (Object.keys(parts).length) draw();
}

function isAwaited() {
  return !!present.party && !!present.seats.own && present.seats.awaited === present.seats.own;
}

async function tap(what) {
  if (sending) return;
  sending = true;
  tell("");
  const reply = await send({ ...what, party: present.party.id, revision: present.view.revision });
  sending = false;
  tell(reply ? reply.problem : word("not_sent"));
}

function tell(problem) {
  clearTimeout(problemTimer);
  fill(region("problem"), problem);
  problemTimer = setTimeout(() => fill(region("problem"), ""), 6000);
}

// A region is left alone while what it shows is the same, so that typing and scrolling survive others' moves.
function show(id, sources, content) {
  const from = JSON.stringify([present.words?.language, sources]);
  if (drawn[id] === from) return false;
  drawn[id] = from;
  fill(region(id), sources && content());
  return true;
}

function draw() {
  if (!present.words) return fill(region("link"), trouble && (trouble.includes(" ") ? trouble : "…"));
  const { party, view, seats } = present;
  const own = party && seats.own;
  const playing = own && tab === "play";
  document.body.dataset.revision = party ? view.revision : "";
  document.body.classList.toggle("adrift", !!trouble);
  show("link", trouble, () => word(trouble) || trouble);
  const figure = own && view.overview.party.find((one) => one.id === own);
  show("own", figure, () => header(figure));
  drawTable(playing);
  drawQuestion(playing);
  drawReading(own);
  show("tabs", own && [tab, isAwaited()], tabs);
}

function header(figure) {
  const bars = figure.gauges.filter((one) => one.maximum).map(gauge);
  return [portrait(figure), el("span.about", el("strong", text(figure.name)), el("span.badges", figure.badges.map(badge))), el("span.gauges", bars)];
}

function drawTable(playing) {
  const { view: { overview, steps, prompt, news, recent } = {}, seats, layout, board: marks } = present;
  const heading = playing && [overview.title, overview.story, overview.tale];
  const brief = playing && isBrief(overview, marks);
  show("scene", playing && [heading, overview.progress, overview.clock, brief], () => scene(overview, brief));
  const cast = playing && [...overview.party, ...overview.scene];
  show("board", playing && marks && [layout, marks, cast, seats.own], () => board(layout, marks, cast, seats.own, tap));
  show("outcome", playing && [news, recent, heading], () => outcome(present.view));
  show("choices", playing && [steps, seats], () => choices(steps, seats, overview.party, tap));
  show("figures", playing && [overview, prompt, seats.own], () => figures(overview, pickers(prompt, seats.own, tap), brief));
  const place = JSON.stringify([heading, brief && isAwaited()]);
  if (playing && place !== scrolledFor) region("main").scrollTo(0, 0);
  scrolledFor = place;
}

function drawQuestion(playing) {
  const { view, seats, board: marks } = present;
  const name = playing && view.overview.party.find((one) => one.id === seats.awaited)?.name;
  const panel = region("question");
  const sources = playing && [view.prompt, view.steps, seats.own, name];
  panel.classList.toggle("yours", isAwaited());
  if (show("question", sources, () => question(view, seats.own, name, !!marks, tap))) {
    panel.scrollTo(0, 0);
    panel.classList.add("settling");
    clearTimeout(settleTimer);
    settleTimer = setTimeout(() => panel.classList.remove("settling"), SETTLE_MS);
  }
}

function drawReading(own) {
  const { party, view, seats, words } = present;
  if (!party) return show("reading", "no party", () => [el("h1", word("no_party")), settings()]);
  if (!own) {
    const offered = view.overview.party;
    return show("reading", [party, offered, seats.taken], () => [seating(party.name, offered, seats.taken, tap), settings()]);
  }
  const [opened, whose] = [tab, [tab, party.id, own].join()];
  const content = texts[whose];
  const changed = show("reading", tab in READERS && [whose, content], () => [content && READERS[tab](content), tab === "sheet" && settings(own)]);
  if (changed && tab === "story") region("main").scrollTo(0, region("main").scrollHeight);
  // The story holds still while it is read.
  const wanted = [whose, words.language, tab === "story" || view.revision].join();
  if (tab in READERS && readFor !== wanted) {
    readFor = wanted;
    read(`/${opened}`).then((fresh) => {
      if (!fresh || readFor !== wanted) return;
      texts[whose] = fresh;
      draw();
    });
  }
}

function settings(own) {
  const change = (code) => {
    localStorage.setItem("language", code);
    speak(code);
  };
  const leave = () => {
    tab = "play";
    tap({ kind: "sit", character: null });
  };
  return el("div.settings", picker(word("language_name"), LANGUAGES, present.words.language, change), own && el("button", { onclick: leave }, word("leave")));
}

function tabs() {
  return Object.entries(TABS).map(([name, emblem]) => {
    const calls = name === "play" && tab !== name && isAwaited();
    const onclick = () => {
      [tab, readFor] = [name, null];
      region("main").scrollTo(0, 0);
      draw();
    };
    return el(`button.${calls ? "calls" : ""}`, { onclick, "aria-current": name === tab && "page" }, icon(emblem), word(calls ? "your_turn" : `tab_${name}`));
  });
}
