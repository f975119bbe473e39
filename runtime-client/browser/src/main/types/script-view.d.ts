// What joins a view written in JavaScript to its module. A game's own game.d.ts has the exact types.

/** Values are of whatever type the game declares. */
interface CodecType {
  read(reader: CodecReader, into?: Record<string, unknown>): any;
  write(bytes: number[], value: any, path: string): void;
  /** Whether a graph has the value itself in a field, and no reference. */
  inline?: boolean;
  isEnum?: boolean;
  /** What a nullable type holds. */
  present?: CodecType;
  /** A collection's items, or a map's keys and values. */
  parts?: CodecType[];
  fields?(): [string, CodecType][];
}

interface CodecReader {
  at: number;
  view: DataView;
  memory?: Map<CodecType, Stretch>;
  skips(earlier: DataView, start: number, end: number): boolean;
  take(count: number): number;
  unsigned(): number;
}

/** A collection that was read: where its bytes and those of its items lie, and what they gave. */
interface Stretch {
  view: DataView;
  start: number;
  end: number;
  starts: number[];
  items: unknown[];
  value: unknown;
}

/** A game's generated bindings. A type that the game does not declare is missing. */
interface GameTypes {
  /** The fingerprint that they were made for. */
  rules: string;
  state: CodecType;
  input: CodecType;
  request?: CodecType;
  options?: CodecType;
  privateMessage: CodecType;
  /** By the names of their Java classes. */
  effects: Record<string, CodecType>;
}

/** What a game's generated module says of the objects that its state may hold. */
interface GraphSchema {
  /** The classes, records and enums, by the schema's names. */
  types: Record<string, CodecType>;
  /** The names of those that a sealed or open type covers. */
  variants: string[];
  /** The static constants, in Base64. */
  constants: string;
  randomBytes: number;
}

interface ScriptedFrame {
  previous: unknown;
  current: unknown;
  alpha: number;
  time: number;
  pastTime: number;
  corrected: boolean;
  me: number | null;
  localPlayers: number[];
}

interface ScriptedScene extends Partial<ScriptedFrame> {
  alpha: number;
  readonly layer: HTMLElement;
  lerp(previous: number, current: number): number;
  send(input: unknown, player?: number): void;
  request(request: unknown, player?: number): void;
  toast(text: unknown): void;
}

interface ScriptedView {
  draw(scene: ScriptedScene, context: CanvasRenderingContext2D): void;
  steer?(scene: ScriptedScene, dx: number, dy: number): void;
  key?(scene: ScriptedScene, code: string, down: boolean): void;
  pointer?(scene: ScriptedScene, pointer: { action: string; x: number; y: number; button: string; finger: number }): void;
  wheel?(scene: ScriptedScene, x: number, y: number, notches: number): unknown;
  stick?(scene: ScriptedScene, stick: number, x: number, y: number): void;
  color?(scene: ScriptedScene, player: number): unknown;
  score?(scene: ScriptedScene, player: number): unknown;
  effect?(scene: ScriptedScene, effect: unknown): void;
  cancel?(scene: ScriptedScene, effect: unknown): void;
  ending?(scene: ScriptedScene): unknown;
  privateMessage?(scene: ScriptedScene, message: unknown): void;
}

type BytesSink = (bytes: Int8Array, seat: number) => void;

/** The Java `ScriptView.Bridge`. */
interface Bridge extends FrameReceiver, EffectReceiver {
  rules: string;
  connect(
    context: CanvasRenderingContext2D,
    send: BytesSink,
    request: BytesSink,
    toast: (text: string) => void,
  ): void;
  draw(): void;
  steer(dx: number, dy: number): void;
  key(code: string, down: boolean): void;
  pointer(action: string, x: number, y: number, button: string, finger: number): void;
  wheel(x: number, y: number, notches: number): boolean;
  stick(stick: number, x: number, y: number): void;
  color(seat: number): string;
  score(seat: number): string;
  ending(): string;
  privateMessage(message: Int8Array): void;
}
