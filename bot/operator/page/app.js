// Sign in, show the section that the address names, and keep the counts up to date.

import { button, h } from "../widget/dom.js";
import { ask, Failure, session } from "./api.js";
import { news, notice, tell } from "./deciding.js";
import { graphSection } from "./graph.js";
import { historySection } from "./history.js";
import { field, focusKey, tag } from "./parts.js";
import { queueSection } from "./queue.js";
import { reportsSection } from "./reports.js";
import { number, say } from "./words.js";

const SECTIONS = {
  graph: graphSection,
  queue: queueSection,
  reports: reportsSection,
  history: historySection,
};
const POLL_MS = 1500;

const app = document.getElementById("app");
const brand = () => h("h1", {}, h("img", { src: "../widget/icon.svg", alt: "" }), say("title"));

function signIn() {
  const problem = h("p", { class: "problem", role: "alert" });

  async function onsubmit(event) {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.target));
    const token = values.token.trim();
    try {
      await ask("status", {}, /^[!-~]+$/.test(token) ? token : "");
    } catch ({ status, message: cause }) {
      problem.textContent = say(status === 401 ? "sign_in.refused" : "failed", { cause });
      return;
    }
    session.set({ token, name: values.name });
    work();
  }

  const input = (name, more) => h("input", { name, required: true, ...more });
  const form = h(
    "form",
    { class: "card", method: "post", onsubmit },
    brand(),
    h("p", { class: "hint" }, say("sign_in.hint")),
    field(say("sign_in.name"), input("name", { maxlength: 30, autocomplete: "username" })),
    h("p", { class: "hint" }, say("sign_in.name.hint")),
    field(
      say("sign_in.token"),
      input("token", { type: "password", autocomplete: "current-password" }),
    ),
    problem,
    h("button", { class: "button main" }, say("sign_in")),
  );
  app.replaceChildren(h("main", { class: "sign-in" }, form));
}

function work() {
  const main = h("main");
  const state = h("span", { class: "state", role: "status" });
  const limited = h("span", { hidden: true }, tag(say("reviewed_only"), "reviewed"));
  const tabs = Object.keys(SECTIONS).map((name) =>
    h("a", { href: `#${name}`, id: `to-${name}` }, say(`tab.${name}`), h("b", { hidden: true })),
  );
  app.replaceChildren(
    h(
      "header",
      {},
      button({ class: "skip", onclick: () => focusKey("top") }, say("skip")),
      brand(),
      h("nav", { "aria-label": say("sections") }, tabs),
      h(
        "div",
        { class: "who" },
        limited,
        state,
        h("span", {}, session.get().name),
        button({ class: "link", onclick: session.end }, say("sign_out")),
      ),
    ),
    main,
    notice,
  );

  let leaving = new AbortController();
  function route() {
    const [wanted, ...rest] = location.hash.slice(1).split("/");
    const name = Object.hasOwn(SECTIONS, wanted) ? wanted : "graph";
    for (const tab of tabs) tab.ariaCurrent = tab.id === `to-${name}` ? "page" : null;
    document.title = `${say(`tab.${name}`)} · ${say("title")}`;
    leaving.abort();
    leaving = new AbortController();
    main.className = name;
    main.replaceChildren(...SECTIONS[name](leaving.signal, ...rest.map(decodeURIComponent)));
    if (document.activeElement === document.body) focusKey("top");
  }

  let last = {};
  async function poll() {
    const now = await ask("status").catch(() => ({ ...last, publishing: "away" }));
    if (state.dataset.state !== now.publishing) {
      state.dataset.state = now.publishing;
      state.textContent = say(`publishing.${now.publishing}`);
    }
    limited.hidden = !now.reviewed_only;
    for (const name of ["queue", "reports"]) {
      const badge = document.querySelector(`#to-${name} b`);
      Object.assign(badge, { hidden: !now[name], textContent: number(now[name] ?? 0) });
    }
    const settled = now.publishing === "done" && last.publishing !== "done";
    if (last.generation && (settled || now.generation !== last.generation)) {
      news.dispatchEvent(new CustomEvent("published", { detail: now }));
    }
    last = now;
  }

  addEventListener("hashchange", route);
  news.addEventListener("decided", poll);
  setInterval(() => document.hidden || poll(), POLL_MS);
  poll();
  route();
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Failure)) return;
  event.preventDefault();
  tell(say("failed", { cause: event.reason.message }), { tone: "problem" });
});

if (session.get()) work();
else signIn();
