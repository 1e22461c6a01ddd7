// What a message holds besides its text: embeds, buttons, menus, and the layouts of Components V2.

import { fileCard, picture, pictures } from "./attachments.js";
import { act } from "./connection.js";
import { h, icon } from "./dom.js";
import { emoji, inline, link, markdown, timeText } from "./markdown.js";
import { selectMenu } from "./menu.js";

const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger", 5: "secondary" };

/** The attachment that an embed or a layout refers to. Pictures from the web are not fetched. */
export function attached(message, media) {
  return message.attachments.find((file) => [file.url, `attachment://${file.filename}`].includes(media?.url));
}

export function component(message, item) {
  const inner = () => item.components.map((child) => component(message, child));
  const files = (entries) =>
    entries.map((entry) => attached(message, entry.media ?? entry.file)).filter(Boolean);
  switch (item.type) {
    case 1:
      return h("div.row", {}, inner());
    case 2:
      return button(message, item);
    case 9:
      return h("div.section", {}, h("div", {}, inner()), component(message, item.accessory));
    case 10:
      return markdown(item.content);
    case 11:
      return h("div.thumbnail", {}, files([item]).map(picture));
    case 12:
      return pictures(files(item.items));
    case 13:
      return files([item]).map(fileCard);
    case 14:
      return h(item.divider === false ? "hr.blank" : "hr");
    case 17:
      return card("div.card.container", item.accent_color, inner());
    default:
      return selectMenu(item, (chosen, trigger) => use(trigger, "select", message, item, { chosen }));
  }
}

function button(message, item) {
  const classes = `.button.${BUTTON_STYLES[item.style]}`;
  const face = [
    item.emoji && emoji(item.emoji),
    item.label && h("span.label", {}, item.label),
    item.url && icon("link"),
  ];
  if (item.url && !item.disabled) return link(`a${classes}`, item.url, face);
  const onclick = ({ currentTarget }) => use(currentTarget, "click", message, item);
  return h(`button${classes}`, { disabled: item.disabled, "data-control": item.custom_id, onclick }, face);
}

async function use(element, kind, message, item, details = {}) {
  if (element.classList.contains("waiting")) return;
  element.classList.add("waiting");
  await act(kind, { message: message.id, control: item.custom_id, ...details });
  element.classList.remove("waiting");
}

function card(selector, colour, ...children) {
  const element = h(selector, {}, children);
  if (colour != null) element.style.borderLeftColor = `#${colour.toString(16).padStart(6, "0")}`;
  return element;
}

export function embed(message, data) {
  const [image, thumbnail] = [data.image, data.thumbnail].map((media) => attached(message, media));
  const title = data.title && inline(data.title);
  const field = ({ name, value, inline: beside }) =>
    h(beside ? "div.beside" : "div", {}, h("strong", {}, inline(name)), markdown(value));
  const footer = [
    data.footer?.text,
    data.timestamp && timeText(Date.parse(data.timestamp) / 1000, "f"),
  ].filter(Boolean);
  return card(
    "div.card.embed",
    data.color,
    thumbnail && h("div.thumbnail", {}, picture(thumbnail)),
    data.author && h("strong", {}, data.author.name),
    title && h("strong.title", {}, data.url ? link("a", data.url, title) : title),
    data.description && markdown(data.description),
    data.fields?.length && h("div.fields", {}, data.fields.map(field)),
    image && picture(image),
    footer.length && h("small", {}, footer.join(" • ")),
  );
}
