// The form that starts a game: reading its fields, and explaining a bad one beside it.

import { $ } from "./dom.js";

/** A field that cannot be used. */
class FieldError extends Error {
  /** @param {string} selector @param {string} message */
  constructor(selector, message) {
    super(message);
    this.selector = selector;
  }
}

/** @param {string} selector */
export function textIn(selector) {
  return String($(selector).val() ?? "");
}

/**
 * The whole number in a field, within its `min` and `max`. Only for use under `onSubmit`.
 * @param {string} selector
 * @param {number} [blank] What an empty field means; without this it must be filled in.
 */
export function numberIn(selector, blank) {
  const field = $(selector);
  const text = textIn(selector).trim();
  // A number field that holds letters reports itself as empty.
  if (text === "" && blank !== undefined && !field.prop("validity").badInput) return blank;
  const [low, high] = [Number(field.attr("min")), Number(field.attr("max"))];
  if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
  const name = $(`label[for=${field.attr("id")}]`).text();
  throw new FieldError(selector, `${name} must be a whole number from ${low} to ${high}.`);
}

/** Say what is wrong with the form, and go to the field. @param {string} selector @param {string} message */
export function explain(selector, message) {
  $("#form-error").text(message);
  $(selector).parents("details").prop("open", true);
  $(selector).attr({ "aria-invalid": "true", "aria-errormessage": "form-error" }).trigger("focus");
}

/**
 * Run `submit` on a click of `button`, or on Enter in its form. The browser turns that Enter into
 * a click, which works in a sandboxed frame where a submit event would not.
 * @param {string} button
 * @param {() => void} submit
 */
export function onSubmit(button, submit) {
  $(button).on("click", (event) => {
    event.preventDefault();
    $("#form-error").empty();
    $("[aria-invalid]").removeAttr("aria-invalid aria-errormessage");
    try {
      submit();
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      explain(error.selector, error.message);
    }
  });
}

/** Hand each file chosen in a file field to `open`. @param {string} selector @param {(file: File) => void} open */
export function onFile(selector, open) {
  $(selector).on("change", () => {
    const file = $(selector).prop("files")[0];
    // Emptied so that the same file, once mended, can be chosen again.
    $(selector).val("");
    if (file) open(file);
  });
}
