/** @param {string} name @returns {Promise<Transport>} */
export async function loadTransport(name) {
  if (name === 'websocket') return webSockets();
  if (name !== 'socketio' && name !== 'polling') {
    throw new Error(`There is no transport "${name}". Use websocket, socketio or polling.`);
  }
  return (await import('./socket-io.js')).socketIo(name === 'polling' ? name : 'websocket');
}

/**
 * A browser delays a WebSocket more after each that failed, Firefox by up to a minute. It does not delay a fetch, so after
 * one failure the server must answer that before the next is tried.
 * @returns {Transport}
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
  const response = await fetch(new URL('api/games', withSlash(address))).catch(() => null);
  const { error = '' } = response?.status === 403 ? await response.json().catch(() => ({})) : {};
  return /allowOrigin/.test(error) ? String(error) : null;
}

/** @param {string} address */
export const withSlash = (address) => address.replace(/\/?$/, '/');

/** The client core's `Uplink`: one connection at a time, and no word from those before it. */
export class Uplink {
  /** @type {AddedDelay} */
  added = { latencyMillis: 0, jitterMillis: 0 };
  #open;
  #listener;
  /** @type {Link | null} */
  #connection = null;
  #up = delayLine(this.added);
  #down = delayLine(this.added);

  /** @param {Transport} open @param {LinkEvents} listener */
  constructor(open, listener) {
    this.#open = open;
    this.#listener = listener;
  }

  /** @param {string} address */
  connect(address) {
    this.disconnect();
    /** @param {() => void} news */
    const report = (news) => this.#down(() => this.#connection === connection && news());
    const connection = this.#open(withSlash(address), {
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

  disconnect() {
    const connection = this.#connection;
    this.#connection = null;
    this.#up(() => connection?.close());
  }
}

/**
 * Runs actions in order, each after half of the added round trip.
 * @param {AddedDelay} added @returns {(action: () => unknown) => void}
 */
function delayLine(added) {
  /** @type {Promise<void> | null} */
  let last = null;
  return (action) => {
    const millis = (added.latencyMillis + Math.random() * added.jitterMillis) / 2;
    if (millis === 0 && last === null) return void action();
    const due = new Promise((resolve) => setTimeout(resolve, millis));
    const mine = (last = Promise.all([last, due]).then(() => {
      if (last === mine) last = null;
      action();
    }));
  };
}
