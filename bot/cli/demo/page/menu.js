// Select menus of every kind, in messages and in modals.

import { fill, h, icon, showDialog } from "./dom.js";
import { emoji } from "./markdown.js";
import { state, word } from "./state.js";

const ENTITY_KINDS = { 5: ["users"], 6: ["roles"], 7: ["users", "roles"], 8: ["channels"] };
const DIRECT = 1;

/** Users, roles or channels as the entries of a list. */
export function entities(kinds, channelTypes) {
  const fits = ({ type }) => type !== DIRECT && (!channelTypes?.length || channelTypes.includes(type));
  return kinds.flatMap((kind) =>
    state.directory[kind]
      .filter((each) => kind !== "channels" || fits(each))
      .map(({ id, name }) => ({ label: name, sign: kind === "channels" ? "#" : "@", value: { id } })),
  );
}

function entriesOf(select) {
  if (select.options) return select.options;
  const chosen = (select.default_values ?? []).map(({ id }) => id);
  const entries = entities(ENTITY_KINDS[select.type], select.channel_types);
  return entries.map((entry) => ({ ...entry, default: chosen.includes(entry.value.id) }));
}

/** One line of a list, here or among the suggestions for a command. */
export function entryRow(entry, properties) {
  const text = h(
    "span",
    {},
    h("span.label", {}, entry.label),
    entry.description && h("small", {}, entry.description),
  );
  const mark = entry.emoji ? emoji(entry.emoji) : entry.sign && h("span.sign", {}, entry.sign);
  return h("button.entry", { type: "button", role: "option", ...properties }, mark, text);
}

/**
 * `onChoose` gets the values chosen. In a message the menu then forgets them, so that the same entry
 * can be chosen again; in a modal it `keeps` them.
 */
export function selectMenu(select, onChoose, { keeps = false } = {}) {
  const title = select.placeholder || word("choose");
  const trigger = h("button.select", {
    type: "button",
    disabled: select.disabled,
    "aria-haspopup": "listbox",
    "data-control": select.custom_id,
  });
  let chosen;
  const show = (entries) => {
    chosen = entries;
    const labels = entries.map((entry, index) => [
      index > 0 && ", ",
      entry.emoji && [emoji(entry.emoji), " "],
      entry.label,
    ]);
    fill(trigger, h("span", {}, entries.length ? labels : title));
    trigger.classList.toggle("chosen", entries.length > 0);
  };
  const choose = (entries) => {
    if (keeps) show(entries);
    onChoose(
      entries.map((entry) => entry.value),
      trigger,
    );
  };
  const defaults = entriesOf(select).filter((entry) => entry.default);
  (keeps ? choose : show)(defaults);
  trigger.addEventListener("click", () => openList(trigger, title, select, chosen, choose));
  return trigger;
}

/** The list is a dialog of its own, so nothing that happens in the channel closes or hides it. */
function openList(trigger, title, select, chosen, choose) {
  const { min_values: min = 1, max_values: max = 1 } = select;
  const entries = entriesOf(select);
  const isChosen = (entry) =>
    chosen.some(({ value }) => JSON.stringify(value) === JSON.stringify(entry.value));
  const ticked = new Set(entries.filter(isChosen));
  const several = max > 1 || min === 0;
  const finish = (picked) => {
    dialog.close();
    choose(picked);
  };
  const tick = (entry) => {
    if (!ticked.delete(entry)) {
      if (max === 1) ticked.clear();
      ticked.add(entry);
    }
    refresh();
  };
  const rows = entries.map((entry) =>
    entryRow(entry, { onclick: () => (several ? tick(entry) : finish([entry])) }),
  );
  const done = h("button.button.primary", { onclick: () => finish([...ticked]) }, word("done"));
  const refresh = () => {
    rows.forEach((row, index) => row.setAttribute("aria-selected", ticked.has(entries[index])));
    done.disabled = ticked.size < min || ticked.size > max;
  };
  const onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    rows.at((rows.indexOf(document.activeElement) + step) % rows.length).focus();
  };
  const close = h(
    "button.icon-button",
    { "aria-label": word("close"), onclick: () => dialog.close() },
    icon("close"),
  );
  const dialog = h(
    "dialog.menu",
    { "aria-label": title, onkeydown },
    h("header", {}, h("strong", {}, title), close),
    h("div.entries", { role: "listbox", "aria-multiselectable": String(several) }, rows),
    several && h("footer", {}, h("small", {}, word("how-many", { min, max })), done),
  );
  refresh();
  place(dialog, trigger.getBoundingClientRect());
  showDialog(dialog);
  rows[0]?.focus();
}

/** On a desktop, on whichever side of its menu has more room. On a phone, the style sheet decides. */
function place(dialog, box) {
  const [above, below] = [box.top, innerHeight - box.bottom];
  const sides = below > above ? { top: box.bottom + 4 } : { bottom: innerHeight - box.top + 4 };
  const sizes = { ...sides, left: box.left, width: box.width, room: Math.max(above, below) - 16 };
  for (const [name, pixels] of Object.entries(sizes)) dialog.style.setProperty(`--${name}`, `${pixels}px`);
}
