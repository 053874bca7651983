// Cards, gauges, dice and lines of the journal.

import { el, icon, line, portrait, text } from "./dom.js";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function share({ value, maximum }) {
  return `${Math.max(0, Math.min(100, (100 * value) / maximum))}%`;
}

export function gauge(one) {
  const figure = one.maximum ? `${text(one.value)}/${one.maximum}` : text(one.value);
  const bar = !!one.maximum && el("span.bar", { style: { "--share": share(one) } });
  return el(`span.gauge.${one.maximum ? "" : "bare"}`, el("small", text(one.label)), el("b", figure), bar);
}

export function badge(one) {
  return el(`span.badge.${one.tone}`, icon(one.icon), text(one.label));
}

export function clock([ticks, size]) {
  const style = { "--share": share({ value: ticks, maximum: size }) };
  return el("span.clock", { style }, el("b", `${ticks}/${size}`));
}

// With `pick`, it is a button.
export function card(figure, pick) {
  const looks = `card.${figure.active ? "active" : ""}.${figure.down ? "down" : ""}`;
  return el(
    `${pick ? "button" : "div"}.${looks}`,
    { onclick: pick },
    portrait(figure),
    el(
      "span.about",
      el("strong", figure.active && icon("play"), text(figure.name)),
      line("small", figure.caption || figure.description),
      el("span.gauges", figure.gauges.map(gauge)),
      el("span.badges", figure.badges.map(badge)),
    ),
  );
}

export function face(sides, shown) {
  if (sides !== 6) return el("span.face", text(shown));
  const pips = PIPS[shown - 1].map((at) => el("i", { style: { "grid-area": `${1 + Math.floor(at / 3)} / ${1 + (at % 3)}` } }));
  return el("span.face.pips", { role: "img", "aria-label": shown }, pips);
}

export function happening(event) {
  const dice = event.dice.slice(0, 12).map(([sides, shown, kept]) => el(`span.${kept ? "" : "dropped"}`, face(sides, shown)));
  return el(`p.event.${event.tone}`, el("span.rolled", dice), text(event.message));
}
