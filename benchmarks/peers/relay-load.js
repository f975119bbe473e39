// node relay-load.js ADDRESS
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { io } from "socket.io-client";
import { PLAYERS } from "./arena.js";
import { runLoad } from "./load.js";

runLoad(async (onSeen) => {
  const options = { transports: ["websocket"], forceNew: true, auth: { room: randomUUID() } };
  const sockets = [];
  while (sockets.length < PLAYERS) {
    sockets.push(io(process.argv[2], options));
    await once(sockets.at(-1), "connect");
  }
  sockets[0].on("tick", ({ events }) => events.forEach(([seat, heading]) => onSeen(seat, heading)));
  return sockets.map((socket) => (heading) => socket.emit("turn", heading));
});
