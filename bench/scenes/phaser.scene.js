import * as Phaser from 'phaser';
import { balls, blocks, HEIGHT, moveAll, paddles, RADIUS, WIDTH } from './plain.js';

export function start(parent) {
  const shapes = new Map();
  const scene = {
    create() {
      for (const box of [...blocks, ...paddles]) {
        shapes.set(
          box,
          this.add.rectangle(box.x, box.y, box.width, box.height, 0xffffff).setOrigin(0),
        );
      }
      for (const ball of balls) shapes.set(ball, this.add.circle(ball.x, ball.y, RADIUS, 0xffffff));
    },
    update() {
      moveAll();
      for (const [{ x, y }, shape] of shapes) shape.setPosition(x, y);
    },
  };
  const quiet = { banner: false, audio: { noAudio: true } };
  new Phaser.Game({ type: Phaser.CANVAS, width: WIDTH, height: HEIGHT, parent, scene, ...quiet });
}
