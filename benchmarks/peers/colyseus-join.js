// Reads servers' addresses, and answers each with a line once it holds the state of a room there.
import { createInterface } from "node:readline";
import { Client } from "@colyseus/sdk";

for await (const address of createInterface({ input: process.stdin })) {
  const room = await new Client(address).create("arena");
  await new Promise((resolve) => room.onStateChange.once(resolve));
  console.log("joined");
  await room.leave();
  console.log("left");
}
