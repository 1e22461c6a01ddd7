// What the page knows, as the server last told it.

export const state = {
  locale: "en-US",
  words: {},
  directory: { users: [], roles: [], channels: [] },
  commands: [],
};

/** A text of the page as a list of pieces, so that its gaps can be filled with elements. */
export function sentence(key, gaps = {}) {
  return state.words[key].split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? gaps[piece] : piece));
}

export const word = (key, gaps) => sentence(key, gaps).join("");

/** `kind` is "users", "roles" or "channels". */
export const find = (kind, id) => state.directory[kind].find((each) => each.id === id);

export const nameOf = (kind, id) => find(kind, id)?.name ?? word("unknown");

/** A command or a group of commands as the reader sees it, from its default name. */
export function commandName(key) {
  const command = state.commands.find((each) => `${each.key} `.startsWith(`${key} `));
  return command ? command.name.split(" ", key.split(" ").length).join(" ") : key;
}

/** Without case or accents, to compare what people type. */
export const fold = (text) => String(text).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** The parts of the page call on each other by name: "open", "command", "modal", "notice" and "acted". */
const events = new EventTarget();
export const emit = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));
export const on = (name, listener) => events.addEventListener(name, (event) => listener(event.detail));
