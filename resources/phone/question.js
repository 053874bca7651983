// The panel under the thumb: this player's question and steps, or else whom the table is waiting for.

import { form, numberField, rollInput } from "./dice.js";
import { el, icon, line, picker, text, word } from "./dom.js";

const INPUTS = { roll, choice, amount, question: freeText };

export function question({ prompt, steps }, own, waitingFor, hasBoard, tap) {
  const asked = prompt?.owner === own;
  // With a question open, the first step is that question.
  const mine = steps.map((step, place) => ({ ...step, place })).filter((step) => step.owner === own && !(prompt && !step.place));
  const first = mine[0]?.place === 0 && mine.shift();
  const cards = mine.filter((step) => step.card);
  const others = mine.filter((step) => !step.card);
  return [
    asked && asking(prompt, cards, hasBoard, tap),
    first && stepButton(first, tap, "primary"),
    !asked && !first && waiting(prompt, steps[0], waitingFor),
    cards.length > 0 && el("div.hand", cards.map((step) => stepCard(step, asked && prompt, tap))),
    others.length > 0 && el("details.more", { ontoggle: reveal }, el("summary", word("more")), grouped(others, tap)),
  ];
}

// What a tap on each figure's card does, while it is a target.
export function pickers(prompt, own, tap) {
  if (prompt?.owner !== own) return {};
  const open = (options) => options.filter((one) => !one.blocked);
  const chosen = prompt.kind === "choice" && !prompt.several ? open(prompt.options) : [];
  return Object.fromEntries([
    ...chosen.map(({ id }) => [id, () => tap({ kind: "chosen", ids: [id] })]),
    ...(prompt.selectors ?? []).flatMap(({ key, options }) =>
      open(options).map(({ id }) => [id, () => tap({ kind: "select", selector: key, option: id })]),
    ),
  ]);
}

function reveal({ target }) {
  if (target.open) target.scrollIntoView({ block: "start", behavior: "smooth" });
}

function waiting(prompt, step, name) {
  if (!prompt && step.stakes) {
    const onclick = () => document.getElementById("choices").scrollIntoView({ behavior: "smooth" });
    return el("button.option", { onclick }, icon("thumb-up-outline"), el("span", el("strong", word("to_choices")), el("small", word("last_word"))));
  }
  const who = name ? word("turn_of", { name }) : word("laptop");
  return el("div.waiting", icon(name ? "timer-sand" : "laptop"), el("span", el("b", who), line("small", prompt?.title ?? step.label)));
}

function asking(prompt, cards, hasBoard, tap) {
  const edge = prompt.edge ? word(prompt.edge > 0 ? "advantage" : "disadvantage") : "";
  return [
    el("div.heading", el("h2", text(prompt.title)), line("b.chance", prompt.chance)),
    line("small", [prompt.lines, text(prompt.lines).includes(edge) ? "" : edge, prompt.kind === "roll" ? "" : prompt.hint]),
    INPUTS[prompt.kind](prompt, tap, { cards, hasBoard }),
  ];
}

function roll(prompt, tap, { cards }) {
  const asCard = (key, { id, blocked }) => blocked || cards.some(({ card }) => card.selects?.[0] === key && card.selects[1] === id);
  const selectors = prompt.selectors
    .filter(({ key, options }) => options.length > 1 && !options.every((one) => asCard(key, one)))
    .map(({ key, label, options, selected }) =>
      picker(text(label), options, selected, (option) => tap({ kind: "select", selector: key, option })),
    );
  return [el("div.selectors", selectors), rollInput(prompt, tap)];
}

function choice({ options, preselected, several, on_board }, tap, { hasBoard }) {
  const about = (one) => el("span", el("strong", text(one.label)), line("small", one.blocked || one.hint));
  if (several) {
    const boxes = options.map((one) => el("input", { type: "checkbox", value: one.id, checked: preselected.includes(one.id), disabled: !!one.blocked }));
    const confirm = () => tap({ kind: "chosen", ids: boxes.filter((box) => box.checked).map((box) => box.value) });
    return [options.map((one, index) => el("label.option", boxes[index], about(one))), el("button.primary", { onclick: confirm }, word("send"))];
  }
  const onMap = on_board && hasBoard;
  return [
    onMap && el("small", word("on_map")),
    options
      .filter((one) => !onMap || preselected.includes(one.id))
      .map((one) => {
        const attributes = { disabled: !!one.blocked, onclick: () => tap({ kind: "chosen", ids: [one.id] }) };
        return el(`button.option.${preselected.includes(one.id) ? "primary" : ""}`, attributes, about(one));
      }),
  ];
}

function amount(prompt, tap) {
  const range = `${text(prompt.minimum)}–${text(prompt.maximum)}`;
  const field = numberField({ min: prompt.minimum, max: prompt.maximum, value: prompt.default, required: true, "aria-label": text(prompt.title) });
  return form([field, el("small", range)], () => tap({ kind: "numbers", values: [field.valueAsNumber] }));
}

function freeText(prompt, tap) {
  const field = el("input", { type: "text", enterkeyhint: "send", "aria-label": text(prompt.title), placeholder: word("answer") });
  return [line("small", prompt.placeholder), form(field, () => tap({ kind: "typed", text: field.value }))];
}

function stepButton(step, tap, looks = "") {
  const attributes = { disabled: !!step.blocked, onclick: () => tap({ kind: "step", place: step.place }) };
  return el(`button.option.${looks}`, attributes, icon(step.icon), el("span", el("strong", text(step.label)), line("small", step.blocked || step.hint)));
}

function stepCard({ card, blocked, place, icon: emblem }, prompt, tap) {
  const [key, option] = card.selects ?? [];
  const selector = prompt?.selectors?.find((one) => one.key === key && one.options.some(({ id, blocked }) => id === option && !blocked));
  const onclick = () => tap(selector ? { kind: "select", selector: key, option } : { kind: "step", place });
  return el(
    "button.ability",
    { onclick, "aria-disabled": `${!selector && !!blocked}`, "aria-pressed": selector && `${selector.selected === option}` },
    el("strong", icon(emblem), text(card.title)),
    el("small", text([card.effect, card.note]), card.marks.map(([mark, figure]) => el("span.mark", icon(mark), text(figure)))),
  );
}

function grouped(steps, tap) {
  const groups = new Map([["", []]]);
  for (const step of steps) groups.set(text(step.group), [...(groups.get(text(step.group)) ?? []), step]);
  return [...groups].map(([name, members]) => [line("h3", name), members.map((step) => stepButton(step, tap))]);
}
