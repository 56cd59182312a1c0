// Ask the server. Everything travels in a POST body, so no token or search reaches a proxy's log.

const KEY = "medbot-operator";

/** The token and the person's name, kept until the tab closes. */
export const session = {
  get: () => JSON.parse(sessionStorage.getItem(KEY)),
  set: (values) => sessionStorage.setItem(KEY, JSON.stringify({ ...session.get(), ...values })),
  end() {
    sessionStorage.removeItem(KEY);
    location.reload();
  },
};

export class Failure extends Error {
  constructor(status, cause = "") {
    super(cause);
    this.status = status;
  }
}

export async function ask(name, body = {}, token = session.get()?.token) {
  const response = await fetch(`api/${name}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: JSON.stringify(body),
  }).catch(() => Promise.reject(new Failure(0)));
  const answer = await response.json().catch(() => ({}));
  if (response.status === 401 && session.get()) session.end();
  if (!response.ok) throw new Failure(response.status, answer.error);
  return answer;
}

/** An `ask` whose answer is dropped if it is asked again before the answer arrives. */
export function latest(name) {
  let calls = 0;
  return async (body) => {
    const call = ++calls;
    const answer = await ask(name, body);
    return call === calls ? answer : new Promise(() => {});
  };
}
