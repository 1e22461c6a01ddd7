// The list of messages, and where it is scrolled to.

import { request } from "./connection.js";
import { byId } from "./dom.js";
import { continues, messageElement } from "./message.js";
import { on } from "./state.js";

const [view, list, older, latest] = ["timeline", "messages", "older", "latest"].map(byId);
const NEAR_END = 40;
// By id, each message's data and element.
const shown = new Map();
let ids = [];
// The person's last action, until its answer has been brought into view.
let acted = null;
let following = true;

const atEnd = () => view.scrollHeight - view.scrollTop - view.clientHeight < NEAR_END;

export function toEnd() {
  following = true;
  latest.hidden = true;
  view.scrollTop = view.scrollHeight;
}

export function toMessage(id) {
  const { element } = shown.get(id);
  element.scrollIntoView({ block: "start" });
  element.classList.add("found");
  following = atEnd();
}

/** Names in the messages depend on who reads them. */
export function redraw() {
  for (const { message } of shown.values()) draw(message);
}

function draw(message) {
  const [element, old] = [messageElement(message), shown.get(message.id)?.element];
  const focused = old?.contains(document.activeElement);
  element.classList.toggle("continued", Boolean(old?.classList.contains("continued")));
  old?.replaceWith(element);
  shown.set(message.id, { message, element });
  // The keyboard goes on from the same message.
  if (focused) Object.assign(element, { tabIndex: -1 }).focus({ preventScroll: true });
}

export function update(timeline, messages = []) {
  const [lastBefore, wasAtEnd] = [ids.at(-1), following || atEnd()];
  messages.forEach(draw);
  if (timeline) arrange(timeline);
  const arrived = ids.length > 0 && (!lastBefore || BigInt(ids.at(-1)) > BigInt(lastBefore));
  const edited = acted?.message !== ids.at(-1) && messages.some(({ id }) => id === acted?.message);
  if (arrived && acted) {
    acted = null;
    toEnd();
  } else if (edited && !arrived) {
    shown.get(acted.message).element.scrollIntoView({ block: "nearest" });
    following = atEnd();
  } else if (wasAtEnd) {
    toEnd();
  } else if (arrived) {
    latest.hidden = false;
  }
}

function arrange(timeline) {
  ids = timeline.ids;
  for (const [id, { element }] of shown) {
    if (ids.includes(id)) continue;
    element.remove();
    shown.delete(id);
  }
  ids.forEach((id, index) => {
    const { message, element } = shown.get(id);
    element.classList.toggle("continued", continues(message, shown.get(ids[index - 1])?.message));
    if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
  });
  older.hidden = !timeline.older;
  byId("empty").hidden = ids.length > 0;
}

on("acted", (action) => (acted = ["open", "dismiss"].includes(action.kind) ? null : action));
// Whoever scrolls by hand has stopped waiting for an answer.
for (const name of ["wheel", "touchmove"])
  view.addEventListener(name, () => (acted = null), { passive: true });
view.addEventListener("scroll", () => {
  following = atEnd();
  if (following) latest.hidden = true;
});
const keepEnd = new ResizeObserver(() => following && toEnd());
[view, list].forEach((element) => keepEnd.observe(element));
latest.addEventListener("click", toEnd);
older.addEventListener("click", async () => {
  const first = list.firstElementChild;
  await request("older");
  first.scrollIntoView({ block: "center" });
});
