// Answers that patients marked as wrong.

import { button, h } from "../widget/dom.js";
import { latest } from "./api.js";
import { confirmIn, decide, news, noteField } from "./deciding.js";
import { addressOf, empty, field, heading, pager, redraw, select, tag } from "./parts.js";
import { relationName, say, when } from "./words.js";

export function reportsSection(signal) {
  const fetchPage = latest("reports");
  const list = h("div");
  const states = ["open", "resolved"].map((state) => [state, say(`reports.${state}`)]);
  const state = select({ onchange: () => show(0) }, states, "open");
  let current = 0;

  async function show(page = current) {
    const { items, ...position } = await fetchPage({ page, resolved: state.value === "resolved" });
    current = position.page;
    redraw(
      list,
      items.length ? h("ul", { class: "cards" }, items.map(card)) : empty(say("reports.empty")),
      pager(position, show),
    );
  }

  news.addEventListener("decided", () => show(), { signal });
  show();
  return [
    heading(say("tab.reports"), say("reports.hint")),
    h("div", { class: "filters" }, field(say("reports.state"), state)),
    list,
  ];
}

function card({ id, day, count, facts, resolution }, index) {
  const key = `report-${index}`;
  const undo = ({ detail }) => detail < 2 && decide([{ action: "undo", target: resolution.id }]);
  const control = { class: "button", "data-key": `${key}|act` };
  const act = resolution
    ? button({ ...control, onclick: undo }, say("undo"))
    : button({ ...control, onclick: () => resolve(id) }, say("resolve"));
  const dealt = resolution && [resolution.by, when(resolution.at), resolution.note];
  return h(
    "li",
    { class: "card report", tabindex: -1, "data-key": key },
    h(
      "div",
      { class: "lead" },
      tag(say("reports.count", { count }), resolution ? "" : "avoid"),
      h("span", { class: "hint" }, say("reports.day", { day })),
      dealt && tag(dealt.filter(Boolean).join(" · "), "reviewed"),
    ),
    h("div", { class: "actions" }, act),
    h("ul", { class: "shown" }, sections(facts).map(section)),
  );
}

/** The facts as the answer put them: together, where subject, relation and source are the same. */
function sections(facts) {
  const alike = new Map();
  for (const fact of facts) {
    const key = JSON.stringify([fact.subject, fact.relation, fact.source]);
    alike.set(key, [...(alike.get(key) ?? []), fact]);
  }
  return [...alike.values()];
}

function section(facts) {
  const [{ subject, relation, source, node }] = facts;
  return h(
    "li",
    {},
    h(
      "p",
      { class: "lead" },
      h("b", {}, `${subject} · ${relationName(relation)}`),
      node && h("a", { class: "link", href: addressOf(node, relation) }, say("reports.look")),
    ),
    h(
      "p",
      {},
      facts
        .map(({ object }) => object)
        .join("、")
        .replaceAll("。、", "。"),
    ),
    h("p", { class: "hint" }, say("graph.source", { source })),
  );
}

function resolve(target) {
  const decisions = () => [{ action: "resolve", target }];
  confirmIn(
    { title: say("resolve"), confirm: say("resolve"), decisions },
    h("p", { class: "hint" }, say("resolve.hint")),
    noteField(),
  );
}
