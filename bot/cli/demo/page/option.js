// The field for one option of a slash command.

import { h } from "./dom.js";
import { checkLength, filePicker, Mistake } from "./fields.js";
import { entities } from "./menu.js";
import { fold, word } from "./state.js";
import { matching } from "./suggestions.js";

const [STRING, INTEGER, BOOLEAN, FILE] = [3, 4, 5, 11];
const ENTITY_KINDS = { 6: ["users"], 7: ["channels"], 8: ["roles"], 9: ["users", "roles"] };

export class OptionField {
  #picked = null;

  constructor(option) {
    this.option = option;
    this.file = option.type === FILE ? filePicker(option.name) : null;
    this.input =
      this.file?.button ??
      h("input", { role: "combobox", "aria-controls": "suggestions", autocapitalize: "off" });
    const selector = option.required ? "label.option.required" : "label.option";
    this.element = h(
      selector,
      { "data-option": option.key },
      h("span", {}, option.name),
      this.file?.element ?? this.input,
    );
    this.text = "";
  }

  get text() {
    return this.input.value.trim();
  }

  set text(text) {
    if (this.file) return;
    if (this.input.value !== text) this.input.value = text;
    this.input.style.width = `${text.length + 1}ch`;
  }

  pick(entry) {
    this.#picked = entry;
    this.text = entry.label;
  }

  get isPicked() {
    return this.#picked?.label.trim() === this.text;
  }

  /** The values to choose among, or null if the option takes what is typed. */
  get entries() {
    const { type, choices, channel_types } = this.option;
    if (choices.length) return choices.map((choice) => ({ ...choice, alias: choice.value }));
    if (type === BOOLEAN)
      return [true, false].map((value) => ({ label: word(value ? "yes" : "no"), value, alias: value }));
    return type in ENTITY_KINDS ? entities(ENTITY_KINDS[type], channel_types) : null;
  }

  get matches() {
    return matching(this.entries, this.isPicked ? "" : this.text.replace(/^[@#]/, ""));
  }

  /** The value to send, or undefined if there is none. Throws a Mistake. */
  async read() {
    const value = this.file ? (await this.file.read())[0] : this.#typed();
    if (value === undefined && this.option.required) throw new Mistake("needed", { name: this.option.name });
    return value;
  }

  #typed() {
    const { text, option } = this;
    if (!text) return undefined;
    if (this.isPicked) return this.#picked.value;
    if (this.entries) return this.#listed();
    if (option.type !== STRING) return this.#number();
    checkLength(option.name, text, option);
    return text;
  }

  #listed() {
    const [first, ...others] = this.matches;
    const exact = first && [first.label, first.alias].map(fold).includes(fold(this.text));
    if (!first || (others.length && !exact)) throw new Mistake("not-listed", { name: this.option.name });
    return first.value;
  }

  #number() {
    const { name, type, min_value: min, max_value: max } = this.option;
    const value = Number(this.text.replace(",", "."));
    if (type === INTEGER && !Number.isSafeInteger(value)) throw new Mistake("not-whole", { name });
    if (!Number.isFinite(value)) throw new Mistake("not-number", { name });
    if (min != null && value < min) throw new Mistake("too-low", { name, min });
    if (max != null && value > max) throw new Mistake("too-high", { name, max });
    return value;
  }
}
