/**
 * Arkapong as one would write it on Phaser: our rules and inputs, our own pictures as its textures,
 * and its own sprites, graphics, particles, tweens and text. It has no panels and no sound.
 */
import * as Phaser from 'phaser';
import { drawCreature } from '../../src/components/games/arkapong/drawCreature.js';
import { drawFloor } from '../../src/components/games/arkapong/drawFloor.js';
import { drawBall, drawBlock, drawPaddle } from '../../src/components/games/arkapong/drawPieces.js';
import { Brush, paintSprite } from '../../src/components/render/brush.js';
import { paddleBox } from '../../src/game/arkapong/paddles.js';
import { WIND_DIRECTIONS } from '../../src/game/arkapong/wind.js';
import { HEIGHT, WIDTH } from './plain.js';
import { rehearse, SCRIPTS, SEED } from './scripts.js';

const CELL = 20;
const TRAIL_TICKS = 18;
const GUSTS = 22;
const palette = {
  ...{ background: '#0a0d22', text: '#f1f4ff', accent: '#3df2dc', wall: '#6f86ff', red: '#ff6b8b' },
  ...{ orange: '#ffa04d', yellow: '#ffd95e', green: '#6ee787', blue: '#5cb8ff', violet: '#c08bff' },
  faint: '#6f86ff21',
};
const projection = { palette, cellPixels: CELL };

/** How many sparks each event throws, and its ring's radius in cells, as in our game. */
const SPARKS = { paddleHit: 10, blockHit: 16, paddleShrink: 20, ballLost: 26, ballEaten: 18 };
const RINGS = { wallHit: 1.5, paddleHit: 2, serve: 3, split: 3.5, windChange: 6, ballLost: 5 };

/** A pool of Phaser images that our drawing functions can place. */
function createImages(scene) {
  const pool = [];
  let used = 0;
  return {
    palette,
    sprite(name, box, paint, options = {}) {
      if (!scene.textures.exists(name)) {
        scene.textures.addImage(name, paintSprite(projection, box, paint, options));
      }
      const image = (pool[used++] ??= scene.add.image(0, 0, name).setDepth(1));
      if (image.texture.key !== name) image.setTexture(name);
      image
        .setPosition((box.x + box.width / 2) * CELL, (box.y + box.height / 2) * CELL)
        .setVisible(true);
    },
    endFrame() {
      for (const image of pool.slice(used)) image.setVisible(false);
      used = 0;
    },
  };
}

function createEffects(scene) {
  scene.textures.addImage(
    'spark',
    paintSprite(
      projection,
      { width: 0.3, height: 0.3 },
      (brush) => brush.fill('accent', 1, new Path2D('M0 0h.3v.3H0z')),
      { margin: 0 },
    ),
  );
  const fade = { start: 1, end: 0.2 };
  const sparks = scene.add.particles(0, 0, 'spark', {
    speed: { min: 50, max: 150 },
    lifespan: 550,
    scale: fade,
    alpha: fade,
    emitting: false,
  });
  const vanish = (target, duration, changes) =>
    scene.tweens.add({
      targets: target,
      alpha: 0,
      duration,
      ...changes,
      onComplete: () => target.destroy(),
    });
  return (event) => {
    const [x, y] = [
      (event.x + (event.width ?? 0) / 2) * CELL,
      (event.y + (event.height ?? 0) / 2) * CELL,
    ];
    if (SPARKS[event.type]) sparks.explode(SPARKS[event.type], x, y);
    if (RINGS[event.type])
      vanish(scene.add.circle(x, y, 1).setStrokeStyle(3, 0x6f86ff), 400, {
        radius: RINGS[event.type] * CELL,
      });
    if (event.type === 'blockHit') vanish(scene.add.image(x, y, 'label'), 900, { y: y - CELL });
  };
}

function drawTrails(graphics, history) {
  graphics.clear().fillStyle(0x3df2dc, 0.3);
  for (const ball of history.at(-1).balls) {
    // Back to its last bounce at most, so one triangle does.
    const isOnCourse = ({ id, vx, vy }) => id === ball.id && vx === ball.vx && vy === ball.vy;
    const tail = history.find(({ balls }) => balls.some(isOnCourse)).balls.find(isOnCourse);
    const scale = 0.46 / Math.hypot(ball.vx, ball.vy);
    const [nx, ny] = [-ball.vy * scale, ball.vx * scale];
    const corners = [ball.x + nx, ball.y + ny, ball.x - nx, ball.y - ny, tail.x, tail.y];
    graphics.fillTriangle(...corners.map((cells) => cells * CELL));
  }
}

function placeImages(images, state) {
  const wind = WIND_DIRECTIONS[state.wind];
  for (let gust = 0; state.wind !== 'none' && gust < GUSTS; gust++) {
    const drift = state.tick / 6;
    const [x, y] = [
      (4800 + gust * 36.2 + wind.x * drift) % 48,
      (2700 + gust * 15.4 + wind.y * drift) % 27,
    ];
    const box = { x, y, width: Math.abs(wind.x) * 2.3, height: Math.abs(wind.y) * 2.3 };
    images.sprite(
      state.wind,
      box,
      (brush) => brush.stroke('blue', 0.09, 0.4, new Path2D(`M0 0L${box.width} ${box.height}`)),
      { margin: 0.35 },
    );
  }
  for (const block of state.blocks) drawBlock(images, block);
  for (const side of ['left', 'right']) drawPaddle(images, side, paddleBox(state, side), true);
  const { muncher } = state;
  if (muncher)
    drawCreature(images, muncher.x + 2, muncher.y + 1.5, {
      gaze: 0,
      gape: 0.5,
      time: state.tick / 60,
    });
  for (const ball of state.balls) drawBall(images, ball);
  images.endFrame();
}

export function start(parent, { game: id, seconds = 20 }) {
  const script = SCRIPTS[id];
  const { step, inputs } = rehearse(script, seconds * 60);
  const history = [
    script.game.rules.create({ ...script.game.api.readSetup(script.props), seed: SEED }),
  ];
  let images, showEffect, trails, score;
  let owedTicks = 0.5;

  const scene = {
    create() {
      const floor = this.textures.createCanvas('floor', WIDTH, HEIGHT);
      floor.context.fillStyle = palette.background;
      floor.context.fillRect(0, 0, WIDTH, HEIGHT);
      drawFloor(new Brush(floor.context, projection), 48, 27);
      this.add.image(0, 0, 'floor').setOrigin(0);
      const style = { font: '700 24px sans-serif' };
      this.textures.addCanvas('label', this.make.text({ text: '+1', style }, false).canvas);
      trails = this.add.graphics();
      images = createImages(this);
      showEffect = createEffects(this);
      score = this.add.text(30, 8, '0', style).setDepth(2);
    },
    update(_, elapsedMs) {
      for (owedTicks += elapsedMs * 0.06; owedTicks >= 1; owedTicks--) {
        const before = history.at(-1);
        if (history.push(step(before, inputs[before.tick])) > TRAIL_TICKS) history.shift();
        history.at(-1).events.forEach(showEffect);
      }
      drawTrails(trails, history);
      placeImages(images, history.at(-1));
      score.setText(String(history.at(-1).score));
    },
  };
  // Its quickest settings here. The floor covers the canvas, so nothing need clear it.
  const lean = {
    banner: false,
    audio: { noAudio: true },
    clearBeforeRender: false,
    antialias: false,
  };
  new Phaser.Game({ type: Phaser.CANVAS, width: WIDTH, height: HEIGHT, parent, scene, ...lean });
}
