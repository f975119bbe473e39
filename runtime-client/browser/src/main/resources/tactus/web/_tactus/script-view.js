import { decode, encode } from './codec.js';
import { effectReceiver, frameReceiver } from './frames.js';

/**
 * Joins a view written in JavaScript to the Java `ScriptView`, which trades only in bytes.
 * @param {GameTypes} types @param {ScriptedView} view @returns {Bridge}
 */
export function bridge(types, view) {
  /** @type {CanvasRenderingContext2D} */
  let context;
  /** @type {HTMLElement | undefined} */
  let layer;
  /** @type {{send: BytesSink, request: BytesSink, toast(text: string): void}} */
  let java;
  /** @type {ScriptedScene} */
  const scene = {
    alpha: 1,
    lerp: (previous, current) => previous + (current - previous) * scene.alpha,
    send: (input, player) => java.send(encode(types.input, input, 'input'), seatOf(player)),
    request: (request, player) => java.request(encode(types.request, request, 'request'), seatOf(player)),
    toast: (text) => java.toast(String(text)),
    get layer() {
      return (layer ??= cover(context.canvas, document.createElement('div')));
    },
  };
  /** @param {number} [player] */
  function seatOf(player) {
    if (player === undefined || scene.localPlayers?.includes(player)) return player ?? -1;
    throw new TypeError(`player must be one of scene.localPlayers, not ${player}`);
  }
  const method = (/** @type {string} */ event) => view[/** @type {'effect' | 'cancel'} */ (event)];
  return {
    rules: types.rules,
    ...frameReceiver(types, scene),
    ...effectReceiver(types, (event) => Boolean(method(event)), (event, effect) => method(event)?.call(view, scene, effect)),
    connect(stageContext, send, request, toast) {
      context = stageContext;
      java = { send, request, toast };
      if (layer) cover(context.canvas, layer); // A match after the first has a new canvas.
    },
    draw: () => view.draw(scene, context),
    steer: (dx, dy) => view.steer?.(scene, dx, dy),
    key: (code, down) => view.key?.(scene, code, down),
    pointer: (action, x, y, button, finger) => view.pointer?.(scene, { action, x, y, button, finger }),
    wheel: (x, y, notches) => Boolean(view.wheel?.(scene, x, y, notches)),
    stick: (stick, x, y) => view.stick?.(scene, stick, x, y),
    color: (seat) => String(view.color?.(scene, seat) ?? ''),
    score: (seat) => String(view.score?.(scene, seat) ?? ''),
    ending: () => String(view.ending?.(scene) ?? ''),
    privateMessage: (bytes) => view.privateMessage?.(scene, decode(types.privateMessage, bytes)),
  };
}

/**
 * Keeps `layer` exactly over `canvas`, and lets the pointer through to it.
 * @param {HTMLCanvasElement} canvas @param {HTMLElement} layer
 */
function cover(canvas, layer) {
  const field = /** @type {HTMLElement} */ (canvas.parentElement);
  field.append(layer);
  layer.id = 'layer';
  Object.assign(layer.style, { position: 'absolute', overflow: 'hidden', pointerEvents: 'none' });
  const follow = () =>
    canvas.isConnected &&
    Object.assign(layer.style, {
      left: `${canvas.offsetLeft}px`,
      top: `${canvas.offsetTop}px`,
      width: `${canvas.offsetWidth}px`,
      height: `${canvas.offsetHeight}px`,
    });
  follow();
  const observer = new ResizeObserver(follow);
  observer.observe(canvas);
  observer.observe(field);
  return layer;
}
