// Takes a roll: the faces of real dice tapped one by one, a typed total, or the app's own roll.

import { el, fill, icon, word } from "./dom.js";
import { face } from "./figures.js";

const MOST_FACES = 12; // a die with more sides is typed
const MOST_TAPPED = 8; // a larger handful is counted on the table, where a total will do

export function numberField(attributes) {
  return el("input", { type: "number", inputmode: "numeric", enterkeyhint: "send", ...attributes });
}

export function form(fields, submit) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return el("form", { onsubmit }, fields, el("button", { "aria-label": word("send") }, icon("send")));
}

export function rollInput(roll, tap) {
  const dice = roll.all_dice;
  const byApp = el("button.primary", { onclick: () => tap({ kind: "default" }) }, dice.length > 0 && icon("dice-multiple"), word(dice.length ? "roll" : "go_on"));
  if (!dice.length) return byApp;
  const [tapped, pad] = [el("div.tapped"), el("div")];
  const formula = [...new Set(dice)].map((sides) => `${dice.filter((one) => one === sides).length}d${sides}`).join(" + ");
  const ways = el("div.row", roll.by_total && roll.dice.length > 2 && totals(roll, tap), byApp);
  if (roll.by_total && roll.dice.length > MOST_TAPPED) return [el("small", word("count_dice", { dice: formula })), ways];
  let faces = [];

  function show(entered) {
    faces = entered;
    if (faces.length === dice.length) {
      tap({ kind: "numbers", values: faces });
      faces = [];
    }
    const back = el("button.flat", { onclick: () => show(faces.slice(0, -1)), "aria-label": word("take_back") }, icon("backspace-outline"));
    const slots = dice.map((sides, index) => (index < faces.length ? face(sides, faces[index]) : el("span.face.empty")));
    fill(tapped, faces.length ? [el("span.rolled", slots), back] : el("small", word("your_dice", { dice: formula })));
    fill(pad, keys(roll, dice[faces.length], (shown) => show([...faces, shown])));
  }

  show([]);
  return [tapped, pad, ways];
}

function keys(roll, sides, enter) {
  if (sides > MOST_FACES) {
    const field = numberField({ min: 1, max: sides, required: true, placeholder: `d${sides}`, "aria-label": `d${sides}` });
    return form(field, () => enter(field.valueAsNumber));
  }
  const passes = (shown) =>
    roll.hit_on ? shown >= roll.hit_on : roll.dice.length === 1 && roll.succeeds && roll.succeeds.includes(shown) !== roll.unwelcome;
  const shownFaces = Array.from({ length: sides }, (_, index) => index + 1);
  return el("div.pad", shownFaces.map((shown) => el(`button.die.${passes(shown) ? "passes" : ""}`, { onclick: () => enter(shown) }, face(sides, shown))));
}

function totals(roll, tap) {
  const name = word(roll.hit_on ? "hits" : "total");
  const fields = Array.from({ length: roll.edge ? 2 : 1 }, () => numberField({ required: true, placeholder: name, "aria-label": name }));
  return form(fields, () => tap({ kind: "numbers", values: fields.map((field) => field.valueAsNumber) }));
}
