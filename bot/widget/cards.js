// Draw a reply. bot/channels/web/cards.py has already given each line its role.

import { chips, severalChoices } from "./choices.js";
import { button, h, icon, spoken } from "./dom.js";
import { factsPicture } from "./facts.js";
import { say } from "./setup.js";

const URGENCY_ICONS = {
  emergency: "alert",
  urgent: "clock",
  routine: "calendar",
  self_care: "home",
};
const SMALL_PRINT = ["source", "notice"];
const LABELLED = ["departments", "section", "handover", "item"];
const LABEL = /^(.{1,24}?：)(.+)$/;
const COPIED_MS = 3000;

export function drawReply(card, send) {
  const { kind, urgency, facts } = card.summary;
  const [lead, ...rest] = card.lines.filter(({ role }) => !SMALL_PRINT.includes(role));
  const smallPrint = (role) => card.lines.filter((line) => line.role === role).map(drawLine);
  const body = h(
    "div",
    { class: "body" },
    lead && drawLine(lead),
    card.calls.map(callLink),
    rest.map((line) => (line.role === "choices" ? severalChoices(card, send) : drawLine(line))),
    card.bookings.map(bookingLink),
    kind === "assessment" && copyButton(card),
    smallPrint("source"),
    kind === "answer" && facts.length > 0 && evidence(facts, send),
  );
  return h(
    "div",
    { class: "reply", tabindex: -1 },
    spoken(say("bot")),
    h(
      "div",
      { class: "card", "data-kind": kind, "data-urgency": urgency ?? false },
      heading(card),
      body,
    ),
    card.choices.length === 0 && chips(card.buttons, send),
    smallPrint("notice"),
  );
}

function heading({ summary: { kind, urgency } }) {
  if (!urgency) return null;
  const title = h("h3", {}, say(`heading.${urgency}`));
  const caveat = kind === "assessment" && h("p", {}, say("assessment"));
  const role = urgency === "emergency" && "alert";
  return h(
    "div",
    { class: "banner", role },
    icon(URGENCY_ICONS[urgency]),
    h("div", {}, title, caveat),
  );
}

function drawLine({ role, text }) {
  const [, label, rest] = (LABELLED.includes(role) && text.match(LABEL)) || [];
  return h("p", { class: role }, label ? [h("b", {}, label), rest] : text);
}

const callLink = (number, rank) =>
  h(
    "a",
    { class: rank === 0 ? "call first" : "call", href: `tel:${number}` },
    icon("phone"),
    say("call", { number }),
  );

const bookingLink = ({ name, link }) =>
  h(
    "a",
    { class: "action", href: link, target: "_blank", rel: "noopener noreferrer" },
    icon("calendar"),
    say("booking", { name }),
  );

const evidence = (facts, send) =>
  h("div", { class: "evidence" }, factsPicture(facts), wrongButton(send));

const wrongButton = (send) =>
  button(
    { class: "wrong fleeting", onclick: () => send(say("request.wrong")) },
    icon("flag"),
    say("request.wrong"),
  );

function copyButton(card) {
  const label = h("span", {}, say("copy"));
  const onclick = async () => {
    const copied = await copy(card.text, control);
    label.textContent = say(copied ? "copied" : "copy.failed");
    setTimeout(() => (label.textContent = say("copy")), COPIED_MS);
  };
  const control = button({ class: "action", onclick }, icon("copy"), label);
  return control;
}

/** Plain HTTP and some in-app browsers have no Clipboard API, and copy only a selection. */
async function copy(text, control) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = h("textarea", { class: "spoken", readonly: true }, text);
    control.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    control.focus();
    return copied;
  }
}
