// The list above the composer: commands, or the values of an option.

import { byId, fill, h } from "./dom.js";
import { entryRow } from "./menu.js";
import { fold } from "./state.js";

const panel = byId("suggestions");
let rows = [];
let active = -1;

// The field being typed in keeps the keyboard.
panel.addEventListener("mousedown", (event) => event.preventDefault());

/** `note` stands in for an empty list. With `ready`, Enter takes the first entry. */
export function suggest({ title, entries = [], note, ready, onPick }) {
  rows = entries.map((entry) => entryRow(entry, { tabindex: -1, onclick: () => onPick(entry) }));
  const content = rows.length ? h("div.entries", { role: "listbox" }, rows) : note && h("p.note", {}, note);
  fill(panel, title && h("p.title", {}, title), content);
  panel.hidden = !panel.children.length;
  highlight(ready && rows.length ? 0 : -1);
}

export const hideSuggestions = () => suggest({});

function highlight(index) {
  active = index;
  rows.forEach((row, each) => row.classList.toggle("active", each === index));
  rows[index]?.scrollIntoView({ block: "nearest" });
}

/** Return whether the list has used the key. */
export function suggestionKey({ key, shiftKey }) {
  if (!rows.length) return false;
  if (key === "ArrowDown") highlight((active + 1) % rows.length);
  else if (key === "ArrowUp") highlight((active < 1 ? rows.length : active) - 1);
  else if (["Enter", "Tab"].includes(key) && !shiftKey && active >= 0) rows[active].click();
  else return false;
  return true;
}

/** The entries that hold every word typed: an exact match first, then those that begin with it. */
export function matching(entries, typed) {
  const text = fold(typed);
  const names = (entry) => [entry.label, entry.alias ?? ""].map(fold);
  const tests = [
    (name) => name === text,
    (name) => name.startsWith(text),
    (name) => text.split(/\s+/).every((word) => name.includes(word)),
  ];
  return text
    ? [...new Set(tests.flatMap((test) => entries.filter((entry) => names(entry).some(test))))]
    : entries;
}
