// Pictures, at Discord's sizes and enlarged, and files to download.

import { h, icon, showDialog } from "./dom.js";
import { state, word } from "./state.js";

// The pictures in each row of a mosaic, by their number. Three are one beside two: see message.css.
const MOSAICS = {
  2: [2],
  3: [3],
  4: [2, 2],
  5: [2, 3],
  6: [3, 3],
  7: [1, 3, 3],
  8: [2, 3, 3],
  9: [3, 3, 3],
  10: [1, 3, 3, 3],
};

export function attachments(files) {
  const others = files.filter((file) => !file.width);
  return [pictures(files.filter((file) => file.width)), others.map(fileCard)];
}

export function pictures(files) {
  if (files.length < 2) return files.map(picture);
  const rest = files.map(picture);
  const rows = MOSAICS[files.length].map((count) =>
    h(`div.mosaic-row.of-${count}`, {}, rest.splice(0, count)),
  );
  return h(`div.mosaic.of-${files.length}`, {}, rows);
}

export function picture(file) {
  const image = h("img", { loading: "lazy", src: file.path, alt: file.description ?? file.filename });
  const element = h("button.picture", { title: word("enlarge"), onclick: () => enlarge(file) }, image);
  element.style.setProperty("--width", `${file.width}px`);
  element.style.setProperty("--ratio", file.width / file.height);
  return element;
}

export function fileCard(file) {
  const size = new Intl.NumberFormat(state.locale, {
    style: "unit",
    unit: "kilobyte",
    maximumFractionDigits: 1,
  });
  const text = h(
    "span",
    {},
    h("span.name", {}, file.filename),
    h("small", {}, size.format(file.size / 1000)),
  );
  return download("a.file", file, icon("file"), text, icon("download"));
}

function download(selector, file, ...children) {
  return h(selector, { href: file.path, download: file.filename, title: word("download") }, children);
}

/** The whole picture; a tap on it goes to full size around that point, and back. */
function enlarge(file) {
  const image = h("img", { src: file.path, alt: file.description ?? file.filename });
  const view = h("div.zoom-view", {}, image);
  view.addEventListener("click", (event) => {
    if (event.target !== image) return dialog.close();
    const [x, y] = [event.offsetX / image.width, event.offsetY / image.height];
    view.classList.toggle("full");
    view.scrollTo(x * image.width - view.clientWidth / 2, y * image.height - view.clientHeight / 2);
  });
  const close = h(
    "button.icon-button",
    { "aria-label": word("close"), onclick: () => dialog.close() },
    icon("close"),
  );
  const tools = h("header", {}, download("a.button", file, icon("download"), word("download")), close);
  const dialog = h("dialog.zoom", {}, tools, view);
  showDialog(dialog);
}
