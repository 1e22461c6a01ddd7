// One message, in Discord's order: text, attachments, embeds, controls.

import { attachments } from "./attachments.js";
import { attached, component, embed } from "./components.js";
import { act } from "./connection.js";
import { h, icon } from "./dom.js";
import { channelMention, commandMention, markdown, timeText } from "./markdown.js";
import { find, nameOf, sentence, state, word } from "./state.js";

const [EPHEMERAL, LOADING, SILENT, LAYOUT] = [1 << 6, 1 << 7, 1 << 12, 1 << 15];
const SYSTEM_WORDS = {
  1: "member-added",
  2: "member-removed",
  4: "renamed",
  6: "pinned",
  18: "thread-started",
};
const GROUP_MS = 7 * 60_000;

const standsAlone = (message) => message.flags & EPHEMERAL || message.type in SYSTEM_WORDS;

/** Whether a message goes under the heading of the one before it. */
export function continues(message, before) {
  if (!before || before.components.length || message.used || standsAlone(message) || standsAlone(before))
    return false;
  const alike = message.author === before.author && (message.flags & SILENT) === (before.flags & SILENT);
  return alike && Date.parse(message.time) - Date.parse(before.time) < GROUP_MS;
}

export function messageElement(message) {
  const element = h(
    "article.message",
    { "data-id": message.id },
    (message.type in SYSTEM_WORDS ? system : ordinary)(message),
  );
  element.classList.toggle("pings", message.pingsViewer);
  element.classList.toggle("private", Boolean(message.flags & EPHEMERAL));
  return element;
}

const person = (id) => h("strong", {}, nameOf("users", id));

function system({ type, author, about, content }) {
  const what =
    type === 18 ? channelMention(about.channel) : about?.user ? person(about.user) : h("strong", {}, content);
  return h(
    "p.system",
    {},
    icon("thread"),
    h("span", {}, sentence(SYSTEM_WORDS[type], { name: person(author), what })),
  );
}

function ordinary(message) {
  const { used, flags, id } = message;
  const dismiss = h("button.dismiss", { onclick: () => act("dismiss", { message: id }) }, word("dismiss"));
  return [
    used &&
      h("p.used", {}, sentence("used", { name: person(used.user), what: commandMention(used.command) })),
    heading(message),
    flags & LOADING
      ? h("p.thinking", {}, word("thinking", { name: nameOf("users", message.author) }))
      : body(message),
    flags & EPHEMERAL && h("p.only-you", {}, icon("eye"), word("private"), " · ", dismiss),
  ];
}

function heading({ author, time, flags }) {
  const user = find("users", author);
  const seat = state.directory.users.indexOf(user);
  return h(
    "header",
    {},
    user?.bot
      ? h("img.avatar", { src: "logo.svg", alt: "" })
      : h(`span.avatar.seat-${seat}`, {}, user?.name[0]),
    person(author),
    user?.bot && h("span.app", {}, word("app")),
    h("small", {}, timeText(Date.parse(time) / 1000, "t")),
    flags & SILENT && h("span.silent", { title: word("silent") }, icon("silent")),
  );
}

function body(message) {
  const components = message.components.map((item) => component(message, item));
  if (message.flags & LAYOUT) return h("div.layout", {}, components);
  const embedded = message.embeds.flatMap(({ image, thumbnail }) => [
    attached(message, image),
    attached(message, thumbnail),
  ]);
  return [
    message.content && markdown(message.content),
    attachments(message.attachments.filter((file) => !embedded.includes(file))),
    message.embeds.map((data) => embed(message, data)),
    components.length && h("div.controls", {}, components),
  ];
}
