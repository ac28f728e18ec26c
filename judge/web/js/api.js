// The server's API, as /api/openapi.json describes it.

/** Gets `expired` when the server no longer knows the user. */
export const session = new EventTarget();

export class ApiError extends Error {
  /**
   * @param {ErrorBody["code"] | "offline"} code
   * @param {Partial<ErrorBody>} [body]
   */
  constructor(code, body = {}) {
    super(body.error ?? "");
    this.code = code;
    this.body = body;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
async function call(method, path, body) {
  const headers = { "Content-Type": "application/json" };
  const content = body && { headers, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, { method, ...content }).catch(() => {
    throw new ApiError("offline");
  });
  if (response.status === 204) return undefined;
  const reply = await response.json().catch(() => undefined);
  if (response.ok && reply) return reply;
  // A reply without a code comes from a proxy, or was cut short.
  if (!reply?.code) throw new ApiError("offline", { error: `HTTP ${response.status}` });
  if (response.status === 401 && path !== "login" && path !== "password") {
    session.dispatchEvent(new Event("expired"));
  }
  throw new ApiError(reply.code, reply);
}

/** @typedef {{problem: string, language: string, source: string}} Code */
/** @typedef {{input: string, answer: string}} OwnInput */

export const api = {
  /** @type {() => Promise<Me>} */
  me: () => call("GET", "me"),
  /** @type {(name: string, password: string) => Promise<Me>} */
  logIn: (name, password) => call("POST", "login", { name, password }),
  /** @type {() => Promise<void>} */
  logOut: () => call("POST", "logout"),
  /** @type {(current: string, next: string) => Promise<void>} */
  changePassword: (current, next) => call("POST", "password", { current, new: next }),
  /** @type {() => Promise<Token[]>} */
  tokens: async () => (await call("GET", "tokens")).tokens,
  /** @type {(name: string) => Promise<string>} */
  makeToken: async (name) => (await call("POST", "tokens", { name })).token,
  /** @type {(id: number) => Promise<void>} */
  revokeToken: (id) => call("DELETE", `tokens/${id}`),
  /** @type {() => Promise<ProblemSummary[]>} */
  problems: async () => (await call("GET", "problems")).problems,
  /** @type {(name: string) => Promise<Problem>} */
  problem: (name) => call("GET", `problems/${encodeURIComponent(name)}`),
  /** @type {(code: Code, inputs: OwnInput[]) => Promise<number>} */
  run: async (code, inputs) => (await call("POST", "runs", { ...code, inputs })).id,
  /** @type {(code: Code) => Promise<number>} */
  submit: async (code) => (await call("POST", "submissions", code)).id,
  /** @type {(filter: Record<string, string>) => Promise<SubmissionSummary[]>} */
  submissions: async (filter) =>
    (await call("GET", `submissions?${new URLSearchParams(filter)}`)).submissions,
  /** @type {(id: number) => Promise<Submission>} */
  submission: (id) => call("GET", `submissions/${id}`),
  /** @type {(id: number) => EventSource} */
  events: (id) => new EventSource(`api/submissions/${id}/events`),
  /** @type {(id: number, shared: boolean) => Promise<void>} */
  share: (id, shared) => call("PUT", `submissions/${id}/shared`, { shared }),
  /** @type {() => Promise<Rank[]>} */
  ranking: async () => (await call("GET", "ranking")).ranking,
};

/**
 * Returns what gives a problem's title. A problem that was removed goes by its name.
 * @param {ProblemSummary[]} problems
 */
export function titlesOf(problems) {
  const titles = new Map(problems.map(({ name, title }) => [name, title]));
  return (/** @type {string} */ name) => titles.get(name) ?? name;
}
