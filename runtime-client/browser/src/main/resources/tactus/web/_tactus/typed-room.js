import { Room } from './client.js';
import { decode, encode, stateDecoder } from './codec.js';
import { effectReceiver, frameReceiver, frozenFrame } from './frames.js';

const EVENTS = 'status confirmed refused accepted input message chat chatRefused effect effectCancelled confirmedEffect'.split(' ');

/** A room that speaks in the game's own types. A game's index.d.ts describes it. */
export class TypedRoom extends Room {
  #types;
  /** @type {NewsReceiver} */
  #news;
  /** @type {Partial<ScriptedFrame>} */
  #frame = {};
  #frames;
  #readConfirmed;
  /** @type {unknown} */
  #confirmed;
  #confirmedIsOld = true;

  /** @param {LiveGame} game @param {Transport | null} transport @param {Joining} joining @param {GameTypes} types */
  constructor(game, transport, joining, types) {
    super(game, transport, joining);
    this.#types = types;
    this.#frames = frameReceiver(types, this.#frame);
    this.#readConfirmed = stateDecoder(types.state);
    this.#news = {
      ...effectReceiver(types, this.isHeard.bind(this), this.emit.bind(this)),
      confirmed: () => {
        this.#confirmedIsOld = true;
        this.emit('confirmed');
      },
      refused: (ticket, reason, certain) => this.emit('refused', { ticket, reason, certain }),
      accepted: (ticket, askedTick, tick) => this.emit('accepted', { ticket, askedTick, tick }),
      input: (seat) => this.emit('input', seat),
      message: (bytes) => this.emit('message', decode(types.privateMessage, bytes)),
      chat: (seat, name, text) => this.emit('chat', { player: seat < 0 ? null : seat, name, text }),
      chatRefused: (reason) => this.emit('chatRefused', reason),
    };
    this.core.listen(this.#news);
  }

  /** @type {Room['on']} */
  on(event, listener) {
    if (!EVENTS.includes(event)) throw new TypeError(`A room has no event "${event}". It has ${EVENTS.join(', ')}.`);
    const remove = super.on(event, listener);
    if (event === 'message') {
      const message = (/** @type {Int8Array} */ bytes) => this.emit(event, decode(this.#types.privateMessage, bytes), listener);
      this.core.repeatMessages({ ...this.#news, message });
    }
    return remove;
  }

  frame() {
    this.core.showFrame(this.#frames);
    return frozenFrame(this.#frame);
  }

  confirmedState() {
    const bytes = this.#confirmedIsOld && this.core.confirmedState();
    this.#confirmedIsOld = false;
    return bytes ? (this.#confirmed = this.#readConfirmed(bytes)) : this.#confirmed;
  }

  /** @param {unknown} input @param {number} [player] */
  send(input, player) {
    return this.#submitted(this.core.send(encode(this.#types.input, input, 'input'), player == null ? -1 : seatOf(player)));
  }

  /** @param {unknown} request @param {number} [player] */
  request(request, player) {
    return this.#submitted(this.core.request(encode(this.#types.request, request, 'request'), player == null ? -1 : seatOf(player)));
  }

  addLocalPlayer() {
    return this.#submitted(this.core.addLocalPlayer());
  }

  start() {
    return this.#submitted(this.core.start());
  }

  rematch() {
    return this.#submitted(this.core.rematch());
  }

  addBot() {
    return this.#submitted(this.core.addBot());
  }

  /** @param {number} player */
  kick(player) {
    return this.#submitted(this.core.kick(seatOf(player)));
  }

  /** @param {string} text */
  say(text) {
    this.#submitted(this.core.say(String(text)));
  }

  /** @template T @param {T} ticket */
  #submitted(ticket) {
    this.advance();
    return ticket;
  }
}

/** @param {number} player */
function seatOf(player) {
  if (!Number.isInteger(player) || player < 0 || player >= 2 ** 31) throw new TypeError(`player must be a seat, not ${player}`);
  return player;
}
