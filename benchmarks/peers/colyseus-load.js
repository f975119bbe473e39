// node colyseus-load.js ADDRESS
import { Client } from "@colyseus/sdk";
import { PLAYERS } from "./arena.js";
import { runLoad } from "./load.js";

const client = new Client(process.argv[2]);

runLoad(async (onSeen) => {
  const observer = await client.create("arena");
  const rooms = [observer];
  while (rooms.length < PLAYERS) {
    const room = await client.joinById(observer.roomId);
    // Decoding for all would fill this process's core, and the wait would count against Colyseus.
    room.serializer.patch = () => {};
    rooms.push(room);
  }
  observer.onStateChange((state) =>
    rooms.forEach((room, seat) => onSeen(seat, state.runners.get(room.sessionId)?.heading)),
  );
  return rooms.map((room) => (heading) => room.send("turn", heading));
});
