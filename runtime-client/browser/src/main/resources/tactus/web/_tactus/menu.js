import { button, element, roomLabel } from './dom.js';
import { lastName, seats } from './memory.js';

const MAX_NAME_LENGTH = 64;

/**
 * Returns how to join, as `{how, room, name, watch, variant}`, where `how` is `room`, `quick`, `private` or
 * `offline`. Asks the player unless the address, or a seat from before a reload, says enough.
 */
export async function chooseRoom(game, query) {
  const room = query.get('room') || null;
  const watch = query.has('watch');
  const how = room ? 'room' : ['offline', 'private', 'quick'].find((key) => query.has(key));
  const name = query.get('name') || (room && seats.get(room)?.name) || (watch && 'Spectator');
  return how && name ? { how, room, name, watch, variant: query.get('variant') ?? '' } : ask(game, room);
}

function ask(game, room) {
  return new Promise((resolve) => {
    const input = element('input', {
      id: 'name',
      value: lastName.get(),
      placeholder: 'Guest',
      maxLength: MAX_NAME_LENGTH,
      autocomplete: 'nickname',
      dir: 'auto',
    });
    const options = game.variants.map((label) => element('option', { value: label }, label));
    const select = !room && options.length > 0 && element('select', { id: 'variant', ariaLabel: 'Variant' }, ...options);
    const choice = (id, label, how, watch = false) =>
      button(id, label, (event) => {
        event.preventDefault();
        const name = input.value.trim();
        lastName.keep(name);
        menu.remove();
        const guest = `Guest ${Math.floor(10 + Math.random() * 90)}`;
        resolve({ how, room, name: name || guest, watch, variant: select ? select.value : '' });
      });
    const choices = room
      ? [choice('join', 'Join', 'room'), choice('watch', 'Watch', 'room', true)]
      : [
          choice('quick', 'Quick match', 'quick'),
          choice('private', 'New private room', 'private'),
          game.offline && choice('offline', 'Play offline against bots', 'offline'),
        ];
    Object.assign(choices[0], { className: 'primary', type: 'submit' });
    const menu = element(
      'form',
      { id: 'menu', className: 'card' },
      element('h2', {}, game.title),
      game.help && element('p', { className: 'muted text' }, game.help),
      room && element('p', {}, 'You are invited to: ', element('b', {}, element('bdi', {}, roomLabel(room)))),
      element('label', {}, element('small', {}, 'Your name'), input),
      select,
      ...choices,
      !room && element('a', { href: '?replay' }, 'Open a replay'),
    );
    document.body.append(menu);
    (input.value ? choices[0] : input).focus();
  });
}
