// Every decision, newest first, and the way to undo one.

import { button, h } from "../widget/dom.js";
import { latest } from "./api.js";
import { decide, news } from "./deciding.js";
import { afterTyping, empty, factButton, field, heading } from "./parts.js";
import { pager, redraw, tag, triple } from "./parts.js";
import { say, when } from "./words.js";

const TONES = { approve: "decisions", add: "decisions", review: "reviewed", withdraw: "avoid" };

export function historySection(signal, text = "") {
  const fetchPage = latest("history");
  const list = h("div");
  const oninput = afterTyping(() => show(0));
  const input = h("input", { type: "search", value: text, maxlength: 200, oninput });
  let current = 0;

  async function show(page = current) {
    const { items, ...position } = await fetchPage({ page, text: input.value });
    current = position.page;
    redraw(
      list,
      items.length ? h("ul", { class: "card log" }, items.map(entry)) : empty(say("history.empty")),
      pager(position, show),
    );
  }

  news.addEventListener("decided", () => show(), { signal });
  show();
  return [
    heading(say("tab.history"), say("history.hint")),
    h("div", { class: "filters" }, field(say("history.text"), input)),
    list,
  ];
}

function entry({ id, at, by, action, about, adds, clinician, note, undone }) {
  const undo = () => decide([{ action: "undo", target: id }]);
  const isChanged = about && adds && JSON.stringify(about) !== JSON.stringify(adds);
  const fact = about ?? adds;
  const control = fact
    ? factButton("undo", fact, id, undo, "quiet")
    : button({ class: "button quiet", "data-key": `${id}|undo`, onclick: undo }, say("undo"));
  const details = [
    when(at),
    by,
    note,
    undone && say("history.undone", { by: undone.by, at: when(undone.at) }),
  ];
  return h(
    "li",
    { class: undone ? "undone" : "", tabindex: -1, "data-key": id },
    tag(say(`action.${action}`), undone ? "" : TONES[action]),
    h(
      "div",
      {},
      h(
        "div",
        { class: "lead" },
        fact ? triple(fact) : say("history.report"),
        ...(isChanged ? [h("b", {}, say("history.becomes")), triple(adds)] : []),
        clinician && tag(say("reviewed_by", { clinician }), "reviewed"),
      ),
      h("p", { class: "hint" }, details.filter(Boolean).join(" · ")),
    ),
    !undone && control,
  );
}
