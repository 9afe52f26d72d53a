import { boltBox } from '../../../../game/arkapong/campaign/laser.js';
import { POWER_TICKS } from '../../../../game/arkapong/campaign/powers.js';
import type { CampaignWorld, Power } from '../../../../game/arkapong/campaign/world.js';
import { lerp, magnitude, squareAround, type Point } from '../../../../game/core/geometry.js';
import { TURN, type Brush } from '../../../render/brush.js';
import type { Scene } from '../../../render/canvasRenderer.js';
import { drawMultiplier } from '../drawFigure.js';
import type { PainterParts } from '../painter.js';
import { drawBoss } from './drawBoss.js';
import { drawBrick, drawCapsule, drawSeeker } from './drawBricks.js';
import { drawScenery } from './drawScenery.js';
import { addCampaignEffects } from './effects.js';
import { CAPSULE_SYMBOLS } from './symbols.js';

/** A dial empties in this many steps, each of which is a sprite. */
const DIAL_STEPS = 16;
const DIAL_SIDE = 2.2;
const DIALS_PER_ROW = 4;

export const activePowers = ({ powers }: CampaignWorld): [Power, number][] =>
  Object.entries(powers) as [Power, number][];

/** Each power in force, in the corner by the paddle, in a ring that shows its time left. */
function drawPowers({ layer, state }: Scene<CampaignWorld>): void {
  activePowers(state).forEach(([power, ticks], index) => {
    const steps = Math.ceil((ticks / POWER_TICKS[power]) * DIAL_STEPS);
    const { color, icon } = CAPSULE_SYMBOLS[power];
    const middle = DIAL_SIDE / 2;
    const paint = (sprite: Brush): void => {
      sprite.begin().arc(middle, middle, 1, 0, TURN);
      sprite.stroke(color, 0.16, 0.2);
      sprite.begin().arc(middle, middle, 1, -TURN / 4, (steps / DIAL_STEPS - 0.25) * TURN);
      sprite.stroke(color, 0.16);
      sprite.icon(icon, middle, middle, 1.2, color);
    };
    const place = {
      x: state.columns - 13.5 + 2.7 * (index % DIALS_PER_ROW),
      y: 1.8 + 2.7 * Math.floor(index / DIALS_PER_ROW),
    };
    layer.sprite(`dial ${power} ${steps}`, squareAround(place, DIAL_SIDE), paint, {
      margin: 0,
      isUpright: true,
      alpha: 0.85,
    });
  });
}

/** Dots show the way that a ball on the paddle will go. */
function drawAim({ layer, state }: Scene<CampaignWorld>): void {
  for (const { x, y, vx, vy } of state.balls.filter(({ hold }) => hold)) {
    for (let dot = 1; dot <= 5; dot++) {
      const along = (1.4 * dot) / magnitude(vx, vy);
      const box = squareAround({ x: x + vx * along, y: y + vy * along }, 0.4);
      layer.sprite('aim', box, (sprite) => sprite.disc(0.2, 0.2, 0.15, 'accent'), {
        alpha: 1 - dot / 7,
        margin: 0,
      });
    }
  }
}

function drawBar(brush: Brush, width: number, height: number, color: 'blue' | 'yellow'): void {
  brush.begin().roundRect(0, 0, width, height, Math.min(width, height) / 2);
  brush.glow(color, 0.4, () => brush.fill(color));
}

function drawGear({ layer, state, previous, blend }: Scene<CampaignWorld>): void {
  const { powers, columns, rows, bolts } = state;
  if (powers.shield) {
    const box = { x: columns - 0.25, y: 0, width: 0.25, height: rows };
    layer.sprite('shield', box, (sprite) => drawBar(sprite, box.width, rows, 'blue'), {
      margin: 0.4,
    });
  }
  const y = lerp(previous.paddles.right.y, state.paddles.right.y, blend);
  const barrel = powers.laser ? [{ x: columns - 1.7, y }] : [];
  for (const box of [...bolts, ...barrel].map(boltBox)) {
    layer.sprite('bolt', box, (sprite) => drawBar(sprite, box.width, box.height, 'yellow'), {
      margin: 0.4,
    });
  }
}

export const CAMPAIGN_PAINTER: PainterParts<CampaignWorld> = {
  onEvent: addCampaignEffects,
  floor: {
    key: ({ scenery }) => scenery,
    paint: drawScenery,
  },
  ballColor: ({ powers }) => (powers.fireball ? 'orange' : 'trail'),
  under(scene) {
    const { layer, state } = scene;
    drawMultiplier(layer, state);
    drawPowers(scene);
    layer.group(state.bricks, () => {
      // Each hit makes a new list, in which all the other bricks are the same.
      for (const brick of state.bricks)
        layer.group(brick, () => drawBrick(layer, brick, state.scenery));
    });
    drawAim(scene);
  },
  over(scene) {
    const { layer, state, previous, blend } = scene;
    const between = (from: Point | null | undefined, to: Point): Point =>
      from ? { x: lerp(from.x, to.x, blend), y: lerp(from.y, to.y, blend) } : to;
    drawGear(scene);
    drawBoss(scene);
    for (const capsule of state.capsules) {
      drawCapsule(
        layer,
        capsule.kind,
        between(
          previous.capsules.find(({ id }) => id === capsule.id),
          capsule,
        ),
      );
    }
    if (state.seeker) drawSeeker(layer, between(previous.seeker, state.seeker));
  },
};
