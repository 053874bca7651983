// The tabs that are only read: the sheet, the people and threads, and the story so far.

import { el, fill, icon, line, portrait, text, word } from "./dom.js";
import { badge, clock, happening } from "./figures.js";
import { read } from "./link.js";

const PARTS = { title: "h1", chapter: "h2.chapter", scene: "h3.scene", text: "p.story", deed: "p.chosen", note: "blockquote" };

export function sheet(sections) {
  return sections.map(({ title, icon: emblem, entries, tiles }) => [
    el("h2", icon(emblem), text(title)),
    el(`div.${tiles ? "tiles" : "entries"}`, entries.map(entry)),
  ]);
}

function entry({ name, text: words, figure, idle }) {
  return el(`div.entry.${idle ? "idle" : ""}`, line("strong", name), line("b", figure), line("small", words));
}

export function lore({ threads, people }) {
  if (!threads.length && !people.length) return el("p.muted", word("no_lore"));
  return [
    threads.length > 0 && [el("h2", word("threads")), threads.map(known)],
    people.length > 0 && [el("h2", word("people")), people.map(known)],
  ];
}

function known(one) {
  const history = el("div");
  async function ontoggle({ target }) {
    const events = target.open && (await read(`/history?of=${encodeURIComponent(one.id)}`));
    if (events?.length) fill(history, [el("h3", word("happened")), events.map(happening)]);
  }
  const heading = el("span.about", el("strong", text(one.name)), el("span.badges", one.badge && badge(one.badge)));
  return el(
    "details.known",
    { ontoggle },
    el("summary", portrait(one), heading, one.clock && clock(one.clock)),
    one.lines.map((words) => line("p", words)),
    history,
  );
}

export function story({ chronicle, lately }) {
  const told = chronicle.map(([part, words, drawing]) => el(PARTS[part], drawing && icon(`drawing:${drawing}`), words));
  const recent = el("details.more", { open: !told.length }, el("summary", word("lately")), lately.map(happening));
  return [told, lately.length > 0 && recent];
}
