import { $, element, fill, setText } from "./dom.js";
import { colorOf, plot } from "./plot.js";
import { showTree } from "./tree.js";

const MOST_ROOMS = 200;
const LATENCY_SAMPLES = 60;
const REPLAY_REFRESH_MILLIS = 5000;

let selected = null;
let roundTrips = new Map();
let replaysReadAt = -Infinity;

function takeTokenFromLink() {
  const token = /^#token=(.+)/.exec(location.hash)?.[1];
  if (!token) return;
  sessionStorage.setItem("tactus.console", token);
  history.replaceState(null, "", location.pathname);
}

async function call(path, query = {}, method = "GET") {
  const token = sessionStorage.getItem("tactus.console");
  const response = await fetch(`../api/${path}?${new URLSearchParams(query)}`, {
    method,
    headers: token ? { Authorization: `Bearer ${token}` } : {},
  });
  if (response.ok) return response;
  throw Object.assign(new Error((await response.json()).error), { status: response.status });
}

const read = async (path, query) => (await call(path, query)).json();
const time = (instant) => new Date(instant).toLocaleString();

function report(problem) {
  $("problem").hidden = !problem;
  setText($("problem"), problem?.message ?? "");
}

function button(label, className, action) {
  return element("button", { className, onclick: () => action().then(refresh, report) }, label);
}

function showOverview({ health, rooms, desyncs }) {
  const players = rooms.reduce((sum, room) => sum + room.players, 0);
  const state = health.toLowerCase().replace("_", " ");
  setText($("summary"), `${state} · rooms: ${rooms.length} · players: ${players}`);
  const wanted = $("filter").value.toLowerCase();
  const matching = rooms.filter((room) => `${room.game} ${room.name}`.toLowerCase().includes(wanted));
  fill($("rooms"), matching.slice(0, MOST_ROOMS), (room) => [room.game, room.name], (room) => [
    button(room.name, "link", async () => select({ game: room.game, room: room.name })),
    room.game,
    room.phase.toLowerCase() + (room.listed ? "" : ", private"),
    `${room.players} of ${room.seats}`,
    room.spectators,
  ]);
  fill($("desyncs"), desyncs, (desync) => desync, (desync) => [
    time(desync.time), desync.game, desync.description,
  ]);
  if (!rooms.some((room) => room.game === selected?.game && room.name === selected?.room)) select(null);
}

function select(room) {
  selected = room;
  roundTrips = new Map();
  $("room").hidden = true;
  $("state").replaceChildren();
}

function showRoom(room, { tick, seats, tickMicros }, state) {
  $("room").hidden = false;
  setText($("room-name"), room.room);
  setText($("tick"), `${room.game}, tick ${tick}`);
  $("close").onclick = () =>
    confirm(`Close "${room.room}" for good?`) && call("console/close", room, "POST").then(refresh, report);
  roundTrips = new Map(seats.map(({ player, roundTripMillis }) => [
    player.id.value,
    [...(roundTrips.get(player.id.value) ?? []), roundTripMillis].slice(-LATENCY_SAMPLES),
  ]));
  const lines = [...roundTrips].map(([id, values]) => ({ color: colorOf(id), values }));
  plot($("latency"), lines, LATENCY_SAMPLES);
  plot($("tick-time"), [{ color: colorOf(0), values: tickMicros }], tickMicros.length);
  fill($("players"), seats, ({ player }) => [room, player.id, player.name], ({ player, roundTripMillis }) => {
    const name = element("bdi", {}, player.name);
    name.style.color = colorOf(player.id.value);
    return [
      name,
      player.id.value + (player.bot ? ", bot" : player.away ? ", away" : ""),
      `${roundTripMillis} ms`,
      button("Kick", "danger", () => call("console/kick", { ...room, player: player.id.value }, "POST")),
    ];
  });
  showTree($("state"), state);
}

function showReplays(replays) {
  fill($("replays"), replays, (replay) => replay.id, ({ id, game, room, createdAt }) => [
    room,
    game,
    time(createdAt),
    element("a", { href: `../${game}/?${new URLSearchParams({ replay: room, id })}` }, "Watch"),
    button("Download", "link", async () => {
      const href = URL.createObjectURL(await (await call("replay", { game, room, id })).blob());
      element("a", { href, download: `${game}-${id}.tactus` }).click();
      URL.revokeObjectURL(href);
    }),
  ]);
}

async function refresh() {
  try {
    showOverview(await read("console/overview"));
    $("login").hidden = true;
    document.querySelector("main").hidden = false;
    const room = selected;
    if (room) {
      const answers = await Promise.all([read("console/room", room), read("console/state", room)]);
      if (room === selected) showRoom(room, ...answers);
    }
    if (performance.now() - replaysReadAt > REPLAY_REFRESH_MILLIS) {
      showReplays(await read("replays"));
      replaysReadAt = performance.now();
    }
    report(null);
  } catch (problem) {
    const lockedOut = problem.status === 401;
    $("login").hidden = !lockedOut;
    if (lockedOut) document.querySelector("main").hidden = true;
    const triedToken = sessionStorage.getItem("tactus.console");
    report(lockedOut ? triedToken && new Error("That token is wrong, or from an earlier start.") : problem);
  }
}

async function keepRefreshing() {
  if ($("login").hidden && !document.hidden) await refresh();
  setTimeout(keepRefreshing, 1000);
}

$("filter").oninput = refresh;
$("login").onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.setItem("tactus.console", $("token").value.trim());
  refresh();
};
addEventListener("hashchange", () => {
  takeTokenFromLink();
  refresh();
});
takeTokenFromLink();
keepRefreshing();
