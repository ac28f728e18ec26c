// The page's addresses. They are all in the fragment, so the server has one page to serve.

/** @param {Record<string, string | number>} parameters */
function query(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value);
  const text = new URLSearchParams(given.map(([name, value]) => [name, `${value}`])).toString();
  return text && `?${text}`;
}

export const links = {
  problems: "#/",
  ranking: "#/ranking",
  rankingOfEveryone: "#/ranking?everyone",
  account: "#/account",
  users: "#/users",
  sets: "#/sets",
  newSet: "#/sets/new",
  /** @type {(id: number) => string} */
  set: (id) => `#/sets/${id}`,
  /** @type {(id: number) => string} */
  editSet: (id) => `#/sets/${id}/edit`,
  /** @type {(set?: number) => string} The pasted problem joins `set`. */
  paste: (set = 0) => `#/paste${query({ set })}`,
  /** @type {(tag: string) => string} */
  tagged: (tag) => `#/${query({ tag })}`,
  /** @type {(name: string, from: number) => string} Opens a submission, and searches it. */
  counterexample: (name, from) => `${links.problem(name, from)}&search`,
  /** @type {(name: string) => string} */
  manage: (name) => `${links.problem(name)}?manage`,
  /** @type {(name: string, from?: number) => string} `from` is a submission to edit. */
  problem: (name, from = 0) => `#/problems/${encodeURIComponent(name)}${query({ from })}`,
  /** @type {(filter?: {problem?: string, user?: string}) => string} */
  submissions: (filter = {}) => `#/submissions${query(filter)}`,
  /** @type {(id: number) => string} */
  submission: (id) => `#/submissions/${id}`,
  /** @type {(ids: number[]) => string} */
  compare: (ids) => `#/compare/${ids.join("/")}`,
};
