/** @param {number} line */
export const colorOf = (line) => `hsl(${(170 + line * 67) % 360} 85% 75%)`;

/**
 * Draws lines on a canvas, from zero up to their highest value, the newest at the right.
 * @param {string} canvasId @param {{color: string, values: number[]}[]} lines @param {number} samples
 */
export function plot(canvasId, lines, samples) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById(canvasId));
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  const highest = Math.max(1, ...lines.map((line) => Math.max(...line.values)));
  const step = width / Math.max(1, samples - 1);
  pen.lineWidth = 1.5;
  for (const { color, values } of lines) {
    pen.strokeStyle = color;
    pen.beginPath();
    values.forEach((value, at) =>
      pen.lineTo(width - (values.length - 1 - at) * step, height - 4 - (value / highest) * (height - 24)));
    pen.stroke();
  }
  pen.fillStyle = "#98a4c4";
  pen.font = "12px system-ui";
  pen.fillText(`up to ${highest}`, 6, 14);
}
