import { button, element, roomLabel, withQuery } from './dom.js';

const PAGE_SIZE = 8;
const TYPING_MILLIS = 250;

/**
 * Returns a list of replays, newest first, that can be searched and made longer.
 * @param {(page: {search: string, before?: number, limit: number}) => Promise<ReplayEntry[]>} fetchPage
 */
export function replayList(fetchPage) {
  const hint = 'Search by room or player';
  const search = element('input', { id: 'search', type: 'search', placeholder: hint, ariaLabel: hint });
  const rows = element('div', { id: 'replays' });
  const remark = element('p', { className: 'muted', role: 'status' });
  const more = Object.assign(button('older', 'Older', () => show(oldest)), { hidden: true });
  /** @type {number | undefined} */
  let oldest;
  let newestAsk = 0;
  let typing = 0;

  /** @param {number} [before] */
  async function show(before) {
    const ask = ++newestAsk;
    try {
      // One more than is shown tells whether there are older ones.
      const found = await fetchPage({ search: search.value.trim(), before, limit: PAGE_SIZE + 1 });
      if (ask !== newestAsk) return;
      const shown = found.slice(0, PAGE_SIZE);
      const added = shown.flatMap(rowsOf);
      if (before === undefined) rows.replaceChildren();
      rows.append(...added);
      if (document.activeElement === more) added[0]?.focus();
      oldest = shown.at(-1)?.id;
      more.hidden = found.length <= PAGE_SIZE;
      const none = search.value.trim() ? 'No replay matches.' : 'No replays yet. Every match leaves one.';
      remark.textContent = rows.childElementCount ? '' : none;
    } catch (error) {
      if (ask === newestAsk) remark.textContent = /** @type {Error} */ (error).message;
    }
  }

  search.oninput = () => {
    more.hidden = true;
    clearTimeout(typing);
    typing = setTimeout(show, TYPING_MILLIS);
  };
  show();
  return element('div', { className: 'stack' }, search, rows, remark, more);
}

/** Gives each match a row. A room from before matches had ids gets one for all of it. @param {ReplayEntry} entry */
function rowsOf({ id, room, createdAt, matches }) {
  return matches.length
    ? matches.map((match) => replayRow(room, { match: match.id }, match.beganAt, match.players, match.winners))
    : [replayRow(room, { id }, createdAt, [], null)];
}

/** @param {string} room @param {Query} which @param {string} time @param {string[]} players @param {string[] | null} winners */
function replayRow(room, which, time, players, winners) {
  const began = new Date(time).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' });
  const result = winners && (winners.length ? `Won by ${namesOf(winners)}` : 'A draw');
  return element(
    'a',
    { className: 'action', href: withQuery({ replay: room, ...which }) },
    element('bdi', {}, roomLabel(room)),
    element('small', {}, began),
    element('small', {}, [namesOf(players), result].filter(Boolean).join(' · ')),
  );
}

/** Isolates each name, so that one written from right to left does not turn the list round. @param {string[]} names */
function namesOf(names) {
  return names.map((name) => `\u2068${name}\u2069`).join(', ');
}
