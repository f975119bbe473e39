// The arena's rules, on any objects that have the right fields.
export const TICKS_PER_SECOND = 30;
export const PLAYERS = 8;

const SIZE = 4096;
const RUNNER_SPEED = 4;
const DX = [0, 1, 0, -1];
const DY = [-1, 0, 1, 0];

const below = (bound) => Math.floor(Math.random() * bound);
const velocity = () => (1 + below(8)) * (below(2) ? 1 : -1);

export const newEntity = () => ({ x: below(SIZE), y: below(SIZE), vx: velocity(), vy: velocity() });
export const newRunner = () => ({ x: below(SIZE), y: below(SIZE), heading: 1 });
// A turn is a heading with a count above it, so that a client can tell which turn a state shows.
export const isHeading = (value) => Number.isInteger(value) && value >= 0 && value < 128;
export const otherHeading = (turn) => ((turn + 4) & 124) | ((turn + 1 + below(3)) & 3);

export function moveEntity(entity) {
  let x = entity.x + entity.vx;
  let y = entity.y + entity.vy;
  if (x < 0 || x >= SIZE) x += entity.vx = -entity.vx;
  if (y < 0 || y >= SIZE) y += entity.vy = -entity.vy;
  entity.x = x;
  entity.y = y;
}

export function moveRunner(runner) {
  runner.x = (runner.x + DX[runner.heading & 3] * RUNNER_SPEED + SIZE) % SIZE;
  runner.y = (runner.y + DY[runner.heading & 3] * RUNNER_SPEED + SIZE) % SIZE;
}
