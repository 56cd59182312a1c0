// What a patient can press in answer to the latest reply.

import { button, h } from "./dom.js";
import { say } from "./setup.js";

/** The names that are ticked under `parent`. */
export const ticked = (parent) =>
  [...parent.querySelectorAll("input:checked:enabled")].map((box) => box.value);

export function chips(buttons, send) {
  // The next question arrives between the clicks of a double click, and the second would answer it.
  const chip = ({ title, payload }) =>
    button({ class: "chip", onclick: ({ detail: clicks }) => clicks > 1 || send(payload) }, title);
  return buttons.length > 0 && h("div", { class: "chips fleeting" }, buttons.map(chip));
}

export function severalChoices(card, send) {
  const answer = () => send(ticked(group).join(say("choices.separator")));
  const done = button({ class: "primary", disabled: true, onclick: answer }, say("choices.done"));
  const others = chips(card.buttons, send);
  const choice = (name) => h("label", {}, h("input", { type: "checkbox", value: name }), name);
  const onchange = () => {
    done.disabled = ticked(group).length === 0;
    // "None of these" would throw away a danger sign that is ticked.
    for (const other of others.children ?? []) other.disabled = !done.disabled;
  };
  const group = h(
    "fieldset",
    { class: "choices", onchange },
    h("legend", {}, say("choices.hint")),
    card.choices.map(choice),
    h("div", { class: "answers fleeting" }, others, done),
  );
  return group;
}

/** Once the patient has spoken again, a reply's controls would answer the wrong question. */
export function retire(parent) {
  for (const control of parent.querySelectorAll(".fleeting")) control.remove();
  for (const group of parent.querySelectorAll("fieldset")) group.disabled = true;
}
