const TOKEN_KEY = "tactus.console";
const PATIENCE_MILLIS = 10_000;

/** A call that failed. Its status is 0 if the server did not answer. */
export class ApiError extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export const token = {
  get: () => sessionStorage.getItem(TOKEN_KEY),
  /** @param {string} text */
  keep: (text) => sessionStorage.setItem(TOKEN_KEY, text),
};

/** @param {string} path @param {Query} query */
export async function call(path, query = {}, method = "GET") {
  const headers = new Headers();
  try {
    if (token.get()) headers.set("Authorization", `Bearer ${token.get()}`);
  } catch {
    throw new ApiError("No header can carry this token.", 401);
  }
  const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]]));
  // The limit is on the answer's start: a download may take longer.
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), PATIENCE_MILLIS);
  const response = await fetch(`../api/${path}?${new URLSearchParams(given)}`, { method, headers, signal: waiting.signal })
    .catch(() => null)
    .finally(() => clearTimeout(timer));
  if (response?.ok) return response;
  // An answer that is not the server's own JSON comes from a proxy in front of it.
  const error = (await response?.json().catch(() => null))?.error;
  throw response && error ? new ApiError(error, response.status) : new ApiError("The server does not answer.", 0);
}

/** @param {string} path @param {Query} [query] */
export const read = async (path, query) => (await call(path, query)).json();
