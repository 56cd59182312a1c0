// The pieces that every section is made of.

import { button, h } from "../widget/dom.js";
import { isWarning, number, relationName, say, spelledOut } from "./words.js";

const TYPING_PAUSE_MS = 200;

export const addressOf = ({ type, name }, relation = "") =>
  `#graph/${type}/${encodeURIComponent(name)}${relation && `/${relation}`}`;

export const nodeLink = (node, relation = "") =>
  node.type === "text"
    ? h("span", { class: "prose" }, node.name)
    : h("a", { class: "node", "data-type": node.type, href: addressOf(node, relation) }, node.name);

export const tag = (text, tone = "") => h("span", { class: `tag ${tone}` }, text);

/** A symptom's frequency, or a warning's verdict, age and reason. */
export const qualifiers = ({ relation, level, under_age: years, why }) => [
  years > 0 && tag(say("under_age", { years })),
  level && tag(say(`level.${level}`), isWarning(relation) ? level : ""),
  why && h("span", { class: "why" }, why),
];

export const triple = (fact) =>
  h(
    "span",
    { class: "triple" },
    nodeLink(fact.subject, fact.relation),
    h("span", { class: "arrow" }, relationName(fact.relation)),
    nodeLink(fact.object),
    qualifiers(fact),
  );

/** A button that says which fact it acts on. A double click must not reach the next row's. */
export const factButton = (phrase, fact, key, act, tone = "") =>
  button(
    {
      class: `button ${tone}`,
      "aria-label": `${say(phrase)}：${spelledOut(fact)}`,
      "data-key": `${key}|${phrase}`,
      onclick: ({ detail }) => detail < 2 && act(),
    },
    say(phrase),
  );

export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/** `options` are [value, text] pairs. */
export const select = (attributes, options, chosen) =>
  h(
    "select",
    attributes,
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );

export function afterTyping(act) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(act, TYPING_PAUSE_MS);
  };
}

export const heading = (title, hint) =>
  h(
    "div",
    { class: "heading" },
    h("h2", { tabindex: -1, "data-key": "top" }, title),
    h("p", {}, hint),
  );

export const empty = (title, ...more) =>
  h("div", { class: "empty" }, h("p", { class: "title" }, title), ...more);

export function pager({ page, pages, total }, show) {
  const step = (phrase, to) =>
    button(
      {
        class: "button",
        disabled: to < 0 || to >= pages,
        "data-key": phrase,
        onclick: () => show(to).then(() => scrollTo(0, 0)),
      },
      say(phrase),
    );
  const position = say("pages.position", { page: page + 1, pages, total: number(total) });
  return (
    total > 0 &&
    h(
      "nav",
      { class: "pager", "aria-label": say("pages") },
      step("pages.previous", page - 1),
      h("span", {}, position),
      step("pages.next", page + 1),
    )
  );
}

/** Focus the first of these `data-key`s that is on the page. */
export function focusKey(...keys) {
  const keyed = (key) => document.querySelector(`[data-key="${CSS.escape(key)}"]:not(:disabled)`);
  keys.map(keyed).find(Boolean)?.focus({ preventScroll: true });
}

/** Replace the children, and leave the keyboard on the same control, or else on its row. */
export function redraw(container, ...children) {
  const focused = container.contains(document.activeElement) && document.activeElement;
  container.replaceChildren(...children.flat().filter(Boolean));
  const key = focused?.dataset?.key ?? "";
  if (focused) focusKey(key, key.split("|")[0], "top");
}
