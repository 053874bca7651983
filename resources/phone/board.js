// A map or a chart. A finger cannot hover, so its first tap shows what a second would do.

import { el, fill, icon, line, portrait, text, word } from "./dom.js";
import { share } from "./figures.js";
import { read } from "./link.js";

const FINGER = 40; // pixels to a cell, zoomed in
let zoomed = false;

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const pair of Object.entries(attributes)) made.setAttribute(...pair);
  return fill(made, children);
}

export function board(layout, shown, figures, own, tap) {
  const { cells, outline, routes } = layout;
  const labelled = cells.some((cell) => cell[4]);
  const [left, width] = span(cells, outline, 0, labelled ? 0.6 : 0);
  const [top, height] = span(cells, outline, 1, labelled ? 0.45 : 0);
  const taps = shown.taps[own] ?? [];
  const choices = new Map(shown.choices);
  const act = (index) => tap(choices.has(index) ? { kind: "vote", place: choices.get(index) } : { kind: "cell", place: index });
  const acts = (index) => taps.includes(index) || choices.has(index);
  const corners = (index) => outline.map(([x, y]) => `${cells[index][0] + x},${cells[index][1] + y}`).join(" ");
  const polygon = (looks) => (index) => shape("polygon", { class: looks, points: corners(index) });
  const through = (looks, indexes) => shape("polyline", { class: looks, points: indexes.map((index) => cells[index].slice(0, 2)).join(" ") });

  // In the middle of those cells, and as large as they are.
  function over(looks, indexes, ...content) {
    const mean = (axis) => indexes.reduce((sum, index) => sum + cells[index][axis], 0) / indexes.length;
    const style = {
      left: `${(100 * (mean(0) - left)) / width}%`,
      top: `${(100 * (mean(1) - top)) / height}%`,
      width: `${(100 * Math.sqrt(indexes.length)) / width}%`,
    };
    return el(`span.piece.${looks}`, { style }, content);
  }

  function token({ figure: id, icon: emblem, cells: under, friendly, number }) {
    const figure = figures.find((one) => one.id === id) ?? { icon: emblem };
    const health = figure.gauges?.find((one) => one.maximum);
    const looks = ["token", friendly ? "friend" : "foe", figure.active && "active", figure.down && "down", id === own && "own"];
    const bar = health && el("span.bar", { style: { "--share": share(health) } });
    return over(looks.filter(Boolean).join("."), under, portrait(figure), bar, number > 0 && el("b", text(number)));
  }

  const [marks, caption] = [shape("g", {}), el("div.caption")];
  let pointed = null;

  function point({ caption: words, path, area, targets }) {
    fill(marks, [area.map(polygon("area")), targets.map(polygon("target")), through("path", path), pointed !== null && polygon("pointed")(pointed)]);
    const confirm = acts(pointed) && el("button.primary", { onclick: () => act(pointed) }, word(choices.has(pointed) ? "cast_vote" : "confirm"));
    const zoom = el("button.flat", { onclick: () => setZoom(!zoomed), "aria-label": word("zoom") }, icon("magnify-plus-outline"));
    fill(caption, [el("small", text(words) || word(taps.length ? "map_hint" : "map_look")), confirm, zoom]);
  }

  async function touch(index) {
    if (index === pointed && acts(index)) return act(index);
    pointed = index;
    point({ path: [], area: [], targets: [] });
    const pointing = await read(`/pointing/${index}`);
    if (pointing && pointed === index) point(pointing);
  }

  function setZoom(wanted) {
    zoomed = wanted;
    sheet.style.setProperty("min-width", zoomed ? `max(140%, ${width * FINGER}px)` : "0");
    const focus = sheet.querySelector(".token.active") ?? sheet.querySelector(".token.own");
    if (focus) frame.scrollTo(focus.offsetLeft - frame.clientWidth / 2, focus.offsetTop - frame.clientHeight / 2);
  }

  const ground = cells.map((cell, index) => Object.assign(polygon(`cell ${cell[2]}`)(index), { onclick: () => touch(index) }));
  const dots = shown.dotted.map((index) => shape("circle", { class: "dot", cx: cells[index][0], cy: cells[index][1], r: 0.13 }));
  const sheet = el(
    "div.sheet",
    { style: { "--shape": width / height }, role: "img", "aria-label": word("map") },
    shape("svg", { viewBox: `${left} ${top} ${width} ${height}` }, routes.map((ends) => through("route", ends)), ground, dots, marks),
    cells.map(([, , , emblem, label], index) => (emblem || label) && over("feature", [index], icon(emblem), line("small", label))),
    shown.tokens.map(token),
    shown.choices.map(([index, place]) => over("numbered", [index], el("b.number", text(place + 1)))),
  );
  const frame = el(`div.frame.${labelled ? "chart" : ""}`, sheet);
  point(shown.pointing);
  queueMicrotask(() => setZoom(zoomed));
  return [frame, caption];
}

function span(cells, outline, axis, margin) {
  const [centres, corners] = [cells, outline].map((points) => points.map((one) => one[axis]));
  const low = Math.min(...centres) + Math.min(...corners) - margin;
  return [low, Math.max(...centres) + Math.max(...corners) + margin - low];
}
