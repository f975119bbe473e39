// What a game's npm package exports. Its generated index.js passes in what is particular to the game.
import { encode } from './codec.js';
import { effectReceiver, frameReceiver, frozenFrame } from './frames.js';
import { download, instantiate, requireRules } from './module.js';
import { readReplay } from './replay-file.js';
import { loadTransport } from './transport.js';
import { TypedRoom } from './typed-room.js';

export { followTab } from './clock.js';
export { Smoother, trailAt } from './motion.js';

const SEATINGS = ['JOIN_OR_CREATE', 'JOIN', 'CREATE', 'CREATE_PRIVATE', 'QUICK_MATCH', 'PARTY'];
const V8_OF_NODE_24 = 13.6;

/** Why a client did not get into its room. */
export class JoinError extends Error {
  name = 'JoinError';

  /** @param {RoomStatus} status */
  constructor({ closeReason, detail }) {
    super(detail);
    this.reason = closeReason;
  }
}

/** @param {GameTypes} types @param {ModuleFiles} online @param {ModuleFiles} [offline] */
export function gamePackage(types, online, offline) {
  /** @type {Promise<LiveGame> | null} */
  let shared = null;

  /** @param {ModuleFiles} files @param {ModuleSource} [source] */
  async function load(files, source = files.url) {
    // Node 22 accepts a module's instructions, and then never finishes loading it.
    const { node, v8 } = /** @type {any} */ (globalThis).process?.versions ?? {};
    if (parseFloat(v8) < V8_OF_NODE_24) throw new Error(`This game needs Node 24 or later, and this is Node ${node}.`);
    const game = await instantiate(files, typeof source === 'string' || source instanceof URL ? await read(source) : source);
    requireRules(game, types.rules);
    return game;
  }

  /** @param {ModuleSource} [source] */
  function loadOnline(source) {
    if (source) return load(online, source);
    shared ??= load(online);
    shared.catch(() => (shared = null));
    return shared;
  }

  return {
    /** @param {string | URL} address @param {PackageSettings} [settings] */
    async connect(address, settings = {}) {
      if (!/^https?:\/\/./i.test(String(address))) throw new TypeError(`An address begins with http:// or https://, unlike ${address}`);
      const [game, transport] = await Promise.all([loadOnline(settings.module), loadTransport(settings.transport)]);
      return enter(game, transport, String(address), settings, types);
    },

    /** @param {PackageSettings} [settings] */
    async playOffline(settings = {}) {
      if (!offline) throw new Error('This game has no offline module. Give it a main class in a package called offline.');
      // A module holds one room.
      return enter(await load(offline, settings.module), null, '', { ...settings, room: 'offline' }, types);
    },

    /** @param {Blob | BufferSource} file @param {{part?: number, module?: ModuleSource}} [settings] */
    async openReplay(file, { part = 0, module } = {}) {
      const game = await loadOnline(module);
      const replay = await readReplay(game, new Int8Array(await new Blob([file]).arrayBuffer()));
      if (!(part >= 0 && part < replay.parts())) throw new RangeError(`The replay has ${replay.parts()} parts, and no part ${part}.`);
      return playback(replay, part, types);
    },
  };
}

/** @param {string | URL} address @returns {Promise<BufferSource>} */
async function read(address) {
  // Node cannot fetch a file, and a bundler must not see an import of its modules.
  const files = String(address).startsWith('file:') && /** @type {any} */ (globalThis).process?.getBuiltinModule?.('fs/promises');
  return files ? files.readFile(new URL(address)) : (await download(String(address))).arrayBuffer();
}

/**
 * @param {LiveGame} game @param {Transport | null} transport @param {string} address
 * @param {PackageSettings} settings @param {GameTypes} types @returns {Promise<TypedRoom>}
 */
function enter(game, transport, address, settings, types) {
  const { room: roomName = '', seating = roomName ? 'JOIN_OR_CREATE' : 'QUICK_MATCH', options, signal } = settings;
  if (!SEATINGS.includes(seating)) throw new TypeError(`seating must be one of ${SEATINGS.join(', ')}, not ${seating}`);
  if (seating === 'PARTY' && !settings.partySize) throw new TypeError('A party needs partySize, and its code as room');
  signal?.throwIfAborted();
  const joining = {
    address,
    seating,
    room: seating === 'PARTY' ? `${settings.partySize} ${roomName}` : String(roomName),
    name: String(settings.name ?? 'Guest'),
    spectator: Boolean(settings.spectator),
    options: options == null ? null : encode(types.options, options, 'options'),
    variant: '',
    token: settings.token,
    secret: settings.secret,
    device: settings.device ?? '',
  };
  const room = new TypedRoom(game, transport, joining, types);
  return new Promise((resolve, reject) => {
    const abort = () => {
      reject(signal?.reason);
      // Leaving would forfeit a seat that is being resumed.
      if (settings.secret || settings.token) room.disconnect();
      else room.leave();
    };
    signal?.addEventListener('abort', abort);
    const stopWaiting = room.on('status', (status) => {
      if (!status.connected && status.state !== 'CLOSED') return;
      stopWaiting();
      signal?.removeEventListener('abort', abort);
      if (status.connected) resolve(room);
      else reject(new JoinError(status));
    });
    room.advance();
  });
}

/**
 * Plays a replay as the page does, on a screen that shows nothing.
 * @param {OpenReplay} replay @param {number} part @param {GameTypes} types
 */
function playback(replay, part, types) {
  /** @type {Partial<ScriptedFrame>} */
  const frame = {};
  /** @type {Set<(effect: unknown) => void>} */
  const listeners = new Set();
  /** @type {(event: string, effect: unknown) => void} */
  const tell = (event, effect) => listeners.forEach((listener) => queueMicrotask(() => listener(effect)));
  /** @type {(known: Record<PropertyKey, unknown>) => any} */
  const otherwiseSilent = (known) => new Proxy(known, { get: (_, name) => (name in known ? known[name] : () => '') });
  const view = otherwiseSilent({ ...frameReceiver(types, frame), ...effectReceiver(types, () => true, tell) });
  const panel = otherwiseSilent({});
  const session = replay.play(otherwiseSilent({ view, panel, card: panel, context: null, image: () => null }), part);
  return {
    parts: replay.parts(),
    ticks: session.ticks(),
    ticksPerSecond: session.ticksPerSecond(),
    position: () => session.position(),
    seek: (/** @type {number} */ position) => session.seek(position),
    playAt: (/** @type {number} */ multiple) => session.playAt(multiple),
    frame() {
      session.draw();
      return frozenFrame(frame);
    },
    /** @param {'effect'} event @param {(effect: unknown) => void} listener */
    on(event, listener) {
      if (event !== 'effect') throw new TypeError(`A replay has no event "${event}". It has effect.`);
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
