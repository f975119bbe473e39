import { button, element, roomLabel, withQuery } from './dom.js';
import { Frame } from './frame.js';
import { loadGame, loadMedia } from './loading.js';
import { consoleToken } from './memory.js';
import { duration, playbackControls } from './playback.js';
import { readReplay } from './replay-file.js';
import { replayList } from './replay-list.js';

/**
 * Plays the replay of the room that `?replay=` names or, if it names none, one that is chosen.
 * @param {Game} game @param {object | null} view @param {URLSearchParams} query @param {Access} access
 */
export async function showReplay(game, view, query, access) {
  const frame = new Frame(game, view);
  const room = query.get('replay');
  frame.room.textContent = room ? `Replay of ${roomLabel(room)}` : 'Replay';
  const source = room
    ? await ask('replay', { game: game.id, room, id: query.get('id'), match: query.get('match') }, access, consoleToken())
    : await chooseFile(game, access);
  const bytes = new Int8Array(await source.arrayBuffer());
  let replay = await readReplay(game, bytes);
  if (replay.game() !== game.id) {
    throw new Error(`This is a replay of ${replay.game()}. Open it on the page of that game.`);
  }
  const part = replay.parts() > 1 ? await choosePart(replay.parts()) : 0;
  const module = await moduleFor(game, replay.otherRules(part), access.server);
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

/** @param {string} route @param {Query} parameters @param {Access} access @param {string | null} [ownServersToken] */
async function ask(route, parameters, { server, token }, ownServersToken) {
  const bearer = (typeof token === 'function' ? await token() : token) || (new URL(server).origin === location.origin && ownServersToken);
  const headers = new Headers(bearer ? { Authorization: `Bearer ${bearer}` } : {});
  const response = await fetch(withQuery(parameters, `${server}api/${route}`), { headers }).catch((cause) => {
    throw new Error('The server cannot be reached.', { cause });
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new Error(error ?? `The server answered ${response.status}.`);
}

/**
 * Prefers the module that was stored with these rules. Today's plays as far as the hashes agree.
 * @param {Game} game @param {string} fingerprint @param {string} server
 */
async function moduleFor(game, fingerprint, server) {
  if (!fingerprint) return game;
  const address = `${server}api/modules/${game.id}/${fingerprint.padStart(16, '0')}/game.wasm`;
  // It may be gone, or be refused by the script policy of a page on another site.
  return fetch(address).then(({ ok }) => (ok ? loadGame(address) : game)).catch(() => game);
}

/** @param {Game} game @param {Access} access @returns {Promise<File>} */
function chooseFile(game, access) {
  return choose('Replays', (resolve) => {
    const input = element('input', { id: 'replay-file', type: 'file', accept: '.tactus' });
    input.onchange = () => input.files?.[0] && resolve(input.files[0]);
    const list = replayList(async (page) => (await ask('replays', { game: game.id, ...page }, access)).json());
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
