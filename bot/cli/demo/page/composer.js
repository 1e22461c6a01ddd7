// The bar at the bottom: a line of text, which turns into a command with a field for each option.

import { act, request } from "./connection.js";
import { byId, fill, h, icon } from "./dom.js";
import { Mistake } from "./fields.js";
import { OptionField } from "./option.js";
import { commandName, emit, fold, on, state, word } from "./state.js";
import { hideSuggestions, matching, suggest, suggestionKey } from "./suggestions.js";

const [form, line, bar] = ["composer", "line", "command"].map(byId);
const TYPING_PAUSE_MS = 120;
let command = null;
let fields = [];
// Counts the lists asked for, so that a late answer never replaces a newer one.
let asked = 0;

const offered = () => state.commands.filter((each) => each.offered);

function closeList() {
  asked += 1;
  hideSuggestions();
}

function setCommand(chosen, itsFields = []) {
  [command, fields] = [chosen, itsFields];
  line.value = "";
  line.hidden = Boolean(chosen);
  bar.hidden = !chosen;
  const chip =
    chosen &&
    h(
      "button.chip",
      { type: "button", title: word("cancel"), onclick: cancel },
      `/${chosen.name}`,
      icon("close"),
    );
  fill(
    bar,
    chip,
    fields.map((field) => field.element),
  );
  closeList();
}

function cancel() {
  setCommand(null);
  emit("notice", "");
  line.focus();
}

function begin(chosen, rest = "") {
  setCommand(
    chosen,
    chosen.options.map((option) => new OptionField(option)),
  );
  for (const field of fields) {
    field.input.addEventListener("focus", () => offerValues(field));
    field.input.addEventListener("input", () => type(field, field.input.value));
  }
  if (fields.length) type(fields[0], rest);
  else byId("send").focus();
}

/** As in Discord, `name:` moves on to that option, so a whole command can be typed or pasted. */
function type(field, text) {
  for (const found of text.matchAll(/(?:^|\s)([^\s:]+):/g)) {
    const next = fields.find(({ option }) => [option.name, option.key].map(fold).includes(fold(found[1])));
    if (!next) continue;
    field.text = text.slice(0, found.index);
    return type(next, text.slice(found.index + found[0].length));
  }
  field.text = text;
  if (document.activeElement === field.input) offerValues(field);
  else field.input.focus();
}

async function offerValues(field) {
  const { option } = field;
  const turn = ++asked;
  const onPick = (entry) => {
    field.pick(entry);
    closeList();
    fields.find((each) => each.option.required && !each.text)?.input.focus();
  };
  const ready = !field.isPicked && Boolean(field.text || option.required);
  const list = { title: [h("strong", {}, option.name), " ", option.description], ready, onPick };
  if (field.entries) return suggest({ ...list, entries: field.matches, note: word("no-match") });
  if (!option.autocomplete) return suggest(list);
  suggest({ ...list, note: word("loading") });
  if (field.text) await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  const values = await valuesSoFar(field);
  if (turn !== asked) return;
  const text = field.isPicked ? "" : field.text;
  const { choices, failure } = await request("suggest", {
    command: command.key,
    option: option.key,
    text,
    values,
  });
  if (turn === asked) suggest({ ...list, entries: choices, note: word(failure ?? "no-suggestion") });
}

/** The other options, as far as they are valid: suggestions may depend on them. */
async function valuesSoFar(focused) {
  const others = fields.filter((field) => field !== focused && !field.file);
  const values = await Promise.all(others.map((field) => field.read().catch(() => undefined)));
  return Object.fromEntries(others.map((field, index) => [field.option.key, values[index]]));
}

/** The command that the line names in full, in the reader's language or by default, and what follows it. */
function named(text) {
  const words = text.slice(1).split(" ");
  for (const field of ["name", "key"]) {
    for (const each of offered()) {
      const count = each[field].split(" ").length;
      if (fold(words.slice(0, count).join(" ")) === fold(each[field])) return [each, words.slice(count)];
    }
  }
  return [];
}

function offerCommands() {
  if (!line.value.startsWith("/")) return closeList();
  const [found, rest] = named(line.value);
  if (found?.options.length && rest.length) return begin(found, rest.join(" "));
  const entries = offered().map((each) => ({
    label: each.name,
    alias: each.key,
    description: each.description,
    sign: "/",
    each,
  }));
  // A command that is typed out and has nothing to fill in goes at the first Enter.
  const ready = !found || found.options.some((option) => option.required);
  const note = found ? word("no-options", { name: `/${found.name}` }) : word("no-command");
  suggest({
    entries: matching(entries, line.value.slice(1)),
    note,
    ready,
    onPick: ({ each }) => begin(each),
  });
}

async function sendLine() {
  const text = line.value.trim();
  if (!text) return;
  if (!text.startsWith("/")) {
    line.value = "";
    if (!(await act("say", { text }))) line.value ||= text;
    return;
  }
  const [found, rest] = named(text);
  if (!found) return emit("notice", word("no-command"));
  if (rest.length) return emit("notice", word("no-options", { name: `/${found.name}` }));
  begin(found);
  await sendCommand();
}

async function sendCommand() {
  const [sent, sentFields, values] = [command, fields, {}];
  for (const field of fields) {
    try {
      values[field.option.key] = await field.read();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      field.input.focus();
      return emit("notice", error.message);
    }
  }
  cancel();
  const worked = await act("command", { command: sent.key, values });
  // What was typed is given back, to be tried again.
  if (!worked && !command && !line.value) setCommand(sent, sentFields);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  (command ? sendCommand : sendLine)();
});
form.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  const atStart = command && fields.every((field) => !field.text);
  if (event.key === "Escape" || (event.key === "Backspace" && atStart)) cancel();
  else if (!suggestionKey(event)) return;
  event.preventDefault();
});
form.addEventListener("focusout", (event) => form.contains(event.relatedTarget) || closeList());
form.addEventListener("input", () => emit("notice", ""));
line.addEventListener("input", offerCommands);
line.addEventListener("focus", offerCommands);
byId("send").append(icon("send"));

on("command", (key) => {
  const found = offered().find((each) => each.key === key);
  if (found) return begin(found);
  // A group of commands, or one that is not offered here.
  cancel();
  line.value = `/${commandName(key)}`;
  offerCommands();
});
