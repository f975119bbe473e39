import { button, element, roomLabel, showDialog, withQuery } from './dom.js';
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

/** @type {Record<string, string[]>} The title for a `CloseReason`, and what a reload is called if one can help. */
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
  ROOM_FAILED: ['The game has failed', 'Try again'],
  FORBIDDEN: ['The server does not know this site'],
  UNFIT: ['The page cannot connect this way'],
  UNREACHABLE: ['No connection', 'Try again'],
};

/** What a live match adds to the frame: the connection's state, the invite and the ways out. */
export class RoomFrame {
  /** Resolves when an offline player leaves. No server may be there to give the menu again. */
  leftOffline;
  #frame;
  #client;
  #choice;
  #query;
  /** @type {string | null} */
  #room = null;
  #connection;
  #links;
  #trouble = element('p', { id: 'trouble', className: 'absence', role: 'status', hidden: true });

  /**
   * @param {import('./frame.js').Frame} frame @param {import('./client.js').Room} client @param {LiveSession} session
   * @param {Choice & {help: string}} choice @param {URLSearchParams} query
   */
  constructor(frame, client, session, choice, query) {
    this.#frame = frame;
    this.#client = client;
    this.#choice = choice;
    this.#query = query;
    /** @type {HTMLElement | undefined} */
    let overlay;
    const toggleDebug = async () => {
      const { debugOverlay } = await import('./debug.js');
      if (overlay) overlay.hidden = !overlay.hidden;
      else frame.aside.prepend((overlay = debugOverlay(client, session, frame.stopped)));
    };
    const leave = element('a', { id: 'leave', href: this.#address({}) }, 'Leave');
    this.leftOffline = new Promise((resolve) => {
      frame.home.onclick = leave.onclick = (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return; // This tab stays.
        client.leave();
        seats.forget(this.#room ?? '');
        if (choice.how !== 'offline' || event.currentTarget !== leave) return;
        event.preventDefault();
        frame.close();
        resolve(history.replaceState(null, '', leave.href));
      };
    });
    this.#links = element('nav', { id: 'links' }, leave);
    frame.aside.prepend(this.#trouble);
    frame.aside.append(element('p', { id: 'help', hidden: !choice.help }, choice.help), this.#links);
    this.#connection = frame.header.appendChild(button('connection', STATES.CONNECTING[0], toggleDebug));
    if (query.has('debug')) toggleDebug();
  }

  /** @param {RoomStatus} status */
  changed(status) {
    const { state, closeReason, detail, room } = status;
    const offline = this.#choice.how === 'offline';
    const [label, className] = STATES[state];
    Object.assign(this.#connection, { textContent: offline ? 'Offline' : label, className, title: detail });
    Object.assign(this.#trouble, { hidden: !detail || state === 'CLOSED', textContent: detail });
    if (closeReason && closeReason !== 'LEFT' && closeReason !== 'CRASHED') this.#end(closeReason, detail);
    if (this.#room !== null || (state !== 'CONNECTED' && state !== 'PAUSED')) return;
    this.#room = room;
    if (offline) this.#remember({ offline: '', name: this.#choice.name, variant: this.#choice.variant || null });
    else this.#seated(status);
  }

  /** @param {string} reason @param {string} detail */
  #end(reason, detail) {
    const [title, retry] = ENDINGS[reason] ?? ['Disconnected', 'Try again'];
    if (reason === 'UNFIT') this.#query.delete('transport');
    /** @param {string} label @param {Query} parameters */
    const link = (label, parameters) => element('a', { className: 'action', href: this.#address(parameters) }, label);
    const { room, watch } = this.#choice;
    const mayWatch = reason === 'FULL' && room && !watch;
    const choices = [retry && reloadButton(retry), mayWatch && link('Watch', { room, watch: '' }), link('Menu', {})];
    this.#frame.stop(title, detail, ...choices);
  }

  /** @param {RoomStatus} status */
  #seated({ room, roomId, player }) {
    const { watch, name } = this.#choice;
    if (!watch) {
      const earlier = seats.get(room)?.player ?? player;
      if (earlier !== player) this.#frame.toast('You were away too long, and lost your seat. This is a new one.');
      seats.keep(room, { secret: this.#client.secret, name, player });
    }
    this.#remember({ room, watch: watch ? '' : null });
    this.#frame.room.textContent = roomLabel(room);
    this.#frame.header.append(button('invite', 'Invite', () => invite(this.#frame, this.#address({ room }))));
    // With the room's number, since a later room may have its name.
    const href = withQuery({ replay: room, id: roomId || null });
    this.#links.append(element('a', { id: 'replay', href, target: '_blank' }, 'Replay'));
  }

  /** Makes a reload come back here. A page's own parameters stay. @param {Query} parameters */
  #remember(parameters) {
    const known = Object.fromEntries(this.#query);
    history.replaceState(null, '', withQuery({ ...known, quick: null, private: null, ...parameters }));
  }

  /** @param {Query} parameters */
  #address(parameters) {
    return withQuery({ ...parameters, transport: this.#query.get('transport') });
  }
}

/** @param {import('./frame.js').Frame} frame @param {string} link */
async function invite(frame, link) {
  try {
    await navigator.clipboard.writeText(link);
    frame.toast('The invite link is copied.');
  } catch {
    // There is no clipboard over plain HTTP, and prompt() would stop the game.
    const field = element('input', { id: 'invite-link', value: link, readOnly: true, ariaLabel: 'Link' });
    const dialog = showDialog('Copy this link', field, button('done', 'Done', () => dialog.close(), 'primary'));
    field.select();
  }
}
