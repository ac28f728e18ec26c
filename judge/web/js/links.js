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
  /** @type {(name: string, from?: number) => string} `from` is a submission to edit. */
  problem: (name, from = 0) => `#/problems/${encodeURIComponent(name)}${query({ from })}`,
  /** @type {(filter?: {problem?: string, user?: string}) => string} */
  submissions: (filter = {}) => `#/submissions${query(filter)}`,
  /** @type {(id: number) => string} */
  submission: (id) => `#/submissions/${id}`,
  /** @type {(ids: number[]) => string} */
  compare: (ids) => `#/compare/${ids.join("/")}`,
};
