// The server's API, as /api/openapi.json describes it.

import { session } from "./session.js";
import { locale } from "./text/index.js";

/** These do not act for the user that the page was drawn for. */
const IMPERSONAL = ["me", "login", "logout"];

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
  const user = IMPERSONAL.includes(path) ? "" : session.user;
  const headers = {
    ...(body && { "Content-Type": "application/json" }),
    // Tabs share the cookie, so it may be someone else's by now. The server then refuses.
    ...(user && { "X-Judge-User": encodeURIComponent(user) }),
  };
  const request = { method, headers, body: body && JSON.stringify(body) };
  const response = await fetch(`api/${path}`, request).catch(() => {
    throw new ApiError("offline");
  });
  if (response.status === 204) return undefined;
  const reply = await response.json().catch(() => undefined);
  if (response.ok && reply) return reply;
  // A reply without a code comes from a proxy, or was cut short.
  if (!reply?.code) throw new ApiError("offline", { error: `HTTP ${response.status}` });
  if (response.status === 401 && user) session.refused(user);
  throw new ApiError(reply.code, reply);
}

/** @typedef {{problem: string, language: string, source: string}} Code */
/** @typedef {{input: string, answer: string}} OwnInput */
/** @typedef {{id: number, refused?: ErrorBody[]}} Receipt `refused` has the inputs left out. */

/** @typedef {{searches: Search, comparisons: Comparison, generations: Generation}} Documents By route. */
/**
 * @template T
 * @typedef {object} Analysis
 * @property {"queued" | "running" | "done"} status
 * @property {Step | null} progress
 * @property {T | Failure | null} result
 */
/** @typedef {{page: string, name?: string, reading?: Reading}} Pasted */

/** @type {(name: string, rest?: string) => string} */
const problemPath = (name, rest = "") =>
  `problems/${encodeURIComponent(name)}${rest}?lang=${locale}`;
/** @type {(name: string, part: string) => string} */
const userPath = (name, part) => `users/${encodeURIComponent(name)}/${part}`;

export const api = {
  /** @type {() => Promise<Me>} */
  me: () => call("GET", "me"),
  /** @type {(name: string, password: string) => Promise<void>} */
  logIn: (name, password) => call("POST", "login", { name, password }).then(session.changedHere),
  /** @type {() => Promise<void>} */
  logOut: () => call("POST", "logout").then(session.changedHere),
  /** @type {(current: string, next: string) => Promise<void>} */
  changePassword: (current, next) => call("POST", "password", { current, new: next }),
  /** @type {() => Promise<Token[]>} */
  tokens: async () => (await call("GET", "tokens")).tokens,
  /** @type {(name: string) => Promise<string>} */
  makeToken: async (name) => (await call("POST", "tokens", { name })).token,
  /** @type {(id: number) => Promise<void>} */
  revokeToken: (id) => call("DELETE", `tokens/${id}`),
  /** @type {() => Promise<ProblemSummary[]>} */
  problems: async () => (await call("GET", `problems?lang=${locale}`)).problems,
  /** @type {(name: string) => Promise<Problem>} */
  problem: (name) => call("GET", problemPath(name)),
  /** @type {(name: string) => Promise<Editorial>} */
  editorial: (name) => call("GET", problemPath(name, "/editorial")),
  /** @type {(code: Code, inputs: OwnInput[]) => Promise<Receipt>} */
  run: (code, inputs) => call("POST", "runs", { ...code, inputs, skip_unreadable: true }),
  /** @type {(code: Code) => Promise<Receipt>} */
  submit: (code) => call("POST", "submissions", code),
  /** @type {(filter: Record<string, string>) => Promise<SubmissionSummary[]>} */
  submissions: async (filter) =>
    (await call("GET", `submissions?${new URLSearchParams(filter)}`)).submissions,
  /** @type {(id: number) => Promise<Submission>} */
  submission: (id) => call("GET", `submissions/${id}`),
  /** @type {(id: number) => EventSource} */
  events: (id) => new EventSource(`api/submissions/${id}/events`),
  /** @type {(id: number, shared: boolean) => Promise<void>} */
  share: (id, shared) => call("PUT", `submissions/${id}/shared`, { shared }),
  /** @type {(members: boolean) => Promise<Rank[]>} Members are neither admins nor disabled. */
  ranking: async (members) => (await call("GET", `ranking?members=${members}`)).ranking,

  /** @type {(code: Code) => Promise<Receipt>} */
  search: (code) => call("POST", "searches", code),
  /** @type {(problem: string) => Promise<Receipt & {solutions: string[]}>} */
  split: (problem) => call("POST", "splits", { problem }),
  /** @type {(submissions: number[]) => Promise<Receipt>} */
  compare: (submissions) => call("POST", "comparisons", { submissions }),
  /** @type {(problem: string, count: number, reference?: {language: string, source: string}) => Promise<Receipt>} */
  generate: (problem, count, reference) =>
    call("POST", "generations", { problem, count, reference }),
  /** @type {<Route extends keyof Documents>(route: Route, id: number) => Promise<Analysis<Documents[Route]>>} */
  analysis: (route, id) => call("GET", `${route}/${id}`),
  /** @type {(id: number, how: {hidden: boolean, regrade: boolean, group?: number}) => Promise<{name: string, new: boolean, queued: number}>} */
  keepFinding: (id, how) => call("POST", `searches/${id}/case`, how),

  /** @type {(pasted: Pasted) => Promise<Preview>} */
  preview: (pasted) => call("POST", "previews", pasted),
  /** @type {(pasted: Pasted, set?: number) => Promise<string>} Gives its name. */
  addProblem: async (pasted, set) => (await call("POST", "problems", { ...pasted, set })).name,

  /** @type {() => Promise<{sets: ProblemSet[], now_ms: number}>} */
  sets: () => call("GET", "sets"),
  /** @type {(id: number) => Promise<{set: ProblemSet, rows: SetRow[], now_ms: number}>} */
  set: (id) => call("GET", `sets/${id}`),
  /** @type {(plan: Plan) => Promise<number>} */
  addSet: async (plan) => (await call("POST", "sets", plan)).id,
  /** @type {(id: number, plan: Plan) => Promise<void>} */
  changeSet: (id, plan) => call("PUT", `sets/${id}`, plan),
  /** @type {(id: number) => Promise<void>} */
  removeSet: (id) => call("DELETE", `sets/${id}`),

  /** @type {() => Promise<Account[]>} */
  users: async () => (await call("GET", "users")).users,
  /** @type {(names: string[]) => Promise<Login[]>} */
  addUsers: async (names) => (await call("POST", "users", { names })).users,
  /** @type {(name: string) => Promise<Login>} */
  resetPassword: (name) => call("POST", userPath(name, "password")),
  /** @type {(name: string) => Promise<void>} */
  disableUser: (name) => call("DELETE", userPath(name, "password")),
  /** @type {(name: string, admin: boolean) => Promise<void>} */
  setAdmin: (name, admin) => call("PUT", userPath(name, "admin"), { admin }),
};

/**
 * Which of the user's own inputs an error is about, counting from 1, if it is about one.
 * @param {Partial<ErrorBody>} error
 */
export function ownInputOf({ file }) {
  const [, number, part] = file?.match(/^custom\/(\d+)\.(in|out)$/) ?? [];
  return number ? { number: Number(number), isAnswer: part === "out" } : undefined;
}

/**
 * Returns what gives a problem's title. A problem that was removed goes by its name.
 * @param {ProblemSummary[]} problems
 */
export function titlesOf(problems) {
  const titles = new Map(problems.map(({ name, title }) => [name, title]));
  return (/** @type {string} */ name) => titles.get(name) ?? name;
}
