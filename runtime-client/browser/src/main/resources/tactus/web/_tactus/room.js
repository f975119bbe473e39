import { button, element, roomLabel, withQuery } from './dom.js';
import { reloadButton } from './frame.js';
import { seats } from './memory.js';

/** The label and the look of each `ClientStatus.State`. */
const STATES = {
  CONNECTING: ['Connecting…', ''],
  CONNECTED: ['Connected', 'good'],
  PAUSED: ['Paused', ''],
  RECONNECTING: ['Reconnecting…', ''],
  CLOSED: ['Disconnected', 'bad'],
};

/** The title for a `CloseReason`, and what a reload is called if one can help. */
const ENDINGS = {
  STALE_RULES: ['The game has been updated', 'Reload'],
  NOT_FOUND: ['There is no such room'],
  FULL: ['The room is full', 'Try again'],
  UNAUTHORIZED: ['You are not signed in', 'Try again'],
  REFUSED: ['You could not join'],
  KICKED: ['You were removed'],
  REPLACED: ['You are playing in another tab', 'Play here'],
  SEAT_EXPIRED: ['You were away too long', 'Join again'],
  ROOM_CLOSED: ['The room has closed'],
  UNREACHABLE: ['No connection', 'Try again'],
};

/** What a live match adds to the frame: the connection's state, the invite and the ways out. */
export class RoomFrame {
  #frame;
  #choice;
  #query;
  #room = null;
  #connection;
  #links;

  /** `added` is the uplink's extra delay, for the debug overlay. */
  constructor(frame, session, choice, query, added) {
    this.#frame = frame;
    this.#choice = choice;
    this.#query = query;
    let overlay = null;
    const toggleDebug = async () => {
      const { debugOverlay } = await import('./debug.js');
      if (overlay) overlay.hidden = !overlay.hidden;
      else frame.aside.prepend((overlay = debugOverlay(session, added)));
    };
    frame.home.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return; // This tab stays.
      session.leave();
      seats.forget(this.#room);
    };
    const leave = element('a', { id: 'leave', href: this.#address({}), onclick: frame.home.onclick }, 'Leave');
    this.#links = frame.aside.appendChild(element('nav', { id: 'links' }, leave));
    this.#connection = frame.header.appendChild(button('connection', STATES.CONNECTING[0], toggleDebug));
    if (query.has('debug')) toggleDebug();
  }

  changed(state, closeReason, detail, room) {
    const offline = this.#choice.how === 'offline';
    const [label, className] = STATES[state];
    Object.assign(this.#connection, { textContent: offline ? 'Offline' : label, className, title: detail });
    if (state === 'PAUSED') this.#frame.toast(detail);
    if (state === 'CLOSED' && closeReason !== 'LEFT') this.#end(closeReason, detail);
    if (this.#room !== null || (state !== 'CONNECTED' && state !== 'PAUSED')) return;
    this.#room = room;
    if (offline) this.#remember({ offline: '', name: this.#choice.name, variant: this.#choice.variant || null });
    else this.#seated(room);
  }

  #seated(room) {
    const { watch, secret, name } = this.#choice;
    if (!watch) seats.keep(room, { secret, name });
    this.#remember({ room, watch: watch ? '' : null });
    this.#frame.room.textContent = roomLabel(room);
    this.#frame.header.append(button('invite', 'Invite', () => invite(this.#frame, this.#address({ room }))));
    this.#links.append(element('a', { id: 'replay', href: withQuery({ replay: room }), target: '_blank' }, 'Replay'));
  }

  /** Makes a reload come back here. A page's own parameters stay. */
  #remember(parameters) {
    const known = Object.fromEntries(this.#query);
    history.replaceState(null, '', withQuery({ ...known, quick: null, private: null, ...parameters }));
  }

  #end(reason, detail) {
    const [title, retry] = ENDINGS[reason] ?? ['Disconnected', 'Try again'];
    const link = (label, parameters) => element('a', { className: 'action', href: this.#address(parameters) }, label);
    const { room, watch } = this.#choice;
    const mayWatch = reason === 'FULL' && room && !watch;
    const choices = [retry && reloadButton(retry), mayWatch && link('Watch', { room, watch: '' }), link('Menu', {})];
    this.#frame.stop(title, detail, ...choices);
  }

  #address(parameters) {
    return withQuery({ ...parameters, transport: this.#query.get('transport') });
  }
}

async function invite(frame, link) {
  try {
    await navigator.clipboard.writeText(link);
    frame.toast('The invite link is copied.');
  } catch {
    // There is no clipboard over plain HTTP, and prompt() would stop the game.
    const field = element('input', { id: 'invite-link', value: link, readOnly: true });
    const dialog = element(
      'dialog',
      { className: 'card', onclose: () => dialog.remove() },
      element('label', {}, 'Copy this link', field),
      button('done', 'Done', () => dialog.close(), 'primary'),
    );
    document.body.appendChild(dialog).showModal();
    field.select();
  }
}
