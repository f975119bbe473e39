import { explain, guard } from './module.js';
import { originRefusal, Uplink } from './transport.js';

/**
 * One player or spectator in one room, with no page. It gives the Java `ScriptClient` its link and its timer, and
 * connects at the first `advance`.
 */
export class Room {
  /** Proves the seat to be this client's. */
  secret;
  /** The Java `ScriptClient`. */
  core;
  /** Null offline. */
  uplink;
  #token;
  #transport;
  /** @type {Map<string, Set<(news: any) => void>>} */
  #listeners = new Map();
  #stopping = new AbortController();
  /** What the module last said, for when it can say no more. @type {RoomStatus} */
  #lastStatus;
  /** Why it was this script that closed the client. @type {Partial<RoomStatus> | null} */
  #ending = null;
  #timer = 0;
  #dueMillis = Infinity;

  /** @param {LiveGame} game @param {Transport | null} transport null if `game` holds the room itself @param {Joining} joining */
  constructor(game, transport, { token = '', secret, ...joining }) {
    this.secret = secret || newSecret();
    this.#token = token;
    this.#transport = transport;
    const uplink = (this.uplink = transport && new Uplink(transport.open, this.#linkEvents(joining.address)));
    const core = game.join({
      ...joining,
      secret: this.secret,
      connect: (address) => this.#ending ?? uplink?.connect(address),
      send: (bytes) => uplink?.send(bytes),
      disconnect: () => uplink?.disconnect(),
      datagramUse: transport?.datagrams ?? 'NEVER',
      openDatagrams: (ticket, certificateHash) => uplink?.openDatagrams(ticket, certificateHash),
      sendDatagram: (bytes) => {
        uplink?.sendDatagram(bytes);
        queueMicrotask(() => this.advance()); // Its repeats need the timer.
      },
      closeDatagrams: () => uplink?.closeDatagrams(),
      changed: () => this.#changed(),
      wake: () => queueMicrotask(() => this.advance()),
    });
    this.core = guard(core, async (error) => {
      this.#stop();
      this.emit('crash', error);
      this.#end('CRASHED', await explain(game, error));
    });
    this.#lastStatus = this.status();
  }

  /** @param {string} address @returns {UplinkEvents} */
  #linkEvents(address) {
    /** @param {() => void} news */
    const report = (news) => {
      news();
      this.advance();
    };
    const lost = () => report(() => this.core.lost());
    return {
      // Asked for only once a server answers, so that an outage does not flood whoever gives tokens.
      opened: async (isCurrent) => {
        try {
          const token = typeof this.#token === 'function' ? await this.#token() : this.#token;
          if (isCurrent?.()) report(() => this.core.opened(String(token ?? '')));
        } catch (error) {
          if (this.status().state === 'CONNECTING') this.#end('UNAUTHORIZED', `There is no token: ${error}`);
          else if (isCurrent?.()) lost();
        }
      },
      received: (bytes) => report(() => this.core.received(bytes)),
      receivedDatagram: (bytes) => report(() => this.core.receivedDatagram(bytes)),
      lost: async () => {
        lost();
        const refusal = this.status().state === 'CONNECTING' && (await originRefusal(address));
        if (refusal && this.status().state === 'CONNECTING') this.#end('FORBIDDEN', refusal);
      },
      unfit: (detail) => this.#end('UNFIT', detail),
    };
  }

  /** Aborts when the client has closed for good. */
  get stopped() {
    return this.#stopping.signal;
  }

  /** Adds a listener, and returns what removes it. @param {string} event @param {(news: any) => void} listener */
  on(event, listener) {
    const listeners = this.#listeners.get(event) ?? new Set();
    this.#listeners.set(event, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  /**
   * Listeners run after the module's call has ended, so that they may use the room, and what they throw harms nothing.
   * @param {string} event @param {unknown} [news] @param {Function} [only] the one listener to tell
   */
  emit(event, news, only) {
    const listeners = this.#listeners.get(event);
    listeners?.forEach((listener) => (only ?? listener) === listener && queueMicrotask(() => listeners.has(listener) && listener(news)));
  }

  /** @param {string} event */
  isHeard(event) {
    return Boolean(this.#listeners.get(event)?.size);
  }

  /** @returns {RoomStatus} */
  status() {
    /** @type {any} */
    const [now, held] = [{ player: null, host: null, transport: this.#transport?.name ?? null }, {}];
    this.core.status(now, held);
    if (now.state) {
      now.checkedHash = now.checkedTick ? (now.checkedHash >>> 0).toString(16).padStart(8, '0') : null;
      now.heldUntilTick = new Map(Object.keys(held).map((seat) => [Number(seat), held[seat]]));
      this.#lastStatus = now;
    }
    return { ...this.#lastStatus, ...this.#ending };
  }

  /** @param {Joining['token']} token */
  renewToken(token) {
    this.#token = token ?? '';
  }

  /** Gives up the seat. */
  leave() {
    this.core.leave();
  }

  /** Closes, and leaves the seat to whoever comes back with the secret in time. */
  disconnect() {
    this.#end('LEFT', 'You disconnected.');
  }

  /** Drops a link that may be dead, as that of a phone that slept is, and dials again. */
  redial() {
    this.uplink?.disconnect();
    if (this.uplink) this.core.lost();
    this.advance();
  }

  /** Does what is due, and sets the timer for what is next. */
  advance() {
    const waitMillis = this.stopped.aborted ? -1 : (this.core.advance() ?? -1);
    if (waitMillis < 0 || this.stopped.aborted || performance.now() + waitMillis >= this.#dueMillis) return;
    clearTimeout(this.#timer);
    this.#dueMillis = performance.now() + waitMillis;
    this.#timer = setTimeout(() => {
      this.#dueMillis = Infinity;
      this.advance();
    }, Math.ceil(waitMillis));
  }

  #changed() {
    if (this.#ending) return;
    const status = this.status();
    if (status.state === 'CLOSED') this.#stop();
    this.emit('status', status);
  }

  /** @param {string} closeReason @param {string} detail */
  #end(closeReason, detail) {
    if (this.status().state === 'CLOSED') return;
    this.#ending = { state: 'CLOSED', connected: false, closeReason, detail };
    this.#stop();
    this.core.leave(); // With no link, this only refuses what is pending.
    this.emit('status', this.status());
  }

  #stop() {
    clearTimeout(this.#timer);
    this.uplink?.disconnect();
    this.#stopping.abort();
  }
}

export function newSecret() {
  // Not randomUUID, which pages served over plain HTTP on a LAN do not have.
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(18))));
}
