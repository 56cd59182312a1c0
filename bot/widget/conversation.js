// The turns so far, and the delivery of those that have no reply yet: in order, and each once.

import { call } from "./api.js";
import { say, setup } from "./setup.js";
import { keep, recall } from "./shelf.js";

const MOST_KEPT = 100;
const RETRY_SECONDS = [1, 2, 4, 8, 15];
const HOUR_MS = 3_600_000;

// crypto.randomUUID is missing on the plain HTTP of an intranet.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

const unsent = () => ({
  summary: { kind: "error", facts: [] },
  lines: [{ role: "paragraph", text: say("unsent") }],
  buttons: [],
  choices: [],
  calls: [],
  bookings: [],
});

/** Fires `change` whenever `turns` or `offline` has changed. */
export class Conversation extends EventTarget {
  /** Each is `{id, text, card}`, and has no card until the bot replies. */
  turns = [];
  offline = false;
  #token;
  #delivering = false;
  #failures = 0;
  #retry;

  constructor() {
    super();
    this.#load();
    addEventListener("online", () => this.deliver());
    // The Back button revives a page as it was, though the next page may have erased everything.
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      this.#load();
      this.dispatchEvent(new Event("change"));
      this.deliver();
    });
  }

  get waiting() {
    return this.turns.find((turn) => !turn.card);
  }

  send(text) {
    this.turns.push({ id: newId(), text });
    this.#changed();
    this.deliver();
  }

  /** The screen is cleared at once, even offline. The token stays until the bot has erased too. */
  erase() {
    this.turns = [];
    this.send(say("request.erase"));
  }

  async deliver() {
    if (this.#delivering) return;
    this.#delivering = true;
    clearTimeout(this.#retry);
    try {
      for (let turn; (turn = this.waiting);) this.#settle(turn, await this.#post(turn));
    } catch {
      const seconds = RETRY_SECONDS[Math.min(this.#failures++, RETRY_SECONDS.length - 1)];
      this.#retry = setTimeout(() => this.deliver(), seconds * 1000);
      this.offline = true;
      this.#changed();
    } finally {
      this.#delivering = false;
    }
  }

  async #post({ id, text }) {
    const post = () => call("messages", { token: this.#token, body: { id, text } });
    if (this.#token) {
      const answer = await post();
      if (answer.status !== 401) return answer;
    }
    const session = await call("sessions", { body: { text } });
    if (!session.token) return session;
    this.#token = session.token;
    this.#save(); // Before the message leaves, so that a reload resends it in the same session.
    return post();
  }

  #settle(turn, { card, erased }) {
    turn.card = card ?? unsent();
    this.offline = false;
    this.#failures = 0;
    if (erased) {
      this.turns = this.turns.slice(Math.max(this.turns.indexOf(turn), 0));
      this.#token = undefined;
    }
    this.#changed();
  }

  #changed() {
    this.#save();
    this.dispatchEvent(new Event("change"));
  }

  #load() {
    const kept = recall("conversation");
    const current = kept?.until > Date.now();
    this.turns = current ? kept.turns : [];
    this.#token = current ? kept.token : undefined;
    if (!current) keep("conversation", null);
  }

  #save() {
    const until = Date.now() + setup.hours * HOUR_MS;
    const state = { token: this.#token, turns: this.turns.slice(-MOST_KEPT), until };
    keep("conversation", (this.#token || this.waiting) && state);
  }
}
