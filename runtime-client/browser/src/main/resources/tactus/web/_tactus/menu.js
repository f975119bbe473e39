import { button, element, roomLabel } from './dom.js';
import { preferences, seats } from './memory.js';

const MAX_NAME_LENGTH = 64;
const WAYS = /** @type {const} */ (['offline', 'private', 'quick']);

/**
 * Returns how to join, if the address, or a seat from before a reload, says enough.
 * @param {URLSearchParams} query @returns {Choice | null}
 */
export function choiceIn(query) {
  const room = query.get('room') || null;
  const watch = query.has('watch');
  const how = room ? 'room' : WAYS.find((key) => query.has(key));
  const name = query.get('name') || (room && seats.get(room)?.name) || (watch && 'Spectator');
  return how && name ? { how, room, name, watch, variant: query.get('variant') ?? '' } : null;
}

/** @param {LiveGame} game @param {string | null} room @returns {Promise<Choice>} */
export function askForChoice(game, room) {
  return new Promise((resolve) => {
    const input = element('input', {
      id: 'name',
      value: preferences.get('name'),
      placeholder: 'Guest',
      maxLength: MAX_NAME_LENGTH,
      autocomplete: /** @type {AutoFill} */ ('nickname'),
      dir: 'auto',
    });
    const options = game.variants.map((label) => element('option', { value: label }, label));
    const select = !room && options.length > 0 && element('select', { id: 'variant', ariaLabel: 'Variant' }, ...options);
    /** @param {string} id @param {string} label @param {Choice['how']} how */
    const choice = (id, label, how, watch = false) =>
      button(id, label, (event) => {
        event.preventDefault();
        const name = input.value.trim();
        preferences.keep('name', name);
        menu.remove();
        const guest = `Guest ${Math.floor(10 + Math.random() * 90)}`;
        resolve({ how, room, name: name || guest, watch, variant: select ? select.value : '' });
      });
    const [first, ...others] = room
      ? [choice('join', 'Join', 'room'), choice('watch', 'Watch', 'room', true)]
      : [
          choice('quick', 'Quick match', 'quick'),
          choice('private', 'New private room', 'private'),
          game.offline && choice('offline', 'Play offline against bots', 'offline'),
        ];
    const menu = element(
      'form',
      { id: 'menu', className: 'card' },
      element('h2', {}, game.title),
      game.help && element('p', { className: 'muted text' }, game.help),
      room && element('p', {}, 'You are invited to: ', element('b', {}, element('bdi', {}, roomLabel(room)))),
      element('label', {}, element('small', {}, 'Your name'), input),
      select,
      Object.assign(first, { className: 'primary', type: 'submit' }),
      ...others,
      !room && element('a', { href: '?replay' }, 'Open a replay'),
    );
    document.body.append(menu);
    (input.value ? first : input).focus();
  });
}
