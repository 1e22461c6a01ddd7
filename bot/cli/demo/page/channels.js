// Around the messages: the list of channels, the name of this one, and the choice of player.

import { byId, fill, h, icon } from "./dom.js";
import { emit, find, state, word } from "./state.js";

const [nav, toggle, players] = ["channels", "show-channels", "player"].map(byId);
const ICONS = { 1: "direct", 11: "thread", 12: "lock" };

const iconOf = (channel) => icon(ICONS[channel.type] ?? "channel");
const badge = (count) => count > 0 && h("span.badge", {}, String(count));

function setOpen(open) {
  document.body.classList.toggle("channels-open", open);
  toggle.setAttribute("aria-expanded", open);
}

function row(channel) {
  const onclick = () => emit("open", { channel: channel.id });
  const properties = { onclick, "aria-current": channel.id === state.directory.channel && "page" };
  const element = h(
    "button.channel",
    properties,
    iconOf(channel),
    h("span.name", {}, channel.name),
    badge(channel.pings),
  );
  element.classList.toggle("thread", channel.type > 10);
  element.classList.toggle("unread", channel.unread);
  element.title = [channel.type === 12 && word("private-thread"), channel.unread && word("unread")]
    .filter(Boolean)
    .join(" · ");
  return element;
}

export function showDirectory() {
  const { channels, channel, users, viewer } = state.directory;
  const section = (title, members) => [h("h2", {}, word(title)), members.map(row)];
  const direct = channels.filter(({ type }) => type === 1);
  fill(
    nav,
    section(
      "channels",
      channels.filter((each) => !direct.includes(each)),
    ),
    section("direct", direct),
  );

  const here = find("channels", channel);
  fill(byId("place-name"), iconOf(here), h("span", {}, here.name));
  fill(toggle, icon("menu"), badge(channels.reduce((sum, each) => sum + each.pings, 0)));
  toggle.classList.toggle(
    "unread",
    channels.some((each) => each.unread),
  );

  // The entries are kept, since replacing them would close the list under the reader's finger.
  users
    .filter((user) => !user.bot)
    .forEach(({ id, name, pings }, index) => {
      const entry = players.options[index] ?? players.appendChild(h("option", { value: id }));
      entry.textContent = pings && id !== viewer ? `${name} (${pings})` : name;
    });
  players.value = viewer;
}

players.addEventListener("change", () => emit("open", { player: players.value }));
document.addEventListener("click", (event) => {
  setOpen(toggle.contains(event.target) && !document.body.classList.contains("channels-open"));
});
