import { decode, encode } from './codec.js';

/** Joins a view written in JavaScript to the Java `ScriptView`, which trades only in bytes. */
export function bridge(types, view) {
  let context;
  let layer;
  let java;
  const scene = {
    lerp: (previous, current) => previous + (current - previous) * scene.alpha,
    send: (input) => java.send(encode(types.input, input, 'input')),
    request: (request) => java.request(encode(types.request, request, 'request')),
    toast: (text) => java.toast(String(text)),
    get layer() {
      return (layer ??= cover(context.canvas));
    },
  };
  return {
    connect(stageContext, send, request, toast) {
      context = stageContext;
      java = { send, request, toast };
    },
    keepCurrentAsPrevious: () => void (scene.previous = scene.current),
    showPrevious: (bytes) => void (scene.previous = decode(types.state, bytes)),
    showCurrent: (bytes) => void (scene.current = decode(types.state, bytes)),
    showMoment: (alpha, time, me) => void Object.assign(scene, { alpha, time, me: me < 0 ? null : me }),
    draw: () => view.draw(scene, context),
    steer: (dx, dy) => view.steer?.(scene, dx, dy),
    key: (code, down) => view.key?.(scene, code, down),
    pointer: (action, x, y) => view.pointer?.(scene, { action, x, y }),
    privateMessage: (bytes) => view.privateMessage?.(scene, decode(types.privateMessage, bytes)),
  };
}

/** Returns an element that stays exactly over `canvas` and lets the pointer through to it. */
function cover(canvas) {
  const layer = canvas.parentElement.appendChild(document.createElement('div'));
  layer.id = 'layer';
  Object.assign(canvas.parentElement.style, { position: 'relative' });
  Object.assign(layer.style, { position: 'absolute', overflow: 'hidden', pointerEvents: 'none' });
  const follow = () =>
    Object.assign(layer.style, {
      left: `${canvas.offsetLeft}px`,
      top: `${canvas.offsetTop}px`,
      width: `${canvas.offsetWidth}px`,
      height: `${canvas.offsetHeight}px`,
    });
  follow();
  const observer = new ResizeObserver(follow);
  observer.observe(canvas);
  observer.observe(canvas.parentElement);
  return layer;
}
