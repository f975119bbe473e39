import { element, roomLabel, withQuery } from '../_tactus/dom.js';

/** @typedef {{name: string, minPlayers: number, maxPlayers: number, page: boolean}} ListedGame */
/** @typedef {{game: string, name: string, phase: string, players: number, seats: number, open: boolean}} ListedRoom */

const REFRESH_MILLIS = 3000;
const ROOMS_SHOWN = 6;
/** @type {Record<string, string>} */
const BLURBS = {
  snake: 'Drop in at any moment. Glide, eat, grow, and touch nothing else.',
  tanks: 'Take turns to move and shoot. Destroy both enemy tanks to win.',
  'tanks-daily': 'Tanks with a day for each turn. Close the page, and come back by its link.',
  sketch: 'One draws a secret word and the others race to guess it.',
  orbit: 'Throw bananas through the gravity of small planets.',
  puck: 'Steer your box and knock the puck into the other goal.',
  tumble: 'Stack crates with a drone, and topple the towers next door.',
  legions: 'March 250 soldiers across a province and hold its forts.',
};

const roomLists = new Map();
let shownRooms = '';

/** @param {string} path */
async function get(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

/** @param {ListedGame} game */
function gameCard({ name, minPlayers, maxPlayers }) {
  const page = `${name}/`;
  const seats = minPlayers === maxPlayers ? maxPlayers : `${minPlayers} to ${maxPlayers}`;
  roomLists.set(name, element('div', { className: 'rooms' }));
  return element(
    'article',
    { id: name, className: 'card game' },
    element('a', { href: page, tabIndex: -1 }, element('img', { src: `_landing/${name.split('-')[0]}.svg`, alt: name })),
    element('h2', {}, name, element('small', {}, `${seats} players`)),
    element('p', { className: 'muted' }, BLURBS[name]),
    element('a', { className: 'action primary', href: page }, 'Play'),
    roomLists.get(name),
  );
}

/** @param {ListedRoom} room */
function roomRow({ game, name, phase, players, seats, open }) {
  /** @param {string} label @param {string} [watch] */
  const link = (label, watch) => element('a', { href: withQuery({ room: name, watch }, `${game}/`) }, label);
  return element(
    'div',
    { className: 'row' },
    element('bdi', {}, roomLabel(name)),
    element('small', {}, `${players}/${seats} ${phase.toLowerCase()}`),
    open && link('Join'),
    link('Watch', ''),
  );
}

/** @param {ListedRoom[]} rooms */
function showRooms(rooms) {
  const busiestOpenFirst = rooms.toSorted((a, b) => Number(b.open) - Number(a.open) || b.players - a.players);
  for (const [game, list] of roomLists) {
    const own = busiestOpenFirst.filter((room) => room.game === game);
    list.replaceChildren(...own.slice(0, ROOMS_SHOWN).map(roomRow));
    if (own.length === 0) list.append(element('small', {}, 'No rooms yet. Yours can be the first.'));
    if (own.length > ROOMS_SHOWN) list.append(element('small', {}, `and ${own.length - ROOMS_SHOWN} more`));
  }
}

async function refresh() {
  if (roomLists.size === 0) {
    /** @type {ListedGame[]} */
    const games = await get('api/games');
    document.getElementById('games')?.append(...games.filter((game) => game.page).map(gameCard));
  }
  const rooms = await get('api/rooms');
  // Rebuilding an unchanged list would take the focus from a keyboard user.
  if (JSON.stringify(rooms) !== shownRooms) showRooms(rooms);
  shownRooms = JSON.stringify(rooms);
}

for (;;) {
  if (!document.hidden) {
    const failed = await refresh().then(() => false, () => true);
    document.getElementById('trouble')?.toggleAttribute('hidden', !failed);
  }
  await new Promise((resolve) => setTimeout(resolve, REFRESH_MILLIS));
}
