import { element, roomLabel, withQuery } from '../_tactus/dom.js';

const REFRESH_MILLIS = 3000;
const ROOMS_SHOWN = 6;
const BLURBS = {
  snake: 'Drop in at any moment. Glide, eat, grow, and touch nothing else.',
  tanks: 'Take turns to move and shoot. Destroy both enemy tanks to win.',
  sketch: 'One draws a secret word and the others race to guess it.',
  orbit: 'Throw bananas through the gravity of small planets.',
  puck: 'Steer your box and knock the puck into the other goal.',
};

const roomLists = new Map();
let shownRooms = '';

async function get(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

function gameCard({ name, minPlayers, maxPlayers }) {
  const page = `${name}/`;
  const seats = minPlayers === maxPlayers ? maxPlayers : `${minPlayers} to ${maxPlayers}`;
  roomLists.set(name, element('div', { className: 'rooms' }));
  return element(
    'article',
    { id: name, className: 'card game' },
    element('a', { href: page, tabIndex: -1 }, element('img', { src: `_landing/${name}.svg`, alt: name })),
    element('h2', {}, name, element('small', {}, `${seats} players`)),
    element('p', { className: 'muted' }, BLURBS[name]),
    element('a', { className: 'action primary', href: page }, 'Play'),
    roomLists.get(name),
  );
}

function roomRow({ game, name, phase, players, seats, open }) {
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

function showRooms(rooms) {
  const busiestOpenFirst = rooms.toSorted((a, b) => b.open - a.open || b.players - a.players);
  for (const [game, list] of roomLists) {
    const own = busiestOpenFirst.filter((room) => room.game === game);
    list.replaceChildren(...own.slice(0, ROOMS_SHOWN).map(roomRow));
    if (own.length === 0) list.append(element('small', {}, 'No rooms yet. Yours can be the first.'));
    if (own.length > ROOMS_SHOWN) list.append(element('small', {}, `and ${own.length - ROOMS_SHOWN} more`));
  }
}

async function refresh() {
  if (roomLists.size === 0) {
    const games = (await get('api/games')).filter((game) => game.page);
    document.getElementById('games').append(...games.map(gameCard));
  }
  const rooms = await get('api/rooms');
  // Rebuilding an unchanged list would take the focus from a keyboard user.
  if (JSON.stringify(rooms) !== shownRooms) showRooms(rooms);
  shownRooms = JSON.stringify(rooms);
}

for (;;) {
  if (!document.hidden) {
    document.getElementById('trouble').hidden = await refresh().then(() => true, () => false);
  }
  await new Promise((resolve) => setTimeout(resolve, REFRESH_MILLIS));
}
