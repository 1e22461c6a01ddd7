// The forms that the bot opens.

import { request } from "./connection.js";
import { h, showDialog } from "./dom.js";
import { checkLength, filePicker, Mistake } from "./fields.js";
import { markdown } from "./markdown.js";
import { selectMenu } from "./menu.js";
import { emit, word } from "./state.js";

const [ROW, TEXT_INPUT, TEXT, FILES, RADIOS, CHECKBOXES, CHECKBOX] = [1, 4, 10, 19, 21, 22, 23];
const PARAGRAPH = 2;

export function showModal(modal) {
  const parts = modal.components.map((node) =>
    node.type === TEXT ? { element: markdown(node.content) } : field(node),
  );
  const mistake = h("p.mistake", { role: "alert" });
  const submit = h("button.button.primary", {}, word("submit"));
  const onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await send(parts.filter((part) => part.read));
      dialog.close();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      mistake.textContent = error.message;
      submit.disabled = false;
    }
  };
  const cancel = h(
    "button.button.secondary",
    { type: "button", onclick: () => dialog.close() },
    word("cancel"),
  );
  const form = h(
    "form",
    { novalidate: true, onsubmit },
    h("h2", {}, modal.title),
    h(
      "div.modal-fields",
      {},
      parts.map((part) => part.element),
    ),
    mistake,
    h("footer", {}, cancel, submit),
  );
  const dialog = h("dialog.modal", { "aria-label": modal.title }, form);
  showDialog(dialog, { closesOutside: false });
}

async function send(fields) {
  const values = {};
  for (const { id, read } of fields) values[id] = await read();
  emit("acted", { kind: "submit" });
  const { failure } = await request("submit", { values });
  if (failure) throw new Mistake(failure);
}

/** A label around a control or, in the older form, a row with one text input. */
function field(node) {
  const item = node.type === ROW ? node.components[0] : node.component;
  const name = node.label ?? item.label;
  const required = item.type !== CHECKBOX && item.required !== false;
  const { element, read } = control(item, name, node.description);
  const checked = async () => {
    const value = await read();
    if (required && !value?.length) throw new Mistake("needed", { name });
    if (Array.isArray(value) && value.length) checkCount(name, value.length, item);
    return value;
  };
  const legend = h("legend", {}, name, !required && h("small", {}, ` (${word("optional")})`));
  const heading = item.type !== CHECKBOX && [legend, node.description && h("small", {}, node.description)];
  return { id: item.custom_id, element: h("fieldset", {}, heading, element), read: checked };
}

function checkCount(name, count, item) {
  const [min, max] = [
    item.min_values ?? 1,
    item.max_values ?? (item.type === CHECKBOXES ? item.options.length : 1),
  ];
  if (count < min || count > max) throw new Mistake("wrong-count", { name, min, max });
}

function control(item, name, description) {
  switch (item.type) {
    case TEXT_INPUT:
      return textInput(item, name);
    case FILES:
      return filePicker(name, item.max_values > 1);
    case RADIOS:
      return boxes("radio", item, item.options, (values) => values[0] ?? null);
    case CHECKBOXES:
      return boxes("checkbox", item, item.options, (values) => values);
    case CHECKBOX:
      return boxes(
        "checkbox",
        item,
        [{ label: name, description, default: item.default }],
        (values) => values.length > 0,
      );
    default:
      return menu(item);
  }
}

function textInput(item, name) {
  const properties = { placeholder: item.placeholder, "aria-label": name };
  const element = h(item.style === PARAGRAPH ? "textarea" : "input", properties);
  element.value = item.value ?? "";
  const read = () => {
    if (element.value) checkLength(name, element.value, item);
    return element.value;
  };
  return { element, read };
}

function boxes(type, item, options, valueOf) {
  const inputs = options.map((option) =>
    h("input", { type, name: item.custom_id, value: option.value, checked: option.default }),
  );
  const element = options.map(({ label, description }, index) =>
    h("label.box", {}, inputs[index], h("span", {}, label, description && h("small", {}, description))),
  );
  return {
    element,
    read: () => valueOf(inputs.filter((input) => input.checked).map((input) => input.value)),
  };
}

function menu(item) {
  let chosen;
  const element = selectMenu(item, (values) => (chosen = values), { keeps: true });
  return { element, read: () => chosen };
}
