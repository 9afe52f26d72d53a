import { balls, blocks, HEIGHT, moveAll, paddles, RADIUS, WIDTH } from './plain.js';

export function start(stage, { undrawn }) {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const context = stage.appendChild(canvas).getContext('2d');
  requestAnimationFrame(function draw() {
    requestAnimationFrame(draw);
    moveAll();
    if (undrawn) return;
    context.fillStyle = '#000';
    context.fillRect(0, 0, WIDTH, HEIGHT);
    context.fillStyle = '#fff';
    for (const { x, y, width, height } of [...blocks, ...paddles])
      context.fillRect(x, y, width, height);
    for (const { x, y } of balls) {
      context.beginPath();
      context.arc(x, y, RADIUS, 0, 2 * Math.PI);
      context.fill();
    }
  });
}
