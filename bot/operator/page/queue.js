// Extracted triples, each with its evidence and with what the graph already says.

import { button, h } from "../widget/dom.js";
import { latest } from "./api.js";
import { clinicianField, decide, news } from "./deciding.js";
import { editFact } from "./editor.js";
import { afterTyping, empty, factButton, field, heading } from "./parts.js";
import { pager, redraw, select, tag, triple } from "./parts.js";
import { number, relationName, relations, say, spelledOut } from "./words.js";

const LEAST_PERCENTS = [50, 70, 90];

/** Kept while the reviewer looks something up in another section. */
const wanted = { text: "", relation: "", least_confidence: 0, order: "confidence", page: 0 };

export function queueSection(signal) {
  const fetchPage = latest("queue");
  const list = h("div");
  const signature = clinicianField();
  const clinician = () => signature.querySelector("input").value;
  const count = h("span", { class: "hint" });
  const all = h("input", { type: "checkbox", onchange: selectAll });
  let rows = [];

  const chosen = () => rows.filter(({ box }) => box.checked);
  const safe = () => rows.filter(({ item }) => !item.against.length);
  const rule = (action, facts) =>
    decide(
      facts.map((about) => ({ action, about })),
      { clinician: clinician() },
    );

  const bulk = ["approve", "reject"].map((action) =>
    button(
      {
        class: action === "approve" ? "button main" : "button",
        onclick() {
          all.focus();
          rule(
            action,
            chosen().map(({ item }) => item.fact),
          );
        },
      },
      say(`${action}.selected`),
    ),
  );

  function selectAll() {
    for (const { box } of all.checked ? safe() : rows) box.checked = all.checked;
    recount();
  }

  function recount() {
    const selected = chosen().length;
    count.textContent = say("queue.selected", { count: selected });
    all.checked = selected > 0 && safe().every(({ box }) => box.checked);
    all.indeterminate = selected > 0 && !all.checked;
    for (const control of bulk) control.disabled = !selected;
  }

  function row(item, index, ticked) {
    const { fact } = item;
    const key = `item-${index}`;
    const box = h("input", {
      type: "checkbox",
      checked: ticked.has(JSON.stringify(fact)),
      "aria-label": say("queue.select", { fact: spelledOut(fact) }),
      "data-key": key,
      onchange: recount,
    });
    // The keyboard moves to the box, or a held Enter would decide the next item unseen.
    const now = (action) => () => {
      box.focus();
      rule(action, [fact]);
    };
    const edit = () => {
      box.focus();
      const words = { title: say("edit.title"), confirm: say("edit.confirm") };
      const decision = { action: "approve", about: fact };
      editFact({ ...words, clinician: clinician() }, decision, fact, evidence(item.evidence[0]));
    };
    const actions = [
      factButton("approve", fact, key, now("approve"), "main"),
      factButton("edit", fact, key, edit),
      factButton("reject", fact, key, now("reject")),
    ];
    return { item, box, element: card(item, box, actions) };
  }

  async function show(page = wanted.page) {
    const { items, ...position } = await fetchPage({ ...wanted, page });
    const ticked = new Set(chosen().map(({ item }) => JSON.stringify(item.fact)));
    const isFiltered = wanted.text || wanted.relation || wanted.least_confidence > 0;
    const nothing = isFiltered
      ? empty(say("queue.no_match"))
      : empty(say("queue.empty"), h("p", {}, say("queue.empty.hint")));
    wanted.page = position.page;
    rows = items.map((item, index) => row(item, index, ticked));
    const cards = rows.map(({ element }) => element);
    redraw(list, rows.length ? h("ul", { class: "cards" }, cards) : nothing, pager(position, show));
    recount();
  }

  news.addEventListener("decided", () => show(), { signal });
  recount();
  show();
  const everything = h("label", { class: "check" }, all, say("queue.select_all"));
  return [
    heading(say("tab.queue"), say("queue.hint")),
    filters(() => show(0)),
    h("div", { class: "bulk card" }, everything, count, signature, bulk),
    list,
  ];
}

function filters(show) {
  const apply = () => {
    Object.assign(wanted, Object.fromEntries(new FormData(form)));
    show();
  };
  const choice = (name, label, options) =>
    field(say(label), select({ name, onchange: apply }, options, String(wanted[name])));
  const text = { name: "text", type: "search", value: wanted.text, maxlength: 200 };
  const lists = [...relations.values()].filter(({ objects }) => objects.some((t) => t !== "text"));
  const form = h(
    "form",
    { class: "filters", "aria-label": say("queue.filter"), onsubmit: (e) => e.preventDefault() },
    field(say("queue.text"), h("input", { ...text, oninput: afterTyping(apply) })),
    choice("relation", "queue.relation", [
      ["", say("queue.relation.any")],
      ...lists.map(({ id }) => [id, relationName(id)]),
    ]),
    choice("least_confidence", "queue.confidence", [
      ["0", say("queue.confidence.any")],
      ...LEAST_PERCENTS.map((n) => [
        String(n / 100),
        say("queue.confidence.least", { percent: n }),
      ]),
    ]),
    choice("order", "queue.order", [
      ["confidence", say("queue.order.confidence")],
      ["count", say("queue.order.count")],
    ]),
  );
  return form;
}

function card(item, box, actions) {
  const marks = [
    tag(say("queue.score", { percent: Math.floor(item.confidence * 100) })),
    tag(say("queue.count", { count: number(item.count) })),
    item.is_known && tag(say("queue.known"), "reviewed"),
    ...item.new_names.map((name) => tag(say("queue.new_name", { name }), "caution")),
  ];
  return h(
    "li",
    { class: "card item" },
    h("div", { class: "lead" }, box, triple(item.fact), h("span", { class: "chips" }, marks)),
    h("div", { class: "actions" }, actions),
    h("div", { class: "proof" }, item.against.map(conflict), item.evidence.map(evidence)),
    beside(item),
  );
}

const conflict = ({ fact: { subject, object, level, why } }) =>
  h(
    "p",
    { class: "alarm" },
    say("queue.against", {
      drug: subject.name,
      disease: object.name,
      verdict: say(`level.${level || "avoid"}`),
      why,
    }),
  );

function beside({ fact, beside: knowns, beside_total: total }) {
  const { name: subject } = (knowns[0]?.fact ?? fact).subject;
  const rest = total - knowns.length;
  return h(
    "div",
    { class: "beside" },
    h(
      "p",
      { class: "title" },
      say("queue.beside", { subject, relation: relationName(fact.relation) }),
    ),
    h(
      "p",
      { class: "chips" },
      knowns.map((known) =>
        h("span", { class: "tag", title: known.source }, known.fact.object.name),
      ),
      rest > 0 && say("graph.more", { count: rest }),
      !total && say("queue.beside.none"),
    ),
  );
}

/** Spans count characters, as Python does, and may overlap. */
function evidence({ sentence, spans, document: place }) {
  const letters = [...sentence];
  const cuts = [...new Set([0, letters.length, ...Object.values(spans).flat()])]
    .filter((cut) => cut !== null)
    .sort((a, b) => a - b);
  const pieces = cuts.slice(1).map((end, index) => {
    const start = cuts[index];
    const part = ["object", "subject"].find((p) => spans[p]?.[0] <= start && end <= spans[p][1]);
    const text = letters.slice(start, end).join("");
    return part ? h("mark", { class: `of-${part}` }, text) : text;
  });
  const note = [place, !spans.subject && say("queue.topic")].filter(Boolean).join(" · ");
  return h("blockquote", {}, h("p", {}, pieces), h("p", { class: "hint" }, note));
}
