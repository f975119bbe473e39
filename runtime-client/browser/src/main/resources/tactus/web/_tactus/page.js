import { Frame, reloadButton } from './frame.js';
import { element } from './dom.js';
import { play } from './live.js';
import { chooseRoom } from './menu.js';
import { loadGame } from './module.js';

/**
 * Runs the page of the game in this folder.
 *
 * @param {object} [settings]
 * @param {string} [settings.token] for the server's authentication hook, which also gets cookies
 * @param {object} [settings.view] a view written in JavaScript, in place of the module's own
 */
export async function start({ token = '', view = null } = {}) {
  const query = new URLSearchParams(location.search);
  try {
    const game = await loadGame(query.has('offline') ? 'offline.wasm' : 'game.wasm');
    const frame = new Frame(game, view);
    if (query.has('replay')) {
      await (await import('./replay.js')).showReplay(game, frame, query, token);
      return;
    }
    const choice = await chooseRoom(game, query);
    const goesOffline = choice.how === 'offline' && !query.has('offline');
    await play(goesOffline ? await loadGame('offline.wasm') : game, frame, { ...choice, token }, query);
  } catch (error) {
    console.error(String(error), error);
    const text = element('p', {}, error.message);
    const menu = element('a', { href: location.pathname }, 'Menu');
    document.body.replaceChildren(element('div', { id: 'menu', className: 'card' }, text, reloadButton(), menu));
  }
}
