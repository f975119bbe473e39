
/** A seat. */
export type PlayerId = number;

/** What the rules emit. One that holds what a message could not has only its `$type`. */
export type GameEffect = $effects;

/** What to draw at one moment. Its states are frozen. */
export interface GameFrame {
  /** The state a tick before `current`. */
  readonly previous: $state;
  /** The newest state, which is predicted unless the game turns prediction off. */
  readonly current: $state;
  /** Where this moment lies, from 0 at `previous` to 1 at `current`. */
  readonly alpha: number;
  /** The room's clock in ticks. It runs on while the game sleeps. */
  readonly time: number;
  /** This client's seat, or null for a spectator and in a replay. */
  readonly me: PlayerId | null;
  /** The seats that this client plays: `me`, then its other local players. */
  readonly localPlayers: ReadonlyArray<PlayerId>;
  /** Whether the prediction was redone for this frame, so that things may have jumped. */
  readonly corrected: boolean;
  /** A time, in ticks, up to which other players' inputs have come. */
  readonly pastTime: number;
  lerp(previous: number, current: number): number;
}

/** For the server's authentication hook. A function is called each time that a link opens. */
export type JoinToken = string | (() => string | Promise<string>);

/** A flat game may leave `z` out. */
export type GamePlace = { readonly x: number; readonly y: number; readonly z?: number };

/** Eases corrections away. What was predicted rightly is drawn just where it is. Keep one for a view. */
export class Smoother {
  /** An error halves in `halfLifeTicks`. One above `jumpDistance`, such as a respawn, is not eased. */
  constructor(halfLifeTicks: number, jumpDistance: number);
  /** Returns where to draw the entity `id`, in place of `lerp`. */
  at(frame: GameFrame, id: number | string, previous: GamePlace, current: GamePlace): { x: number; y: number; z: number };
}

/** Returns where a `Trail` of the state stood at `time`, such as a frame's `pastTime`. */
export function trailAt(
  trail: { readonly places: globalThis.ArrayLike<number>; readonly newestTick: number },
  time: number,
): { x: number; y: number; z: number };
