// The players of a peer's rooms. Takes the same commands as the benchmark jar's `load`.
import { subscribe } from "node:diagnostics_channel";
import { createInterface } from "node:readline";
import { otherHeading } from "./arena.js";

const sockets = [];
subscribe("net.client.socket", ({ socket }) => sockets.push(socket));

let latenciesMillis = [];

/**
 * @param joinRoom fills a new room and returns each seat's way to send a heading. It calls its
 *     argument with a seat and its heading whenever the first seat learns of one.
 */
export async function runLoad(joinRoom) {
  let rooms = 0;
  for await (const command of createInterface({ input: process.stdin })) {
    const wanted = Number(command);
    while (rooms < wanted) {
      const batch = Math.min(8, wanted - rooms);
      await Promise.all(Array.from({ length: batch }, () => play(joinRoom)));
      rooms += batch;
    }
    const bytes = sockets.reduce((sum, socket) => sum + socket.bytesRead, 0);
    console.log(JSON.stringify({ bytes, latenciesMillis, missedTicks: [] }));
    latenciesMillis = [];
  }
  process.exit();
}

async function play(joinRoom) {
  const unseen = [];
  const senders = await joinRoom((seat, heading) => {
    // A state that shows one turn stands for those before it too.
    const seen = (unseen[seat]?.findIndex((turn) => turn.heading === heading) ?? -1) + 1;
    for (const { sentMillis } of unseen[seat]?.splice(0, seen) ?? []) {
      if (seat > 0) latenciesMillis.push(performance.now() - sentMillis);
    }
  });
  senders.forEach((send, seat) => {
    let heading = 1;
    const turnLater = () => setTimeout(turn, 100 + Math.random() * 200);
    function turn() {
      heading = otherHeading(heading);
      (unseen[seat] ??= []).push({ heading, sentMillis: performance.now() });
      send(heading);
      turnLater();
    }
    turnLater();
  });
}
