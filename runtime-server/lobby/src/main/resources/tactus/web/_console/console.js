import { ApiError, call, read, token } from "./api.js";
import { $, attempt, button, element, fill, setText, time } from "./dom.js";
import { colorOf, plot } from "./plot.js";
import { refreshReplaysIfDue } from "./replays.js";
import { showTree } from "./tree.js";

const MOST_ROOMS = 200;
const LATENCY_SAMPLES = 60;

/** @type {RoomKey | null} */
let selected = null;
/** @type {Map<number, number[]>} */
let roundTrips = new Map();

function takeTokenFromLink() {
  const linked = /^#token=(.+)/.exec(location.hash)?.[1];
  if (!linked) return;
  token.keep(linked);
  history.replaceState(null, "", location.pathname);
}

/** Says what keeps the page from being current, or nothing. @param {string} problem */
function report(problem) {
  $("problem").hidden = !problem;
  setText($("problem"), problem);
}

/**
 * Does something that cannot be undone, if the operator says yes.
 * @param {string} question @param {string} path @param {Query} query
 */
async function postIfConfirmed(question, path, query) {
  if (!confirm(question)) return;
  await call(path, query, "POST");
  await refresh();
}

/** @param {string} health */
const inWords = (health) => health.toLowerCase().replace("_", " ");

/** @param {Overview} overview */
function showOverview({ health, nodes, rooms, kept, desyncs }) {
  const players = rooms.reduce((sum, room) => sum + room.players, 0);
  const state = nodes ? `nodes: ${nodes.length}` : inWords(health);
  setText($("summary"), `${state} · rooms: ${rooms.length} · players: ${players}`);
  $("cluster").hidden = !nodes;
  setText($("rooms-title"), nodes ? "Rooms" : "Rooms on this node");
  setText($("node-column"), nodes ? "Node" : "");
  // Each answer may come from another node, which lists itself first.
  nodes?.sort((one, other) => one.address.localeCompare(other.address));
  rooms.sort((one, other) => one.game.localeCompare(other.game) || one.name.localeCompare(other.name));
  fill($("nodes"), nodes ?? [], (node) => node.address, (node) => [
    node.address, inWords(node.health), node.build, String(node.rooms),
  ]);

  const wanted = $("filter").value.toLowerCase();
  const matching = rooms.filter((room) => `${room.game} ${room.name}`.toLowerCase().includes(wanted));
  fill($("rooms"), matching.slice(0, MOST_ROOMS), (room) => [room.game, room.name], (room) => [
    button(room.name, "link", () => {
      select({ game: room.game, room: room.name });
      return refresh();
    }),
    room.game,
    room.phase.toLowerCase() + (room.listed ? "" : ", private"),
    `${room.players} of ${room.seats}`,
    String(room.spectators),
    room.node ?? "",
  ]);
  const keptOnce = new Map(kept.map((room) => [`${room.game}/${room.room}`, room]));
  showKept([...keptOnce.values()].sort((one, other) => one.room.localeCompare(other.room)));
  desyncs.sort((one, other) => Date.parse(other.time) - Date.parse(one.time));
  fill($("desyncs"), desyncs, (desync) => desync, (desync) => [
    time(desync.time), desync.game, desync.description,
  ]);
  if (!rooms.some((room) => room.game === selected?.game && room.name === selected?.room)) select(null);
}

/** @param {Overview['kept']} kept */
function showKept(kept) {
  $("kept-rooms").hidden = kept.length === 0;
  fill($("kept"), kept, ({ game, room }) => [game, room], ({ game, room, reason }) => {
    /** @param {string} label @param {string} choice @param {string} question */
    const decide = (label, choice, question) =>
      button(label, "danger", () => postIfConfirmed(question, "console/kept", { game, room, choice }));
    return [
      room,
      game,
      reason,
      button("Try again", "", () => call("console/kept", { game, room, choice: "retry" }, "POST").then(refresh)),
      decide("Go back", "restart", `Take "${room}" back to its last proven tick? Its players lose the ticks since.`),
      decide("Close", "close", `Close "${room}" for good?`),
    ];
  });
}

/** @param {RoomKey | null} room */
function select(room) {
  selected = room;
  roundTrips = new Map();
  $("room").hidden = true;
  $("state").replaceChildren();
}

/** @param {RoomKey} room @param {RoomStatus} status @param {object} state */
function showRoom(room, { tick, seats, tickMicros }, state) {
  $("room").hidden = false;
  setText($("room-name"), room.room);
  setText($("tick"), `${room.game}, tick ${tick}`);
  $("close").onclick = () =>
    attempt("Closing the room", () => postIfConfirmed(`Close "${room.room}" for good?`, "console/close", room));

  roundTrips = new Map(seats.map(({ player, roundTripMillis }) => [
    player.id.value,
    [...(roundTrips.get(player.id.value) ?? []), roundTripMillis].slice(-LATENCY_SAMPLES),
  ]));
  const lines = [...roundTrips].map(([id, values]) => ({ color: colorOf(id), values }));
  plot("latency", lines, LATENCY_SAMPLES);
  plot("tick-time", [{ color: colorOf(0), values: tickMicros }], tickMicros.length);

  fill($("players"), seats, ({ player }) => [room, player.id, player.name], ({ player, roundTripMillis }) => {
    const name = element("bdi", {}, player.name);
    name.style.color = colorOf(player.id.value);
    const question = `Remove "${player.name}" from "${room.room}"?`;
    return [
      name,
      player.id.value + (player.bot ? ", bot" : player.away ? ", away" : ""),
      `${roundTripMillis} ms`,
      button("Kick", "danger", () => postIfConfirmed(question, "console/kick", { ...room, player: player.id.value })),
    ];
  });
  showTree($("state"), state);
}

async function refresh() {
  try {
    showOverview(await read("console/overview"));
    $("login").hidden = true;
    Object.assign($("live"), { hidden: false, disabled: false });
    const room = selected;
    if (room) {
      const answers = await Promise.all([read("console/room", room), read("console/state", room)]);
      if (room === selected) showRoom(room, ...answers);
    }
    await refreshReplaysIfDue();
    report("");
  } catch (problem) {
    if (!(problem instanceof ApiError)) return report(String(problem));
    if (problem.status === 401) {
      $("login").hidden = false;
      $("live").hidden = true;
      setText($("summary"), "");
      return report(token.get() ? "That token is wrong, or from an earlier start." : "");
    }
    if (problem.status === 0) {
      $("live").disabled = true;
      setText($("summary"), "unreachable");
    }
    report(problem.message);
  }
}

async function keepRefreshing() {
  if ($("login").hidden && !document.hidden) await refresh();
  setTimeout(keepRefreshing, 1000);
}

$("filter").oninput = refresh;
$("dismiss").onclick = () => ($("failure").hidden = true);
$("login").onsubmit = (event) => {
  event.preventDefault();
  token.keep($("token").value.trim());
  refresh();
};
addEventListener("hashchange", () => {
  takeTokenFromLink();
  refresh();
});
takeTokenFromLink();
keepRefreshing();
