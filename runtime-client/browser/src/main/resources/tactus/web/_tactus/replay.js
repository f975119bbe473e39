import { button, element, roomLabel, withQuery } from './dom.js';
import { Frame } from './frame.js';
import { consoleToken } from './memory.js';
import { loadGame, loadMedia } from './module.js';
import { duration, playbackControls } from './playback.js';
import { readReplay } from './replay-file.js';
import { replayList } from './replay-list.js';

/**
 * Plays the replay of the room that `?replay=` names or, if it names none, one that is chosen.
 * @param {Game} game @param {object | null} view @param {URLSearchParams} query @param {string} token
 */
export async function showReplay(game, view, query, token) {
  const frame = new Frame(game, view);
  const room = query.get('replay');
  frame.room.textContent = room ? `Replay of ${roomLabel(room)}` : 'Replay';
  const source = room
    ? await ask('replay', { game: game.id, room, id: query.get('id'), match: query.get('match') }, token || consoleToken())
    : await chooseFile(game, token);
  const bytes = new Int8Array(await source.arrayBuffer());
  let replay = await readReplay(game, bytes);
  if (replay.game() !== game.id) {
    throw new Error(`This is a replay of ${replay.game()}. Open it on the page of that game.`);
  }
  const part = replay.parts() > 1 ? await choosePart(replay.parts()) : 0;
  const module = await moduleFor(game, replay.otherRules(part));
  if (module !== game) replay = await readReplay(module, bytes);

  const media = view ? {} : await loadMedia(module);
  const session = frame.run(module, media, (screen) => replay.play(screen, part), 'The replay cannot go on');
  // One match of a room is meant to begin later than the room.
  const missingTicks = part === 0 && !query.has('match') && session.ticksBefore?.();
  if (missingTicks) {
    const missing = duration(missingTicks / session.ticksPerSecond());
    const text = `The room's first ${missing} are left out: they have expired, or are in an earlier file.`;
    frame.aside.prepend(element('p', { id: 'missing', className: 'absence' }, text));
  }
  frame.aside.prepend(playbackControls(session, frame.stopped));
  const save = { href: URL.createObjectURL(new Blob([bytes])), download: `${game.id}.tactus` };
  const links = [element('a', save, 'Download'), element('a', { href: '?replay' }, 'Other replays')];
  frame.aside.append(element('nav', { id: 'links' }, ...links));
}

/** @param {string} route @param {Query} parameters @param {string | null} token */
async function ask(route, parameters, token) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const response = await fetch(withQuery(parameters, `../api/${route}`), { headers }).catch((cause) => {
    throw new Error('The server cannot be reached.', { cause });
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new Error(error ?? `The server answered ${response.status}.`);
}

/**
 * Prefers the module that was stored with these rules. Today's plays as far as the hashes agree.
 * @param {Game} game @param {string} fingerprint
 */
async function moduleFor(game, fingerprint) {
  if (!fingerprint) return game;
  const address = `../api/modules/${game.id}/${fingerprint.padStart(16, '0')}/game.wasm`;
  return (await fetch(address)).ok ? loadGame(address) : game;
}

/** @param {Game} game @param {string} token @returns {Promise<File>} */
function chooseFile(game, token) {
  return choose('Replays', (resolve) => {
    const input = element('input', { id: 'replay-file', type: 'file', accept: '.tactus' });
    input.onchange = () => input.files?.[0] && resolve(input.files[0]);
    const list = replayList(async (page) => (await ask('replays', { game: game.id, ...page }, token)).json());
    return [list, element('label', {}, element('small', {}, 'Open a file'), input)];
  });
}

/** @param {number} count @returns {Promise<number>} */
function choosePart(count) {
  return choose('Choose a part', (resolve) => [
    element('p', { className: 'muted' }, 'The rules changed while this room was open, or a stretch of it is not kept.'),
    ...Array.from({ length: count }, (_, part) => button(`part-${part}`, `Part ${part + 1}`, () => resolve(part))),
  ]);
}

/** @type {<T>(title: string, contents: (resolve: (choice: T) => void) => Node[]) => Promise<T>} */
async function choose(title, contents) {
  const menu = element('div', { id: 'menu', className: 'card' }, element('h2', {}, title));
  const choice = await new Promise((resolve) => document.body.appendChild(menu).append(...contents(resolve)));
  menu.remove();
  return choice;
}
