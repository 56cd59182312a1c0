// Send decisions, ask first where that is wise, and say how it went.

import { button, h, icon } from "../widget/dom.js";
import { ask, session } from "./api.js";
import { field, focusKey, redraw } from "./parts.js";
import { say } from "./words.js";

/** Fires `decided` with the decisions that were taken, and `published` once they are in force. */
export const news = new EventTarget();

export const notice = h("div", { class: "toast", role: "status" });

export function tell(text, { tone = "", undoes = [] } = {}) {
  const undo = () => decide(undoes.map((target) => ({ action: "undo", target })));
  const close = { class: "close", "aria-label": say("close"), onclick: () => redraw(notice) };
  redraw(
    notice,
    h(
      "div",
      { class: tone },
      h("span", {}, text),
      undoes.length > 0 && button({ class: "link", onclick: undo }, say("undo")),
      button(close, icon("close")),
    ),
  );
}

/** Returns why nothing was decided, if nothing was; and tells of it too, unless `quiet`. */
export async function decide(decisions, { quiet = false, ...signed } = {}) {
  const { results } = await ask("decide", { by: session.get().name, ...signed, decisions });
  const ids = results.map(({ id }) => id).filter(Boolean);
  const refused = results.filter(({ fault }) => fault);
  const cause = refused.length ? say(`fault.${refused[0].fault}`) : "";
  const { action } = decisions[0];
  if (ids.length) {
    const done = say(action === "undo" ? "undone" : `${action}.done`, { count: ids.length });
    const rest = cause && say("fault.some", { count: refused.length, cause });
    tell(done + rest, { tone: cause && "problem", undoes: action === "undo" ? [] : ids });
  } else if (quiet) {
    return cause;
  } else {
    tell(cause, { tone: "problem" });
  }
  const detail = decisions.filter((_, index) => results[index].id);
  news.dispatchEvent(new CustomEvent("decided", { detail }));
  return ids.length ? "" : cause;
}

export const clinicianField = ({ required = false, value = "" } = {}) =>
  field(
    say(required ? "field.clinician" : "field.clinician.optional"),
    h("input", {
      name: "clinician",
      required,
      value,
      maxlength: 30,
      placeholder: say("field.clinician.example"),
    }),
  );

export const noteField = () =>
  field(say("field.note"), h("input", { name: "note", maxlength: 200 }));

/** A dialog that stays open, with the cause, until `decisions(values)` are taken or it is left. */
export function confirmIn({ title, confirm, tone = "main", decisions }, ...content) {
  const opener = document.activeElement.dataset.key ?? "";
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = h("button", { class: `button ${tone}` }, confirm);

  async function onsubmit(event) {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.target));
    const { clinician = "", note = "" } = values;
    submit.disabled = true;
    problem.textContent = await decide(decisions(values), { quiet: true, clinician, note }).catch(
      (error) => say("failed", { cause: error.message }),
    );
    submit.disabled = false;
    if (problem.textContent) return submit.focus();
    if (clinician) session.set({ clinician });
    dialog.close();
  }

  function onclose() {
    dialog.remove();
    focusKey(opener, opener.split("|")[0], "top");
  }

  const cancel = button({ class: "button", onclick: () => dialog.close() }, say("cancel"));
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose },
    h(
      "form",
      { onsubmit, autocomplete: "off" },
      h("h2", {}, title),
      ...content,
      problem,
      h("div", { class: "buttons" }, cancel, submit),
    ),
  );
  document.getElementById("app").append(dialog);
  dialog.showModal();
}
