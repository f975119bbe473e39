// The types that the page's scripts share. They are kept here so that no player downloads them.

/** What a script may call of the Java `PageModule`. A module stored with a replay may lack what is optional. */
interface Game {
  id: string;
  title: string;
  help: string;
  width: number;
  height: number;
  joystick: boolean;
  fillsWindow?: boolean;
  multiTouch?: boolean;
  images?: string[];
  sounds?: string[];
  replayStream?(file: Int8Array): Int8Array<ArrayBuffer>;
  readReplay(file: Int8Array, inflated?: Int8Array): OpenReplay;
}

/** The module of today's build. */
interface LiveGame extends Game {
  offline: boolean;
  variants: string[];
  rules: string;
  join(shell: ClientShell): ScriptClient;
}

interface OpenReplay {
  game(): string;
  parts(): number;
  otherRules(part: number): string;
  play(screen: PageScreen, part: number): ReplaySession;
}

type Direction = [dx: number, dy: number];
type PointerAction = 'DOWN' | 'DRAG' | 'HOVER' | 'UP' | 'CANCEL';
type Press = [action: PointerAction, button: string, finger: number];

/** The Java `Session`, behind `guard`, which makes a call do nothing once the module has failed. */
interface Session {
  draw(): void;
  resize?(width: number, height: number): void;
  /** `local` counts this page's players from 0. */
  steer(dx: number, dy: number, local: number): void;
  key(code: string, down: boolean, local: number): void;
  localPlayerCount?(): number | undefined;
  pointer(action: PointerAction, x: number, y: number, button: string, finger: number): void;
  wheel?(x: number, y: number, notches: number): boolean | undefined;
  stick?(stick: number, x: number, y: number, local: number): void;
  activateCard(index: number, text: string): void;
  activatePanel(index: number, text: string): void;
  kick?(seat: number): void;
}

interface LiveSession extends Session {
  asleep(): boolean;
}

interface ReplaySession extends Session {
  ticks(): number;
  ticksBefore?(): number | undefined;
  ticksPerSecond(): number;
  position(): number;
  playAt(multiple: number): void;
  seek(position: number): void;
}

interface Status {
  connected: boolean;
  player: number | null;
  confirmedTick: number;
  predictedTick: number;
  checkedTick: number;
  checkedHash: string | null;
  transport: string | null;
  desyncs: number;
}

/** The Java `Screen`. */
interface PageScreen {
  context: CanvasRenderingContext2D;
  view: object | null;
  card: object;
  panel: object;
  toast(text: string): void;
  image(file: string): HTMLImageElement | undefined;
  play(sound: string, volume: number): void;
  loop(sound: string): void;
}

/** How a player has chosen to join. */
interface Choice {
  how: 'room' | 'quick' | 'private' | 'offline';
  room: string | null;
  name: string;
  watch: boolean;
  variant: string;
}

/** What a tab remembers of its seat in a room. */
interface Seat {
  secret: string;
  name: string;
  player?: number | null;
}

/** Where the page's server is, with a slash at the end, and what to show it. */
interface Access {
  server: string;
  token: Joining['token'];
}

/** A game's images and sounds, loaded. */
interface Media {
  images?: Map<string, HTMLImageElement>;
  speaker?: { play(sound: string, volume: number): void; loop(sound: string): void; button: HTMLElement };
}

/** A row of `api/replays`. */
interface ReplayEntry {
  id: number;
  game: string;
  room: string;
  createdAt: string;
  matches: { id: string; beganAt: string; players: string[]; winners: string[] | null }[];
}

type Query = Record<string, string | number | null | undefined>;
type Child = Node | string | false | null | undefined;
type ElementMaker = <T extends keyof HTMLElementTagNameMap>(
  tag: T,
  properties?: Partial<HTMLElementTagNameMap[T]>,
  ...children: Child[]
) => HTMLElementTagNameMap[T];

/** An element of an `ItemList`, with its place in the Java list and, if it may be removed, a player's seat. */
type Item = HTMLElement & { index?: number; seat?: string; scrolledBack?: boolean };

interface Window {
  tactus: Registry & { server: string | null; status(): Status };
}
