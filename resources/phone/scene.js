// What is on the table: the scene, what just happened, the story's choices and the cards.

import { el, icon, line, portrait, text, word } from "./dom.js";
import { badge, card, clock, gauge, happening } from "./figures.js";

// In a fight the board and the cards come first, and the words follow them.
export function isBrief({ tale, scene: cast }, board) {
  return !tale && !!(board || cast.some((one) => one.gauges.some(({ maximum }) => maximum)));
}

export function scene({ title, story, tale, progress, clock: danger }, brief) {
  const picture = tale && (tale.drawing || tale.picture) && portrait(tale);
  return [
    el(`div.heading.${brief ? "brief" : ""}`, picture, el("h1", text(title)), danger && clock([danger.value, danger.maximum])),
    line("p.because", tale?.because),
    line("p.chosen", tale?.chosen),
    !brief && story.map((one) => line("p.story", one)),
    el("div.badges", tale?.results.map(badge)),
    !tale && !brief && progress && gauge(progress),
  ];
}

export function outcome(view) {
  const events = view.news.length ? view.news : view.recent.slice(-1);
  const onShow = view.overview.tale ? ["scene", "story"] : ["scene"];
  const results = view.overview.tale?.results.map((one) => one.label) ?? [];
  const told = [...view.overview.story, ...results].map(text);
  return events
    .filter((event) => event.dice.length || !(onShow.includes(event.tone) || told.includes(event.message)))
    .map(happening);
}

export function choices(steps, seats, party, tap) {
  const cards = steps.map((step, place) => {
    const { stakes } = step;
    if (!stakes) return null;
    const voters = seats.voters[place] ?? [];
    const costs = (name, listed) => listed.length > 0 && word(name, { costs: listed });
    return el(
      "button.choice",
      { onclick: () => tap({ kind: "vote", place }), disabled: !!step.blocked, "aria-pressed": `${voters.includes(seats.own)}` },
      el(
        "span.heading",
        el("b.number", text(place + 1)),
        stakes.drawing && portrait(stakes),
        el("strong", text(step.label)),
        stakes.clock && clock(stakes.clock),
        line("b.chance", stakes.chance),
      ),
      line(`small.${stakes.fight ? "bad" : ""}`, stakes.who),
      line("small", step.blocked || stakes.text),
      line("small.warning", costs("price", stakes.price) || ""),
      line("small.bad", costs(stakes.clock ? "at_stake" : "risk", stakes.risk) || ""),
      el("span.badges", party.filter((one) => voters.includes(one.id)).map((one) => el("span.badge.vote", icon("thumb-up"), text(one.name)))),
    );
  });
  return cards.some(Boolean) && [el("h2", word("vote")), cards];
}

// `pickers` holds what a tap does, for each figure that is a target.
export function figures(overview, pickers, withStory) {
  return [
    overview.scene.map((one) => card(one, pickers[one.id])),
    withStory && overview.story.map((one) => line("p.muted", one)),
    withStory && overview.progress && gauge(overview.progress),
    el("h2", word("party")),
    overview.party.map((one) => card(one, pickers[one.id])),
    el("div.gauges", overview.purse.map(gauge)),
  ];
}

export function seating(name, party, taken, tap) {
  const cards = party.map((one) => {
    const held = taken.includes(one.id);
    const plain = { ...one, active: false, gauges: [], badges: [], caption: held ? word("taken") : one.caption };
    return Object.assign(card(plain, () => tap({ kind: "sit", character: one.id })), { disabled: held });
  });
  return [el("p.muted", name), el("h1", word(party.length ? "who" : "nobody")), cards];
}
