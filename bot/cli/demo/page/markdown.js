// Discord's markdown. It is not CommonMark: every line break counts, and a quote ends with its line.

import { h } from "./dom.js";
import { commandName, emit, find, nameOf, state, word } from "./state.js";

const FENCE = /(?<!\\)```(?:[\w+-]*\n)?([^]+?)\n?```\n?/;
const HEADING = /^(#{1,3}) +(\S.*)/;
const SUBTEXT = /^-# +(\S.*)/;
const ITEM = /^( *)(?:[-*]|(\d+)\.) +(\S.*)/;
const QUOTE = /^> /;
const DISCORD_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/;

export function markdown(text) {
  const [before, quoted] = text.split(/^>>> ([^]*)/m);
  const blocks = (part) =>
    part
      .split(FENCE)
      .map((piece, index) => (index % 2 ? h("pre", {}, piece) : lineBlocks(piece.split("\n"))));
  return h("div.markdown", {}, blocks(before), quoted && h("blockquote", {}, blocks(quoted)));
}

function lineBlocks(lines, inQuote = false) {
  const isQuote = (line) => !inQuote && QUOTE.test(line);
  const isText = (line) => line.trim() && !isQuote(line) && !HEADING.test(line) && !ITEM.test(line);
  const blocks = [];
  while (lines.length) {
    const heading = lines[0].match(HEADING);
    if (heading) {
      lines.shift();
      blocks.push(h(`h${heading[1].length + 1}`, {}, inline(heading[2])));
    } else if (isQuote(lines[0])) {
      const quoted = takeWhile(lines, isQuote).map((line) => line.slice(2));
      blocks.push(h("blockquote", {}, lineBlocks(quoted, true)));
    } else if (ITEM.test(lines[0])) {
      blocks.push(list(takeWhile(lines, (line) => ITEM.test(line)).map((line) => line.match(ITEM))));
    } else if (isText(lines[0])) {
      blocks.push(paragraph(takeWhile(lines, isText)));
    } else {
      lines.shift();
    }
  }
  return blocks;
}

/** Remove the leading items that pass a test, and return them. */
function takeWhile(items, test) {
  const end = items.findIndex((item) => !test(item));
  return items.splice(0, end < 0 ? items.length : end);
}

function paragraph(lines) {
  const parts = [];
  while (lines.length) {
    const plain = takeWhile(lines, (line) => !SUBTEXT.test(line));
    parts.push(
      plain.length ? inline(plain.join("\n")) : h("small", {}, inline(lines.shift().match(SUBTEXT)[1])),
    );
  }
  return h("p", {}, parts);
}

function list(items) {
  const [, indent, start] = items[0];
  const element = h(start ? "ol" : "ul", { start });
  while (items.length) {
    const text = items.shift()[3];
    const nested = takeWhile(items, (item) => item[1].length > indent.length);
    element.append(h("li", {}, inline(text), nested.length && list(nested)));
  }
  return element;
}

const wrap = (tag) => (text) => h(tag, {}, inline(text));

// Tried in this order at each place. A rule's function gets the groups of its match.
const RULES = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(``?)([^]*?[^`])\1(?!`)/y, (_, code) => h("code", {}, code)],
  [/<a?:(\w+):(\d+)>/y, (name, id) => emoji({ name, id })],
  [/<@!?(\d+)>/y, (id) => h("span.mention", {}, `@${nameOf("users", id)}`)],
  [/<@&(\d+)>/y, (id) => h("span.mention", {}, `@${nameOf("roles", id)}`)],
  [/(@everyone|@here)/y, (text) => h("span.mention", {}, text)],
  [/<#(\d+)>/y, (id) => channelMention(id)],
  [/<\/([^:<>\n]+):\d+>/y, (key) => commandMention(key)],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (seconds, style) => timestamp(seconds, style)],
  [/\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y, (text, url) => link("a", url, inline(text))],
  [/<(https?:\/\/[^\s<>]+)>/y, bareLink],
  [/(https?:\/\/[^\s<]*[^\s<.,:;!?"')\]*_])/y, bareLink],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\[^]|[^\\*])+?)(?<=\S)\*(?!\*)/y, wrap("em")],
  [/(?<![\p{L}\p{N}])_((?:\\[^]|[^\\_])+?)_(?![\p{L}\p{N}])/uy, wrap("em")],
  [/~~((?:\\[^]|[^\\])+?)~~/y, wrap("s")],
  [/\|\|((?:\\[^]|[^\\])+?)\|\|/y, spoiler],
  [/(\p{RGI_Emoji})/vy, (name) => emoji({ name })],
  [/([^])/uy, (character) => character],
];

export function inline(text) {
  const nodes = [];
  for (let at = 0; at < text.length;) {
    for (const [pattern, make] of RULES) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      const node = make(...match.slice(1));
      if (typeof node === "string" && typeof nodes.at(-1) === "string") nodes.push(nodes.pop() + node);
      else nodes.push(node);
      at += match[0].length;
      break;
    }
  }
  return nodes;
}

/** A Unicode emoji, or one of the application's. Discord shows the name of one that it cannot find. */
export function emoji({ name, id }) {
  if (!id) return h("span.emoji", {}, name);
  const onerror = ({ target }) => target.replaceWith(target.alt);
  return h("img.emoji", { src: `files/emojis/${id}.png`, alt: `:${name}:`, onerror });
}

/** A link to a channel or a message stays in the page. Only web addresses lead out of it. */
export function link(selector, url, ...children) {
  const [, channel, message] = url.match(DISCORD_LINK) ?? [];
  if (channel) return jump(selector, { channel, message }, children);
  const href = /^https?:\/\//.test(url) && url;
  return h(selector, { href, title: url, target: "_blank", rel: "noreferrer" }, children);
}

function jump(selector, place, children) {
  const onclick = (event) => {
    event.preventDefault();
    emit("open", place);
  };
  return h(selector, { href: "#", onclick }, children);
}

function bareLink(url) {
  const [, channel, message] = url.match(DISCORD_LINK) ?? [];
  return channel ? channelMention(channel, message) : link("a", url, url);
}

export function channelMention(channel, message) {
  const name = find("channels", channel)?.name ?? word("hidden-channel");
  return jump("a.mention", { channel, message }, [`#${name}`, message && ` › ${word("message-link")}`]);
}

export function commandMention(key) {
  const onclick = (event) => {
    event.preventDefault();
    emit("command", key);
  };
  return h("a.mention", { href: "#", onclick }, `/${commandName(key)}`);
}

function spoiler(text) {
  const onclick = ({ currentTarget }) => currentTarget.classList.add("shown");
  return h("button.spoiler", { title: word("spoiler"), onclick }, h("span", {}, inline(text)));
}

const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { day: "2-digit", month: "2-digit", year: "numeric" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };
const formats = new Map();

export function timeText(seconds, style) {
  if (style === "R") return relative(seconds - Date.now() / 1000);
  if (!formats.has(style)) formats.set(style, new Intl.DateTimeFormat(state.locale, TIME_STYLES[style]));
  return formats.get(style).format(seconds * 1000);
}

function relative(seconds) {
  // Just under a day reads "in 1 day", not "in 24 hours".
  const [unit, length] = Object.entries(UNITS).find(([, each]) => Math.abs(seconds) >= each * 0.98) ?? [
    "second",
    1,
  ];
  return new Intl.RelativeTimeFormat(state.locale).format(Math.round(seconds / length), unit);
}

function timestamp(seconds, style = "f") {
  const properties = { title: timeText(seconds, "F"), "data-relative": style === "R" && seconds };
  return h("time", properties, timeText(seconds, style));
}

setInterval(() => {
  for (const time of document.querySelectorAll("[data-relative]"))
    time.textContent = timeText(time.dataset.relative, "R");
}, 10_000);
