import { button, element, roomLabel, withQuery } from './dom.js';
import { reloadButton } from './frame.js';
import { seats } from './memory.js';
import { loadTransport, Uplink } from './transport.js';

const SEATINGS = {
  room: 'JOIN_OR_CREATE',
  quick: 'QUICK_MATCH',
  private: 'CREATE_PRIVATE',
  offline: 'JOIN_OR_CREATE',
};
const STATES = {
  CONNECTING: ['Connecting…', ''],
  CONNECTED: ['Connected', 'good'],
  PAUSED: ['Paused', ''],
  RECONNECTING: ['Reconnecting…', ''],
  CLOSED: ['Disconnected', 'bad'],
};
const ENDINGS = {
  STALE_RULES: ['The game has been updated', 'Reload'],
  FULL: ['The room is full', 'Try again'],
  KICKED: ['You were removed'],
  REPLACED: ['You are playing in another tab', 'Play here'],
  SEAT_EXPIRED: ['You were away too long', 'Join again'],
  ROOM_CLOSED: ['The room has closed'],
  UNREACHABLE: ['No connection', 'Try again'],
};
const SLEPT_MILLIS = 5000;

/** Joins as `choice` says, and plays until the client closes. */
export async function play(game, frame, choice, query) {
  const offline = choice.how === 'offline';
  const transport = query.get('transport');
  const secret = (choice.room && seats.get(choice.room)?.secret) || newSecret();
  const connection = button('connection', STATES.CONNECTING[0], () => toggleDebug());
  const links = element('nav', { id: 'links' });
  let room = null;

  const report = (event) => (bytes) => {
    session[event](bytes);
    advance();
  };
  const listener = { opened: report('opened'), received: report('received'), lost: report('lost') };
  const uplink = offline ? null : new Uplink(await loadTransport(transport ?? 'websocket'), listener);
  const shell = {
    ...choice,
    address: new URL('..', location.href).href,
    seating: SEATINGS[choice.how],
    room: choice.room ?? '',
    secret,
    connect: (address) => uplink.connect(address),
    send: (bytes) => uplink.send(bytes),
    disconnect: () => uplink.disconnect(),
    changed(state, closeReason, detail, roomName) {
      const [label, className] = offline && state === 'CONNECTED' ? ['Offline', 'good'] : STATES[state];
      Object.assign(connection, { textContent: label, className, title: detail });
      if (state === 'PAUSED') frame.toast(detail);
      if (state === 'CLOSED') end(closeReason, detail);
      else if (room === null && (state === 'CONNECTED' || state === 'PAUSED')) seated(roomName);
    },
  };
  const session = frame.run(game, (screen) => game.join(screen, shell));
  const advance = keepAdvancing(session, frame, () => {
    // The socket of a phone that slept is dead, and would take seconds to admit it.
    uplink?.disconnect();
    if (uplink) listener.lost();
  });

  /** Makes the address lead back to this seat. It holds no name, so it also serves to invite. */
  function seated(roomName) {
    room = roomName;
    const kept = { transport, debug: query.get('debug') };
    const here = offline ? { offline: '', name: choice.name } : { room, watch: choice.watch ? '' : null };
    if (!query.has('room')) history.replaceState(null, '', withQuery({ ...here, ...kept }));
    if (offline) return;
    if (!choice.watch) seats.keep(room, { secret, name: choice.name });
    else if (!query.has('watch')) history.replaceState(null, '', withQuery({ ...here, ...kept }));
    frame.room.textContent = roomLabel(room);
    frame.header.append(button('invite', 'Invite', () => invite(frame, withQuery({ room, transport }))));
    links.append(element('a', { id: 'replay', href: withQuery({ replay: room }), target: '_blank' }, 'Replay'));
  }

  function end(reason, detail) {
    if (reason === 'LEFT') return;
    const [title, retry] = ENDINGS[reason] ?? ['Disconnected', 'Try again'];
    const watch = element('a', { className: 'action', href: withQuery({ room: choice.room, watch: '', transport }) }, 'Watch');
    const menu = element('a', { className: 'action', href: withQuery({ transport }) }, 'Menu');
    frame.stop(title, detail, retry && reloadButton(retry), reason === 'FULL' && choice.room && !choice.watch && watch, menu);
  }

  function leave() {
    session.leave();
    seats.forget(room);
  }

  let overlay = null;
  function toggleDebug() {
    if (overlay) return overlay.then((shown) => (shown.hidden = !shown.hidden));
    overlay = import('./debug.js').then(({ debugOverlay }) =>
      frame.aside.insertBefore(debugOverlay(session, uplink?.added), frame.aside.firstChild),
    );
  }

  const beforeJoining = window.tactus.status();
  window.tactus.status = () => session.status() ?? beforeJoining;
  frame.stopped.onabort = () => uplink?.disconnect();
  frame.header.append(connection);
  links.append(element('a', { id: 'leave', href: withQuery({ transport }), onclick: leave }, 'Leave'));
  frame.aside.append(links);
  // A page that Back brings out of the browser's cache has no socket, and perhaps no seat.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  if (query.has('debug')) toggleDebug();
  advance();
}

/** Advances the session at each of its deadlines, also in a hidden tab. Returns what does it now. */
function keepAdvancing(session, frame, onWake) {
  let timer = 0;
  let dueMillis = Infinity;
  let advancedAt = Date.now();
  let pulse = null;

  function advance() {
    advancedAt = Date.now();
    const waitMillis = session.advance() ?? -1;
    if (waitMillis < 0 || performance.now() + waitMillis >= dueMillis) return;
    clearTimeout(timer);
    dueMillis = performance.now() + waitMillis;
    timer = setTimeout(() => {
      dueMillis = Infinity;
      advance();
    }, Math.ceil(waitMillis));
  }

  function followVisibility() {
    const slept = pulse !== null && Date.now() - advancedAt > SLEPT_MILLIS;
    pulse?.terminate();
    pulse = null;
    if (document.hidden && !frame.stopped.aborted) {
      pulse = new Worker(new URL('pulse.js', import.meta.url));
      pulse.onmessage = advance;
    }
    if (slept) onWake();
  }

  document.addEventListener('visibilitychange', followVisibility);
  followVisibility();
  return advance;
}

function newSecret() {
  // Not randomUUID, which pages served over plain HTTP on a LAN do not have.
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(18))));
}

async function invite(frame, link) {
  try {
    await navigator.clipboard.writeText(link);
    frame.toast('The invite link is copied.');
  } catch {
    prompt('Copy this link:', link); // There is no clipboard over plain HTTP.
  }
}
