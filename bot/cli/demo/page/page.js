// Starts the page, and hands the server's news to its parts.

import { showDirectory } from "./channels.js";
import "./composer.js";
import { act, connect, request } from "./connection.js";
import { byId } from "./dom.js";
import { showModal } from "./modal.js";
import { emit, on, state, word } from "./state.js";
import { redraw, toEnd, toMessage, update } from "./timeline.js";

const notice = byId("notice");

function translate() {
  document.documentElement.lang = state.locale;
  document.title = word("title");
  for (const element of document.querySelectorAll("[data-word]"))
    element.textContent = word(element.dataset.word);
  for (const element of document.querySelectorAll("[data-label]"))
    element.ariaLabel = word(element.dataset.label);
  byId("line").placeholder = word("write");
}

const channelNames = () => state.directory.channels.map(({ id, name }) => id + name).join();

function onNews({ locale, words, directory, commands, timeline, messages }) {
  if (words) {
    Object.assign(state, { locale, words });
    translate();
  }
  if (commands) state.commands = commands;
  if (directory) {
    const before = channelNames();
    state.directory = directory;
    showDirectory();
    if (channelNames() !== before) redraw();
  }
  if (timeline || messages) update(timeline, messages);
}

/** A reload, or a connection that comes back, finds the same player in the same channel. */
async function onOpen() {
  emit("notice", "");
  await request("open", JSON.parse(sessionStorage.getItem(location.pathname)) ?? {});
  toEnd();
  document.body.dataset.ready = "";
}

on("open", async (place) => {
  const opened = await act("open", place);
  const { viewer: player, channel } = state.directory;
  sessionStorage.setItem(location.pathname, JSON.stringify({ player, channel }));
  if (opened) place.message ? toMessage(place.message) : toEnd();
});
on("modal", showModal);
on("notice", (text) => Object.assign(notice, { textContent: text, hidden: !text }));
notice.addEventListener("click", () => emit("notice", ""));

connect(onOpen, onNews, () => state.words.stopped && emit("notice", word("stopped")));
