// <medbot-chat> floats over the page. <medbot-chat inline> fills the box that it is put in.

import { Chat } from "./chat.js";
import { button, h, icon } from "./dom.js";
import { loadSetup, say } from "./setup.js";
import { keep, recall } from "./shelf.js";

const STYLESHEETS = ["theme.css", "window.css", "chat.css", "cards.css", "facts.css"];
// The same query as in window.css: there the chat covers the page, so it is modal.
const SMALL_SCREEN = "(max-width: 36em), (max-height: 30em)";

class MedbotChat extends HTMLElement {
  async connectedCallback() {
    if (this.shadowRoot) return;
    const root = this.attachShadow({ mode: "open" });
    // What the page put in the element shows until the chat does, so also if it never can.
    const standIn = root.appendChild(h("slot"));
    await Promise.all([loadSetup(), ...STYLESHEETS.map((name) => addStylesheet(root, name))]);
    // The page's own shortcuts must not fire while a patient types.
    const onkeydown = (event) => event.stopPropagation();
    const frame = h("div", { class: "frame", lang: "zh-CN", onkeydown });
    standIn.replaceWith(frame);
    if (this.hasAttribute("inline")) fill(frame);
    else float(frame);
  }
}

function addStylesheet(root, name) {
  const href = new URL(name, import.meta.url);
  return new Promise((onload, onerror) =>
    root.append(h("link", { rel: "stylesheet", href, onload, onerror })),
  );
}

function fill(frame) {
  const chat = new Chat();
  frame.append(chat.element);
  chat.reveal();
}

function float(frame) {
  const chat = new Chat(() => dialog.close());
  const open = () => {
    if (matchMedia(SMALL_SCREEN).matches) dialog.showModal();
    else dialog.show();
    launcher.hidden = true;
    chat.reveal();
    chat.focus();
    keep("open", true);
  };
  const onclose = () => {
    launcher.hidden = false;
    launcher.focus();
    keep("open", false);
  };
  const onkeydown = (event) => {
    if (event.key === "Escape" && !event.isComposing && !event.defaultPrevented) dialog.close();
  };
  const dialog = h("dialog", { "aria-label": say("title"), onclose, onkeydown }, chat.element);
  const launcher = button(
    { class: "launcher", "aria-haspopup": "dialog", onclick: open },
    icon("chat"),
    say("open"),
  );
  frame.append(h("aside", { "aria-label": say("title") }, launcher, dialog));
  if (recall("open")) open();
}

customElements.define("medbot-chat", MedbotChat);
