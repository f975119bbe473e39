import { button, element, roomLabel, withQuery } from './dom.js';
import { loadGame } from './module.js';
import { playbackControls } from './playback.js';

const REPLAYS_LISTED = 8;

/** Plays the replay of the room that `?replay=` names or, if it names none, one that is chosen. */
export async function showReplay(game, frame, query, token) {
  const room = query.get('replay');
  frame.room.textContent = room ? `Replay of ${roomLabel(room)}` : 'Replay';
  const source = room
    ? await ask('replay', { game: game.id, room, id: query.get('id') }, token)
    : await chooseFile(game, token);
  const bytes = new Int8Array(await source.arrayBuffer());
  let replay = game.readReplay(bytes);
  if (replay.game() !== game.id) {
    throw new Error(`This is a replay of ${replay.game()}. Open it on the page of that game.`);
  }
  const part = replay.parts() > 1 ? await choosePart(replay.parts()) : 0;
  const module = await moduleFor(game, replay.otherRules(part));
  if (module !== game) replay = module.readReplay(bytes);

  const session = frame.run(module, (screen) => replay.play(screen, part), 'The replay cannot go on');
  frame.aside.prepend(playbackControls(session, frame.stopped));
  const save = { href: URL.createObjectURL(new Blob([bytes])), download: `${game.id}.tactus` };
  const links = [element('a', save, 'Download'), element('a', { href: '?replay' }, 'Other replays')];
  frame.aside.append(element('nav', { id: 'links' }, ...links));
}

async function ask(route, parameters, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(withQuery(parameters, `../api/${route}`), { headers });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new Error(error ?? `The server answered ${response.status}.`);
}

/** Prefers the module that was stored with these rules. Today's plays as far as the hashes agree. */
async function moduleFor(game, fingerprint) {
  if (!fingerprint) return game;
  const address = `../api/modules/${game.id}/${fingerprint.padStart(16, '0')}/game.wasm`;
  return (await fetch(address)).ok ? loadGame(address) : game;
}

function chooseFile(game, token) {
  return choose('Replays', (resolve) => {
    const input = element('input', { id: 'replay-file', type: 'file', accept: '.tactus' });
    input.onchange = () => input.files[0] && resolve(input.files[0]);
    const recent = element('div');
    ask('replays', { game: game.id }, token)
      .then((response) => response.json())
      .then(
        (replays) => recent.append(...replays.slice(0, REPLAYS_LISTED).map(replayRow)),
        (error) => recent.append(error.message),
      );
    return [recent, element('label', {}, element('small', {}, 'Open a file'), input)];
  });
}

function replayRow({ id, room, createdAt }) {
  return element(
    'div',
    { className: 'row' },
    element('bdi', {}, roomLabel(room)),
    element('small', {}, new Date(createdAt).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' })),
    element('a', { href: withQuery({ replay: room, id }) }, 'Play'),
  );
}

function choosePart(count) {
  return choose('Choose a part', (resolve) => [
    element('p', { className: 'muted' }, 'The rules changed while this room was open.'),
    ...Array.from({ length: count }, (_, part) => button(`part-${part}`, `Part ${part + 1}`, () => resolve(part))),
  ]);
}

async function choose(title, contents) {
  const menu = element('div', { id: 'menu', className: 'card' }, element('h2', {}, title));
  const choice = await new Promise((resolve) => document.body.appendChild(menu).append(...contents(resolve)));
  menu.remove();
  return choice;
}
