// node relay-server.js ENTITIES: lockstep by hand on socket.io, with one JSON frame a tick.
import { createServer } from "node:http";
import { Server } from "socket.io";
import * as arena from "./arena.js";
import { metrics, tickCounter } from "./lateness.js";

const entityCount = Number(process.argv[2]);
const http = createServer((request, response) => response.end(metrics()));
const io = new Server(http, { transports: ["websocket"] });
const rooms = new Map();

function openRoom(name) {
  const entities = Array.from({ length: entityCount }, arena.newEntity);
  const room = { runners: [], events: [] };
  const countTick = tickCounter();
  let tick = 0;
  setInterval(() => {
    countTick();
    for (const [player, heading] of room.events) room.runners[player].heading = heading;
    entities.forEach(arena.moveEntity);
    room.runners.forEach(arena.moveRunner);
    io.to(name).emit("tick", { tick: ++tick, events: room.events });
    room.events = [];
  }, 1000 / arena.TICKS_PER_SECOND);
  rooms.set(name, room);
  return room;
}

io.on("connection", (socket) => {
  const name = socket.handshake.auth.room;
  const room = rooms.get(name) ?? openRoom(name);
  const player = room.runners.push(arena.newRunner()) - 1;
  socket.join(name);
  socket.on("turn", (heading) => arena.isHeading(heading) && room.events.push([player, heading]));
});

http.listen(0, "127.0.0.1", () =>
  console.log(`Serving at http://127.0.0.1:${http.address().port}/`),
);
