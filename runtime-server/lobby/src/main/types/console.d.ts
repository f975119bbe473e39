// What the console's API answers.

interface Overview {
  health: string;
  nodes?: { address: string; health: string; build: string; rooms: number }[];
  rooms: { node?: string; game: string; name: string; phase: string; listed: boolean; players: number; seats: number; spectators: number }[];
  kept: (RoomKey & { reason: string })[];
  desyncs: { time: string; game: string; description: string }[];
}

type RoomKey = { game: string; room: string };

interface RoomStatus {
  tick: number;
  tickMicros: number[];
  seats: { player: { id: { value: number }; name: string; bot: boolean; away: boolean }; roundTripMillis: number }[];
}
