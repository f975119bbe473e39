
/** Why a client has closed. */
export type RoomCloseReason = $closeReasons | 'FORBIDDEN' | 'UNFIT' | 'CRASHED';

export type GameTransport = 'websocket' | 'webtransport' | 'socketio' | 'polling';

/** How a client stands at one moment. */
export interface RoomStatus {
  readonly state: 'CONNECTING' | 'CONNECTED' | 'PAUSED' | 'RECONNECTING' | 'CLOSED';
  readonly connected: boolean;
  /** Why it is paused, reconnecting or closed, as a sentence for the player; or empty. */
  readonly detail: string;
  readonly closeReason: RoomCloseReason | null;
  /** The room's name or invite code. */
  readonly room: string;
  /** The number of the room's replay, or 0 if nothing is stored. */
  readonly roomId: number;
  readonly privateRoom: boolean;
  readonly hasBots: boolean;
  readonly hasChat: boolean;
  readonly player: PlayerId | null;
  /** Who may start the match, add bots and remove players. */
  readonly host: PlayerId | null;
  /** For players who are away, the tick in which each loses the seat. */
  readonly heldUntilTick: ReadonlyMap<PlayerId, number>;
  readonly confirmedTick: number;
  readonly predictedTick: number;
  /** The last tick whose hash was compared with the server's, and this client's hash there. */
  readonly checkedTick: number;
  readonly checkedHash: string | null;
  readonly desyncs: number;
  readonly rollbacks: number;
  readonly roundTripMillis: number;
  /** What carries its messages now, or null offline. */
  readonly transport: GameTransport | null;
  /** How many submissions await their outcome. */
  readonly pending: number;
}

/** What each event gives its listeners. */
export interface RoomEvents {
  /** The client connected, lost its link, was paused, desynced or closed, or attendance changed. */
  status: RoomStatus;
  /** `confirmedState()` has changed. */
  confirmed: void;
  /** A submission did not take effect. It is not `certain` if the seat was lost before the answer came. */
  refused: { ticket: number; reason: string; certain: boolean };
  accepted: { ticket: number; askedTick: number; tick: number };
  /** This player's input has come, so the next frame has it. It may be unconfirmed. */
  input: PlayerId;
  /** From the referee. A new listener gets the newest of each type. */
  message: $privateMessage;
  chat: { player: PlayerId | null; name: string; text: string };
  chatRefused: string;
  /** Comes once, as early as it is known: perhaps predicted by `frame()`. */
  effect: GameEffect;
  /** An effect was a wrong prediction. */
  effectCancelled: GameEffect;
  /** Comes once its tick is confirmed, and is never cancelled. */
  confirmedEffect: GameEffect;
}

/** A player or spectator in one room. It reconnects by itself. What submits something returns a ticket. */
export interface GameRoom {
  /** Give it to `connect`, with the room's name, to get this seat back after a reload. */
  readonly secret: string;
  /** Returns what to draw now, or null if there is nothing yet. */
  frame(): GameFrame | null;
  /** Returns the newest confirmed state: the same object until it changes. */
  confirmedState(): $state;
  status(): RoomStatus;
  /** Adds a listener, and returns what removes it. */
  on<E extends keyof RoomEvents>(event: E, listener: (news: RoomEvents[E]) => void): () => void;
  /** `player` is one of a frame's `localPlayers`. A continuous input has no ticket of its own, and gives 0. */
  send(input: $input, player?: PlayerId): number;
  request(request: $request, player?: PlayerId): number;
  /** Seats another player who shares this client, if the game has local players. */
  addLocalPlayer(): number;
  start(): number;
  rematch(): number;
  addBot(): number;
  kick(player: PlayerId): number;
  say(text: string): void;
  renewToken(token: JoinToken): void;
  /** Gives up the seat, and closes. */
  leave(): void;
  /** Closes, and leaves the seat to whoever comes back with the secret in time. */
  disconnect(): void;
}

/** The address or the bytes of a module that is not beside this file. */
export type GameModule = string | URL | globalThis.ArrayBuffer | globalThis.Uint8Array;

export interface JoinSettings {
  /** A room's name or invite code, or a party's code. */
  room?: string;
  /** By default `JOIN_OR_CREATE` if there is a room, and else `QUICK_MATCH`. */
  seating?: 'JOIN_OR_CREATE' | 'JOIN' | 'CREATE' | 'CREATE_PRIVATE' | 'QUICK_MATCH' | 'PARTY';
  partySize?: number;
  name?: string;
  spectator?: boolean;
  /** For a room that is created or matched. */
  options?: $options;
  token?: JoinToken;
  /** The `secret` of the client whose seat this one resumes. */
  secret?: string;
  /** An unguessable secret that all the clients of one browser share. */
  device?: string;
  /** `auto`, the default, adds WebTransport to a WebSocket while the link loses packets. */
  transport?: 'auto' | GameTransport;
  /** Gives up joining. It has no effect afterwards. */
  signal?: globalThis.AbortSignal;
  module?: GameModule;
}

export class JoinError extends globalThis.Error {
  private constructor();
  readonly reason: RoomCloseReason;
}

/** Resolves once the client is in its room, or rejects with a `JoinError`. */
export function connect(address: string | URL, settings?: JoinSettings): Promise<GameRoom>;

/** Runs a room here, with its bots and its referee. The game must have an offline module. */
export function playOffline(settings?: { name?: string; options?: $options; module?: GameModule }): Promise<GameRoom>;

/** Keeps a room on time while its tab is hidden. Only this function needs a page. */
export function followTab(room: GameRoom): void;

/** One part of a replay. Positions are ticks from its start. */
export interface GameReplay {
  /** A change of rules begins another part. */
  readonly parts: number;
  readonly ticks: number;
  readonly ticksPerSecond: number;
  position(): number;
  seek(position: number): void;
  /** Makes `frame()` move on at a multiple of real time. It begins at 0. */
  playAt(multiple: number): void;
  frame(): GameFrame;
  on(event: 'effect', listener: (effect: GameEffect) => void): () => void;
}

export function openReplay(
  file: globalThis.Blob | globalThis.ArrayBuffer | globalThis.Uint8Array,
  settings?: { part?: number; module?: GameModule },
): Promise<GameReplay>;
