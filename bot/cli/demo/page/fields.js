// What commands and modals have in common: reading files, and saying what is wrong with a value.

import { fill, h } from "./dom.js";
import { word } from "./state.js";

const LARGEST_FILE = 10 * 2 ** 20;

/** Thrown by a field that cannot be sent as it is. */
export class Mistake extends Error {
  constructor(key, gaps) {
    super(word(key, gaps));
  }
}

export function checkLength(name, text, { min_length: min, max_length: max }) {
  const { length } = [...text];
  if (min != null && length < min) throw new Mistake("too-short", { name, min });
  if (max != null && length > max) throw new Mistake("too-long", { name, max });
}

/** A button in the page's language, where a file input would speak the browser's. */
export function filePicker(name, multiple = false) {
  const input = h("input", { type: "file", hidden: true, multiple });
  const button = h(
    "button.button.secondary",
    { type: "button", onclick: () => input.click() },
    word("choose-file"),
  );
  input.addEventListener("change", () => {
    fill(button, [...input.files].map((file) => file.name).join(", ") || word("choose-file"));
  });
  const read = () => {
    const files = [...input.files];
    if (files.reduce((sum, file) => sum + file.size, 0) > LARGEST_FILE)
      throw new Mistake("too-large", { name });
    return Promise.all(files.map(encode));
  };
  return { element: h("span.file-picker", {}, button, input), button, read };
}

function encode(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Mistake("needed", { name: file.name }));
    reader.readAsDataURL(file);
  });
}
