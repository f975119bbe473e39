import { Frame, reloadButton } from './frame.js';
import { element } from './dom.js';
import { play } from './live.js';
import { loadGame, loadMedia } from './loading.js';
import { askForChoice, choiceIn } from './menu.js';
import { requireRules } from './module.js';
import { withSlash } from './transport.js';

const ONLINE = 'game.wasm';
const OFFLINE = 'offline.wasm';

/** @type {Map<string, Promise<LiveGame>>} */
const modules = new Map();

/**
 * Runs the page of the game in this folder.
 *
 * @param {object} [settings]
 * @param {string} [settings.server] its address, if the page is served from elsewhere
 * @param {Joining['token']} [settings.token] for the server's authentication hook, which also gets cookies
 * @param {Bridge | null} [settings.view] a view written in JavaScript, in place of the module's own
 */
export async function start({ server = window.tactus.server || '..', token = '', view = null } = {}) {
  let query = new URLSearchParams(location.search);
  try {
    const access = { server: withSlash(new URL(server, location.href).href), token };
    const game = await load(query.has('offline') ? OFFLINE : ONLINE);
    if (view) requireRules(game, view.rules);
    if (query.has('replay')) {
      await (await import('./replay.js')).showReplay(game, view, query, access);
      return;
    }
    const media = view ? {} : await loadMedia(game);
    for (;;) {
      const frame = new Frame(game, view);
      const choice = choiceIn(query) ?? (await showMenu(game, query.get('room') || null));
      await play(await load(choice.how === 'offline' ? OFFLINE : ONLINE), media, frame, { ...choice, ...access }, query);
      query = new URLSearchParams(location.search);
    }
  } catch (error) {
    console.error(String(error), error);
    const text = element('p', { className: 'text' }, error instanceof Error ? error.message : String(error));
    const menu = element('a', { href: location.pathname }, 'Menu');
    document.body.replaceChildren(element('div', { id: 'menu', className: 'card' }, text, reloadButton(), menu));
  }
}

/** Loads a module once, or again if that failed. @param {string} file @param {RequestInit} [settings] */
function load(file, settings) {
  const game = modules.get(file) ?? loadGame(file, settings);
  modules.set(file, game);
  game.catch(() => modules.delete(file));
  return game;
}

/** @param {LiveGame} game @param {string | null} room */
async function showMenu(game, room) {
  // Whoever needs offline play cannot download it any more by then.
  const spare = new AbortController();
  if (game.offline && !room) load(OFFLINE, { priority: 'low', signal: spare.signal });
  const choice = await askForChoice(game, room);
  if (choice.how !== 'offline') spare.abort();
  return choice;
}
