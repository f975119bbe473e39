import { carryDatagram, delayLine } from './bad-link.js';
import { webTransport } from './webtransport.js';

/** @type {Map<string, DatagramUse>} */
const DATAGRAMS = new Map([['auto', 'WHEN_LOSSY'], ['webtransport', 'ALWAYS'], ['websocket', 'NEVER']]);

/** @param {string} name @returns {Promise<Transport>} */
export async function loadTransport(name = 'auto') {
  if (name === 'socketio' || name === 'polling') {
    return { name, open: (await import('./socket-io.js')).socketIo(name === 'polling' ? name : 'websocket'), datagrams: 'NEVER' };
  }
  const datagrams = DATAGRAMS.get(name);
  if (!datagrams) throw new Error(`There is no transport "${name}". Use auto, websocket, webtransport, socketio or polling.`);
  // Only secure pages have it.
  return { name: 'websocket', open: webSockets(), datagrams: 'WebTransport' in globalThis ? datagrams : 'NEVER' };
}

/**
 * A browser delays a WebSocket more after each that failed, Firefox by up to a minute. It does not delay a fetch, so after
 * one failure the server must answer that before the next is tried.
 * @returns {Dial}
 */
function webSockets() {
  let lastOpened = true;
  return (base, events) => {
    /** @type {WebSocket | undefined} */
    let socket;
    const closing = new AbortController();
    const open = () => {
      lastOpened = false;
      socket = new WebSocket(new URL('ws', base).href.replace(/^http/, 'ws'));
      socket.binaryType = 'arraybuffer';
      socket.onopen = () => {
        lastOpened = true;
        events.opened();
      };
      socket.onmessage = ({ data }) => events.received(new Int8Array(data));
      socket.onclose = events.lost;
    };
    if (lastOpened) open();
    else {
      // A proxy answers for a server that is down, and may keep this address to itself.
      fetch(new URL('healthz', base), { mode: 'no-cors', cache: 'no-store', signal: closing.signal })
        .then(({ status }) => (status >= 500 || closing.signal.aborted ? events.lost() : open()))
        .catch(events.lost);
    }
    return {
      send: (bytes) => socket?.readyState === WebSocket.OPEN && socket.send(bytes),
      close() {
        closing.abort();
        socket?.close();
      },
    };
  };
}

/** Returns why a server refuses this page's origin, if it does. A browser hides that of a socket. @param {string} address */
export async function originRefusal(address) {
  // A GET of the page's own server would carry no Origin, as the socket does.
  const response = await fetch(new URL('api/games', withSlash(address)), { method: 'POST' }).catch(() => null);
  const { error = '' } = response?.status === 403 ? await response.json().catch(() => ({})) : {};
  return /allowOrigin/.test(error) ? String(error) : null;
}

/** @param {string} address */
export const withSlash = (address) => address.replace(/\/?$/, '/');

/** The client core's `Uplink`: one connection at a time, and no word from those before it. */
export class Uplink {
  /** @type {AddedFaults} */
  added = { latencyMillis: 0, jitterMillis: 0, lossPercent: 0 };
  #open;
  #listener;
  /** @type {Link | null} */
  #connection = null;
  /** @type {Link | null} */
  #datagrams = null;
  #base = '';
  #up = delayLine(this.added);
  #down = delayLine(this.added);

  /** @param {Dial} open @param {UplinkEvents} listener */
  constructor(open, listener) {
    this.#open = open;
    this.#listener = listener;
  }

  /** @param {string} address */
  connect(address) {
    this.disconnect();
    /** @param {() => void} news */
    const report = (news) => this.#down(() => this.#connection === connection && news());
    this.#base = withSlash(address);
    const connection = this.#open(this.#base, {
      opened: () => report(() => this.#listener.opened(() => this.#connection === connection)),
      received: (bytes) => report(() => this.#listener.received(bytes)),
      unfit: (detail) => report(() => this.#listener.unfit(detail)),
      lost: () =>
        report(() => {
          this.disconnect();
          this.#listener.lost();
        }),
    });
    this.#connection = connection;
  }

  /** @param {Int8Array} bytes */
  send(bytes) {
    const connection = this.#connection;
    this.#up(() => connection?.send(bytes));
  }

  /** @param {string} ticket @param {Int8Array} certificateHash */
  openDatagrams(ticket, certificateHash) {
    this.closeDatagrams();
    const path = (this.#datagrams = webTransport(this.#base, ticket, certificateHash, (bytes) =>
      carryDatagram(this.added, () => this.#datagrams === path && this.#listener.receivedDatagram(bytes))));
  }

  /** @param {Int8Array} bytes */
  sendDatagram(bytes) {
    const path = this.#datagrams;
    carryDatagram(this.added, () => path?.send(bytes));
  }

  closeDatagrams() {
    this.#datagrams?.close();
    this.#datagrams = null;
  }

  disconnect() {
    this.closeDatagrams();
    const connection = this.#connection;
    this.#connection = null;
    this.#up(() => connection?.close());
  }
}
