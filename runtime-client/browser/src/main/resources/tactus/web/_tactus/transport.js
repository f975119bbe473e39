/**
 * A transport is `open(base, events)`, which returns `{send(bytes), close()}` and later calls
 * `events.opened()`, `received(bytes)` and `lost()`.
 */
export async function loadTransport(name) {
  if (name === 'websocket') return openWebSocket;
  if (name !== 'socketio' && name !== 'polling') {
    throw new Error(`There is no transport "${name}". Use websocket, socketio or polling.`);
  }
  const { io } = await import('./socket.io-client/socket.io.esm.min.js');
  return (base, events) => openSocketIo(io, name === 'polling' ? name : 'websocket', base, events);
}

function openWebSocket(base, events) {
  const socket = new WebSocket(new URL('ws', base).href.replace(/^http/, 'ws'));
  socket.binaryType = 'arraybuffer';
  socket.onopen = events.opened;
  socket.onmessage = ({ data }) => events.received(new Int8Array(data));
  socket.onclose = events.lost;
  return {
    send: (bytes) => socket.readyState === WebSocket.OPEN && socket.send(bytes),
    close: () => socket.close(),
  };
}

function openSocketIo(io, carrier, base, events) {
  const { origin, pathname } = new URL('socket.io/', base);
  // One carrier, because upgrades hang on some servers. The client core does the reconnecting.
  const options = { path: pathname, transports: [carrier], reconnection: false, forceNew: true };
  const socket = io(origin, options);
  socket.on('connect', events.opened);
  socket.on('t', (text) => events.received(Int8Array.from(atob(text), (c) => c.charCodeAt(0))));
  socket.on('disconnect', events.lost);
  socket.on('connect_error', events.lost);
  const toText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte & 255)).join('');
  return {
    send: (bytes) => socket.emit('t', btoa(toText(bytes))),
    close: () => socket.disconnect(),
  };
}

/** The client core's `Uplink`: one connection at a time, and no word from those before it. */
export class Uplink {
  /** Extra round trip and its random part, which the debug overlay sets. */
  added = { latencyMillis: 0, jitterMillis: 0 };
  #open;
  #listener;
  #connection = null;
  #up = delayLine(this.added);
  #down = delayLine(this.added);

  constructor(open, listener) {
    this.#open = open;
    this.#listener = listener;
  }

  connect(address) {
    this.disconnect();
    const report = (event) => (bytes) =>
      this.#down(() => {
        if (this.#connection !== connection) return;
        if (event === 'lost') this.disconnect();
        this.#listener[event](bytes);
      });
    const events = { opened: report('opened'), received: report('received'), lost: report('lost') };
    const connection = this.#open(address.replace(/\/?$/, '/'), events);
    this.#connection = connection;
  }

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

/** Runs actions in order, each after half of the added round trip. */
function delayLine(added) {
  let last = null;
  return (action) => {
    const millis = (added.latencyMillis + Math.random() * added.jitterMillis) / 2;
    if (millis === 0 && last === null) return action();
    const due = new Promise((resolve) => setTimeout(resolve, millis));
    const mine = (last = Promise.all([last, due]).then(() => {
      if (last === mine) last = null;
      action();
    }));
  };
}
