// Builds elements. Text only ever becomes a text node, so nothing that a player typed can be markup.

let words = {};

export function useWords(catalogue) {
  words = catalogue;
}

export function word(name, values = {}) {
  return (words[name] ?? "").replace(/\{(\w+)\}/g, (_, key) => text(values[key]));
}

// A value of the view: words, a number, or a list of those.
export function text(value) {
  if (Array.isArray(value)) return value.map(text).filter(Boolean).join(" · ");
  return typeof value === "number" ? String(value).replace("-", "−") : (value ?? "");
}

// el("p.muted", {onclick, "aria-label": …}, …children). Children that are false, null or "" are left out.
export function el(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes.filter(Boolean));
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") for (const rule of Object.entries(value)) made.style.setProperty(...rule);
    else if (name.startsWith("on")) made[name] = value;
    else if (value !== false && value != null) made.setAttribute(name, value === true ? "" : value);
  }
  return fill(made, content);
}

export function fill(parent, content) {
  parent.replaceChildren(...[content].flat(Infinity).filter(Boolean));
  return parent;
}

// A line of text, or nothing if it is empty.
export function line(selector, value) {
  return text(value) && el(selector, text(value));
}

export function icon(name) {
  const stencil = `url("/emblem/${encodeURIComponent(name)}")`;
  const kind = name?.startsWith("drawing:") ? "drawn" : "";
  return name && el(`i.icon.${kind}`, { style: { "--stencil": stencil }, "aria-hidden": "true" });
}

export function portrait({ picture, drawing, icon: name }) {
  const image = picture && el("img", { src: `/picture/${encodeURIComponent(picture)}`, alt: "" });
  return el("span.portrait", image || icon(drawing ? `drawing:${drawing}` : name || "account"));
}

// A native list, which a phone opens under the thumb.
export function picker(label, options, selected, pick) {
  const listed = options.map((one) =>
    el("option", { value: one.id, selected: one.id === selected, disabled: !!one.blocked }, text([one.label, one.blocked])),
  );
  const list = el("select", { onchange: () => pick(list.value) }, listed);
  return el("label.picker", el("small", label), list);
}
