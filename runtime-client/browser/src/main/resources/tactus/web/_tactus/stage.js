import { element } from './dom.js';

/** The canvas. CSS fits it to the window; this keeps one of its pixels on each of the screen's. */
export class Stage {
  canvas = element('canvas', { id: 'stage', role: 'img' });
  context = this.canvas.getContext('2d');
  #game;
  #cssWidth = 0;

  constructor(game) {
    this.#game = game;
    this.canvas.ariaLabel = game.title;
    document.body.style.setProperty('--ratio', game.width / game.height);
    new ResizeObserver(([entry]) => (this.#cssWidth = entry.contentRect.width)).observe(this.canvas);
  }

  /** Clears the canvas and scales it to the game's units. */
  begin() {
    const { canvas, context } = this;
    const { width, height } = this.#game;
    const pixels = Math.max(1, Math.round(this.#cssWidth * devicePixelRatio));
    if (canvas.width !== pixels) {
      canvas.width = pixels;
      canvas.height = Math.max(1, Math.round((pixels * height) / width));
    }
    context.reset();
    context.scale(canvas.width / width, canvas.height / height);
    Object.assign(context, { lineCap: 'round', lineJoin: 'round', textBaseline: 'middle' });
  }

  /** Returns where a pointer event happened, in the game's units. */
  locate(event) {
    const box = this.canvas.getBoundingClientRect();
    return [
      ((event.clientX - box.left) / box.width) * this.#game.width,
      ((event.clientY - box.top) / box.height) * this.#game.height,
    ];
  }
}
