import { call, read } from "./api.js";
import { $, attempt, button, element, fill, time } from "./dom.js";

const PAGE_SIZE = 20;
const REFRESH_MILLIS = 5000;

/** @type {number[]} The last replay of each page before the one that is shown. */
let newerPages = [];
let lastShown = 0;
let readAtMillis = -Infinity;
let newestAsk = 0;

export async function refreshReplaysIfDue() {
  if (performance.now() - readAtMillis > REFRESH_MILLIS) await refreshReplays();
}

async function refreshReplays() {
  const ask = ++newestAsk;
  const search = $("replay-search").value.trim();
  /** @type {ReplayEntry[]} One more than is shown tells whether there are older ones. */
  const found = await read("replays", { search, before: newerPages.at(-1), limit: PAGE_SIZE + 1 });
  if (ask !== newestAsk) return;
  readAtMillis = performance.now();
  const shown = found.slice(0, PAGE_SIZE);
  lastShown = shown.at(-1)?.id ?? 0;
  $("newer").disabled = newerPages.length === 0;
  $("older").disabled = found.length <= PAGE_SIZE;
  fill($("replays"), shown.flatMap(rowsOf), (row) => row.query, cellsOf);
}

/** Gives each match a row. A room that lists none gets one for all of it. @param {ReplayEntry} entry */
function rowsOf({ id, game, room, createdAt, matches }) {
  return (matches.length ? matches : [null]).map((match) => ({
    game,
    room,
    began: match?.beganAt ?? createdAt,
    players: match?.players ?? [],
    winners: match?.winners,
    query: /** @type {Record<string, string>} */ (match ? { match: match.id } : { id: String(id) }),
  }));
}

/** @param {ReturnType<rowsOf>[number]} row */
function cellsOf({ game, room, began, players, winners, query }) {
  /** @param {string[]} names */
  const list = (names) => names.map((name) => `\u2068${name}\u2069`).join(", ");
  return [
    room,
    game,
    time(began),
    list(players),
    winners ? list(winners) || "a draw" : "",
    element("a", { href: `../${game}/?${new URLSearchParams({ replay: room, ...query })}` }, "Watch"),
    button("Download", "link", async () => {
      const href = URL.createObjectURL(await (await call("replay", { game, room, ...query })).blob());
      element("a", { href, download: `${game}-${query.match ?? query.id}.tactus` }).click();
      URL.revokeObjectURL(href);
    }),
  ];
}

/** @param {number[]} pages */
function turnTo(pages) {
  newerPages = pages;
  $("newer").disabled = $("older").disabled = true;
  return attempt("Listing replays", refreshReplays);
}

$("replay-search").oninput = () => turnTo([]);
$("newer").onclick = () => turnTo(newerPages.slice(0, -1));
$("older").onclick = () => turnTo([...newerPages, lastShown]);
