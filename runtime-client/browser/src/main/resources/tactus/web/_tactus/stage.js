import { element } from './dom.js';

/** The canvas. CSS fits it to the window; this keeps one of its pixels on each of the screen's. */
export class Stage {
  canvas = element('canvas', { id: 'stage', role: 'img' });
  context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d'));
  #units;
  #cssWidth = 0;

  /** @param {Game} game @param {(width: number, height: number) => void} onResize hears of a new size in the game's units */
  constructor({ title, width, height, fillsWindow = false }, onResize) {
    this.#units = [width, height];
    this.canvas.ariaLabel = title;
    document.body.style.setProperty('--ratio', String(width / height));
    document.body.classList.toggle('filled', fillsWindow);
    new ResizeObserver(([{ contentRect: box }]) => {
      this.#cssWidth = box.width;
      const scale = Math.min(box.width / width, box.height / height);
      if (!fillsWindow || scale === 0) return;
      this.#units = [Math.round(box.width / scale), Math.round(box.height / scale)];
      onResize(this.#units[0], this.#units[1]);
    }).observe(this.canvas);
  }

  /** Clears the canvas and scales it to the game's units. */
  begin() {
    const { canvas, context } = this;
    const [width, height] = this.#units;
    const across = Math.max(1, Math.round(this.#cssWidth * devicePixelRatio));
    const down = Math.max(1, Math.round((across * height) / width));
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    context.reset();
    context.scale(across / width, down / height);
    Object.assign(context, { lineCap: 'round', lineJoin: 'round', textBaseline: 'middle' });
  }

  /** Returns where an event happened, in the game's units. @param {MouseEvent} event @returns {[number, number]} */
  locate(event) {
    const box = this.canvas.getBoundingClientRect();
    const [width, height] = this.#units;
    return [((event.clientX - box.left) / box.width) * width, ((event.clientY - box.top) / box.height) * height];
  }
}
