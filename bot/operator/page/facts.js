// A name's facts by relation, each with its source and what may be done to it.

import { button, h } from "../widget/dom.js";
import { session } from "./api.js";
import { clinicianField, confirmIn, news, noteField } from "./deciding.js";
import { editFact } from "./editor.js";
import { factButton, nodeLink, qualifiers, tag, triple } from "./parts.js";
import { isWarning, relationName, relations, say } from "./words.js";

const MOST_AT_ONCE = 200;

/** Facts that were decided on here, and that the index doesn't reflect yet. */
const waiting = new Set();
const identity = ({ subject, relation, object, under_age }) =>
  JSON.stringify([subject, relation, object, under_age]);

news.addEventListener("decided", ({ detail }) => {
  for (const { action, about } of detail) {
    if (action === "undo") waiting.clear();
    else if (["correct", "withdraw", "review"].includes(action)) waiting.add(identity(about));
  }
});
news.addEventListener("published", ({ detail }) => detail.publishing === "done" && waiting.clear());

/** In the relation table's order. `other` gives the far end of a fact. */
export function grouped({ own, pointing }) {
  const side = (facts, isOwn) =>
    [...relations.keys()].map((relation) => ({
      key: isOwn ? relation : `${relation}-of`,
      label: isOwn ? relationName(relation) : pointingLabel(relation),
      isOwn,
      other: ({ fact }) => (isOwn ? fact.object : fact.subject),
      facts: facts.filter(({ fact }) => fact.relation === relation),
    }));
  return [...side(own, true), ...side(pointing, false)].filter(({ facts }) => facts.length);
}

const pointingLabel = (id) =>
  id === "is_a"
    ? say("graph.pointing.is_a")
    : say("graph.pointing", { relation: relationName(id) });

export const factGroups = (groups) =>
  groups.map(({ key, label, facts, other }) => {
    const open = facts
      .filter(({ fact, reviewer }) => !reviewer && !waiting.has(identity(fact)))
      .slice(0, MOST_AT_ONCE);
    const all = { class: "link", "data-key": `${key}-0|all`, onclick: () => review(open) };
    return h(
      "div",
      { class: "card group" },
      h(
        "div",
        { class: "title" },
        h("h3", {}, label),
        open.length > 1 && button(all, say("review.all", { count: open.length })),
      ),
      h(
        "ul",
        {},
        facts.map((known, index) => factRow(known, other(known), `${key}-${index}`)),
      ),
    );
  });

function factRow(known, other, key) {
  const { fact, source, kind, reviewer } = known;
  const actions = waiting.has(identity(fact))
    ? [tag(say("graph.waiting"), "caution")]
    : [
        !reviewer && factButton("review", fact, key, () => review([known]), "quiet"),
        factButton("correct", fact, key, () => correct(fact), "quiet"),
        factButton("withdraw", fact, key, () => withdraw(fact), "quiet danger"),
      ];
  return h(
    "li",
    { tabindex: -1, "data-key": key },
    h("div", { class: "said" }, nodeLink(other), qualifiers(fact)),
    h(
      "div",
      { class: "origin" },
      tag(say(`kind.${kind}`), kind),
      reviewer && tag(say("reviewed_by", { clinician: reviewer }), "reviewed"),
      h("span", {}, source),
    ),
    h("div", { class: "actions" }, actions),
  );
}

const quoted = (facts) =>
  h(
    "ul",
    { class: "quoted" },
    facts.map((fact) => h("li", {}, triple(fact))),
  );

function review(knowns) {
  const facts = knowns.map(({ fact }) => fact);
  confirmIn(
    {
      title: say("review.title"),
      confirm: say("review.confirm"),
      decisions: () => facts.map((about) => ({ action: "review", about })),
    },
    quoted(facts),
    h("p", { class: "hint" }, say("review.hint")),
    clinicianField({ required: true, value: session.get().clinician }),
  );
}

function correct(fact) {
  const words = { title: say("correct.title"), confirm: say("correct.confirm") };
  editFact(words, { action: "correct", about: fact }, fact);
}

function withdraw(fact) {
  const risk = isWarning(fact.relation) ? "warning" : fact.relation === "is_a" && "is_a";
  confirmIn(
    {
      title: say("withdraw.title"),
      confirm: say("withdraw.confirm"),
      tone: "grave",
      decisions: () => [{ action: "withdraw", about: fact }],
    },
    quoted([fact]),
    risk && h("p", { class: "alarm" }, say(`withdraw.${risk}`)),
    h("p", { class: "hint" }, say("withdraw.hint")),
    noteField(),
  );
}
