// The types of the client that needs no page. A game's own index.d.ts has those that its users see.

type LinkState = 'CONNECTING' | 'CONNECTED' | 'PAUSED' | 'RECONNECTING' | 'CLOSED';

interface RoomStatus extends Status {
  state: LinkState;
  detail: string;
  closeReason: string | null;
  room: string;
  roomId: number;
  rollbacks: number;
  roundTripMillis: number;
}

interface Joining {
  address: string;
  seating: string;
  room: string;
  name: string;
  spectator: boolean;
  options: Int8Array | null;
  variant: string;
  device: string;
  secret?: string | null;
  token?: string | (() => string | Promise<string>);
}

/** The Java `ClientShell`. */
interface ClientShell extends Joining {
  connect(address: string): void;
  send(message: Int8Array): void;
  disconnect(): void;
  datagramUse: DatagramUse;
  openDatagrams(ticket: string, certificateHash: Int8Array): void;
  sendDatagram(datagram: Int8Array): void;
  closeDatagrams(): void;
  changed(): void;
  wake(): void;
}

/** The Java `ScriptClient`, behind `guard`, which makes a call do nothing once the module has failed. */
interface ScriptClient {
  advance(): number | undefined;
  opened(token: string): void;
  received(message: Int8Array): void;
  receivedDatagram(datagram: Int8Array): void;
  lost(): void;
  send(input: Int8Array, seat: number): number;
  request(request: Int8Array, seat: number): number;
  addLocalPlayer(): number;
  start(): number;
  rematch(): number;
  addBot(): number;
  kick(seat: number): number;
  say(text: string): void;
  leave(): void;
  status(into: object, heldUntilTick: object): void;
  showFrame(receiver: FrameReceiver): void;
  confirmedState(): Int8Array | undefined;
  listen(receiver: NewsReceiver): void;
  repeatMessages(receiver: NewsReceiver): void;
  show(screen: PageScreen): LiveSession;
}

/** The Java `StateFeed.Receiver`. */
interface FrameReceiver {
  keepCurrentAsPrevious(): void;
  showPrevious(state: Int8Array): void;
  showCurrent(state: Int8Array): void;
  showMoment(alpha: number, time: number, me: number, pastTime?: number, corrected?: boolean): void;
  showLocalPlayer(seat: number): void;
}

/** The Java `ScriptListener.EffectReceiver`. */
interface EffectReceiver {
  hears(event: string): boolean;
  readsEffect(className: string): boolean;
  effect(event: string, className: string, effect: Int8Array | null): void;
}

/** The Java `ScriptListener.Receiver`. */
interface NewsReceiver extends EffectReceiver {
  confirmed(): void;
  refused(ticket: number, reason: string, certain: boolean): void;
  accepted(ticket: number, askedTick: number, tick: number): void;
  input(seat: number): void;
  message(message: Int8Array): void;
  chat(seat: number, name: string, text: string): void;
  chatRefused(reason: string): void;
}

interface LinkEvents {
  /** @param isCurrent says later whether this is still the link in use */
  opened(isCurrent?: () => boolean): void;
  received(message: Int8Array): void;
  lost(): void;
  /** The server will never take this transport. */
  unfit(detail: string): void;
}

interface UplinkEvents extends LinkEvents {
  receivedDatagram(datagram: Int8Array): void;
}

interface Link {
  send(message: Int8Array): unknown;
  close(): unknown;
}

type Dial = (base: string, events: LinkEvents) => Link;

type DatagramUse = 'NEVER' | 'WHEN_LOSSY' | 'ALWAYS';

interface Transport {
  name: string;
  open: Dial;
  datagrams: DatagramUse;
}

/** The extra round trip, its random part and the loss that the debug overlay gives a link. */
interface AddedFaults {
  latencyMillis: number;
  jitterMillis: number;
  lossPercent: number;
}

/** Where a module's `main` hands its game over. */
interface Registry {
  register?(game: LiveGame): void;
}

/** What goes with a module's bytes. */
interface ModuleFiles {
  runtime: {
    load(bytes: BufferSource, settings: object): Promise<{ exports: { main(values: string[]): void } }>;
    explain?(error: unknown, url: string): Promise<string>;
  };
  scripts?: object;
  url: URL;
}

type ModuleSource = string | URL | BufferSource;

interface PackageSettings extends Partial<Omit<Joining, 'options'>> {
  options?: unknown;
  partySize?: number;
  transport?: string;
  signal?: AbortSignal;
  module?: ModuleSource;
}
