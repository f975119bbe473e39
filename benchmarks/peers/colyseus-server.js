// node colyseus-server.js ENTITIES
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import * as arena from "./arena.js";
import { metrics, tickCounter } from "./lateness.js";

const entityCount = Number(process.argv[2]);
const Entity = schema({ x: t.int16(), y: t.int16() }, "Entity");
const Runner = schema({ x: t.int16(), y: t.int16(), heading: t.uint8() }, "Runner");
const Arena = schema({ entities: t.array(Entity), runners: t.map(Runner) }, "Arena");

class ArenaRoom extends Room {
  maxClients = arena.PLAYERS;
  state = new Arena();

  onCreate() {
    // Velocities stay on the server, as plain properties.
    const entities = Array.from({ length: entityCount }, () =>
      Object.assign(new Entity(), arena.newEntity()),
    );
    entities.forEach((entity) => this.state.entities.push(entity));
    this.onMessage("turn", (client, heading) => {
      if (arena.isHeading(heading)) this.state.runners.get(client.sessionId).heading = heading;
    });
    const countTick = tickCounter();
    this.setFixedTimestep(() => {
      countTick();
      for (const entity of entities) arena.moveEntity(entity);
      this.state.runners.forEach(arena.moveRunner);
      this.broadcastPatch();
    }, arena.TICKS_PER_SECOND);
    // Only after the timestep is set: before it, the room would run at 7 ticks a second.
    this.patchRate = null;
  }

  onJoin(client) {
    this.state.runners.set(client.sessionId, Object.assign(new Runner(), arena.newRunner()));
  }

  onLeave(client) {
    this.state.runners.delete(client.sessionId);
  }
}

const transport = new WebSocketTransport();
const server = new Server({
  transport,
  greet: false,
  express: (app) => app.get("/metrics", (request, response) => response.end(metrics())),
});
server.define("arena", ArenaRoom);
const host = process.env.TACTUS_HOST ?? "127.0.0.1";
await server.listen(0, host);
console.log(`Serving at http://${host}:${transport.server.address().port}/`);
