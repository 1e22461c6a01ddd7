// Building elements. Text only ever goes in as text nodes, so nobody's words can become HTML.

/** `h("p.note", {title}, "text", child)`. Properties that begin with `on` are listeners. */
export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  fill(element, children);
  return element;
}

/** Replace an element's children, leaving out those that are absent. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

export const byId = (id) => document.getElementById(id);

const ICONS = {
  channel: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  close: "m6 6 12 12M18 6 6 18",
  direct: "M4 5h16v11H10l-4 4v-4H4z",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  eye: "M2 12q10-13 20 0-10 13-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  link: "M10 6H5v13h13v-5M14 4h6v6M20 4l-9 9",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  menu: "M4 6h16M4 12h16M4 18h16",
  send: "m4 4 17 8-17 8 3-8zM7 12h7",
  silent: "M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10 20h4M4 4l16 17",
  thread: "M6 4v8a4 4 0 0 0 4 4h9m-4-4 4 4-4 4",
};

export function icon(name) {
  const make = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [svg, path] = [make("svg"), make("path")];
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add("icon");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

/** Show a dialog over the page. It is removed when it closes, which a tap outside it also does. */
export function showDialog(dialog, { closesOutside = true } = {}) {
  dialog.addEventListener("close", () => dialog.remove());
  if (closesOutside) dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
}
