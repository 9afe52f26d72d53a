import { blip, defineGame, jingle } from 'arkapong/core';
import { size, snakeRules } from './rules.js';

function disc(context, x, y, radius, color) {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

function drawPieces(context, { body, apple, way, over }, palette) {
  // So that a cell's centre has whole coordinates.
  context.translate(0.5, 0.5);
  disc(context, apple.x, apple.y, 0.42, palette.red);
  disc(context, apple.x + 0.16, apple.y - 0.4, 0.14, palette.green);

  context.lineCap = context.lineJoin = 'round';
  context.lineWidth = 0.84;
  context.strokeStyle = over ? palette.orange : palette.accent;
  context.beginPath();
  for (const { x, y } of body) context.lineTo(x, y);
  context.stroke();

  const [dx, dy] = way === 'up' || way === 'down' ? [0.19, 0] : [0, 0.19];
  for (const side of [-1, 1])
    disc(context, body[0].x + side * dx, body[0].y + side * dy, 0.11, palette.background);
}

export const snake = defineGame({
  rules: snakeRules,
  title: 'Snake',
  help: 'Eat, and miss your tail.',
  size,
  sounds: { eat: jingle([76, 83], 0.05), crash: blip(52, 0.4, 'square', -12) },
  draw(context, state, palette) {
    context.strokeStyle = palette.wall;
    context.lineWidth = 0.2;
    context.strokeRect(0, 0, size.columns, size.rows);
    drawPieces(context, state, palette);
  },
  poster(context, palette) {
    const body = [4, 2, 2, 1].map((x, index) => ({ x, y: index < 2 ? 1 : 3 }));
    context.scale(3, 3);
    drawPieces(context, { body, apple: { x: 6, y: 1 }, way: 'right' }, palette);
  },
});
