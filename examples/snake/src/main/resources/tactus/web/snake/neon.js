// Snake again, drawn from plain JavaScript. game.js and its declarations are generated.
import { Move, start } from './game.js';

const SIZE = 500;

/** @param {import('./game.js').Scene} scene */
function respawn(scene) {
  if (scene.current.snakes.some((snake) => snake.player === scene.me && !snake.alive)) {
    scene.send(Move.Respawn());
  }
}

/** @param {import('./game.js').Scene} scene @param {number} player */
function color(scene, player) {
  return player === scene.me ? '#3dffd0' : `hsl(${260 + ((player * 47) % 120)} 100% 68%)`;
}

start({
  color,

  score(scene, player) {
    const snake = scene.current.snakes.find((each) => each.player === player);
    return snake ? `${snake.length} / ${snake.bestLength}` : '';
  },

  draw(scene, context) {
    context.fillStyle = '#07051a';
    context.fillRect(0, 0, SIZE, SIZE);
    Object.assign(context, { shadowBlur: 14, font: '13px system-ui', textAlign: 'center' });

    context.strokeStyle = context.shadowColor = '#ffe45e';
    context.lineWidth = 2;
    for (const piece of scene.current.food) context.strokeRect(piece.x - 4, piece.y - 4, 8, 8);

    for (const snake of scene.current.snakes) {
      const mine = snake.player === scene.me;
      context.fillStyle = context.strokeStyle = context.shadowColor = color(scene, snake.player);
      if (!snake.alive) {
        if (mine) context.fillText(`You reached ${snake.length}. Press Space or tap to play again`, SIZE / 2, SIZE / 2);
        continue;
      }
      const before = scene.previous.snakes.find((old) => old.player === snake.player && old.alive) ?? snake;
      const headX = scene.lerp(before.headX, snake.headX);
      const headY = scene.lerp(before.headY, snake.headY);
      context.lineWidth = 6;
      context.beginPath();
      context.moveTo(scene.lerp(before.tailX, snake.tailX), scene.lerp(before.tailY, snake.tailY));
      for (const corner of snake.corners) context.lineTo(corner.x, corner.y);
      context.lineTo(headX, headY);
      context.stroke();
      const name = scene.current.tactus.players.find((player) => player.id === snake.player)?.name;
      context.fillText(`${name} ${snake.length}`, headX, headY - 16);
    }
  },

  steer(scene, dx, dy) {
    const heading = scene.current.snakes.find((snake) => snake.player === scene.me)?.heading;
    const across = heading === 'LEFT' || heading === 'RIGHT';
    if (across && dy !== 0) scene.send(Move.Turn(dy < 0 ? 'UP' : 'DOWN'));
    if (!across && dx !== 0) scene.send(Move.Turn(dx < 0 ? 'LEFT' : 'RIGHT'));
  },

  key(scene, code, down) {
    if (code === 'Space' && down) respawn(scene);
  },

  pointer(scene, { action }) {
    if (action === 'DOWN') respawn(scene);
  },
});
