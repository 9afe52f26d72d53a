/** The campaign's picture, with what the perks add to it. */
import { copiesOf, perkNamed } from '../../../../game/arkapong/ascent/perks/index.js';
import { moonsOf } from '../../../../game/arkapong/ascent/perks/moon.js';
import { twinY } from '../../../../game/arkapong/ascent/perks/twin.js';
import type { AscentWorld } from '../../../../game/arkapong/ascent/world.js';
import type { ArkapongEvent } from '../../../../game/arkapong/world.js';
import { lerp, squareAround, type Point } from '../../../../game/core/geometry.js';
import type { Brush } from '../../../render/brush.js';
import type { Scene } from '../../../render/canvasRenderer.js';
import { easeOut, type Effects } from '../../../render/effects.js';
import type { SpriteTarget } from '../../../render/layer.js';
import type { TextGrid } from '../../../render/textGrid.js';
import { drawCampaignText } from '../campaign/drawText.js';
import { CAMPAIGN_PAINTER } from '../campaign/painter.js';
import type { PainterParts } from '../painter.js';

const ZIGZAGS = 6;

function drawSign(target: SpriteTarget, name: string, at: Point, side: number, alpha = 1): void {
  const { icon, color } = perkNamed(name);
  const paint = (sprite: Brush): void =>
    sprite.glow(color, 0.4, () => sprite.icon(icon, side / 2, side / 2, side, color));
  const options = { alpha, margin: 0.4, isUpright: true };
  target.sprite(`perk ${name} ${side}`, squareAround(at, side), paint, options);
}

function addBolt(effects: Effects, name: string, from: Point, to: Point): void {
  const points = Array.from({ length: ZIGZAGS + 1 }, (_, step) => {
    const sway = (): number => (step % ZIGZAGS ? Math.random() - 0.5 : 0) * 1.4;
    return `${lerp(from.x, to.x, step / ZIGZAGS) + sway()} ${lerp(from.y, to.y, step / ZIGZAGS) + sway()}`;
  });
  const path = new Path2D(`M${points.join(' ')}`);
  const [x, y] = [Math.min(from.x, to.x) - 1, Math.min(from.y, to.y) - 1];
  const box = { x, y, width: Math.abs(from.x - to.x) + 2, height: Math.abs(from.y - to.y) + 2 };
  effects.add(0.3, (layer, age) =>
    layer.shape(box, (brush) => brush.stroke(perkNamed(name).color, 0.22, 1 - age, path)),
  );
}

function addPerkEffects(scene: Scene<AscentWorld>, event: ArkapongEvent): void {
  const { effects, state } = scene;
  if (event.type === 'perkTaken') {
    const paddle = { x: state.columns - 4, y: state.paddles.right.y };
    effects.ring(paddle, perkNamed(event.perk).color, 7);
    effects.add(1.2, (layer, age) => drawSign(layer, event.perk, paddle, 3, 1 - age * age));
  } else if (event.type === 'perk' && event.to) addBolt(effects, event.perk, event, event.to);
  else if (event.type === 'perk') {
    const drift = effects.reducedMotion ? 0 : 2;
    effects.add(0.6, (layer, age) =>
      drawSign(layer, event.perk, { x: event.x - drift * easeOut(age), y: event.y }, 2, 1 - age),
    );
  } else CAMPAIGN_PAINTER.onEvent?.(scene, event);
}

function drawTwin({ layer, state, previous, blend }: Scene<AscentWorld>): void {
  const { length } = state.paddles.right;
  const y = lerp(twinY(previous), twinY(state), blend) - length / 2;
  const paint = (sprite: Brush): void => {
    sprite.begin().roundRect(0, 0, 0.5, length, 0.25);
    sprite.glow('green', 0.5, () => sprite.fill('green'));
  };
  layer.sprite(`twin ${length}`, { x: state.columns - 0.5, y, width: 0.5, height: length }, paint);
}

function paintCoin(sprite: Brush): void {
  sprite.disc(0.5, 0.5, 0.5, 'yellow');
  sprite.stroke('background', 0.14, 0.6, new Path2D('M.5 .28v.44'));
}

export const ASCENT_PAINTER: PainterParts<AscentWorld> = {
  ...CAMPAIGN_PAINTER,
  onEvent: addPerkEffects,
  ballColor: ({ powers, balls }) =>
    powers.fireball ? 'orange' : balls.some(({ pierces }) => pierces) ? 'violet' : 'trail',
  over(scene) {
    const { layer, state, now } = scene;
    CAMPAIGN_PAINTER.over?.(scene);
    if (state.perks.includes('twin')) drawTwin(scene);
    for (const flame of state.flames)
      drawSign(layer, 'embers', flame, 1.8, 0.8 + 0.2 * Math.sin(now * 9 + flame.tick));
    for (const coin of state.coins)
      layer.sprite('coin', squareAround(coin, 1), paintCoin, { margin: 0 });
    for (const moon of moonsOf(state, copiesOf(state.perks, 'moon')))
      drawSign(layer, 'moon', moon, 1.3);
    for (const ball of state.balls) if (ball.isCharged) drawSign(layer, 'powder', ball, 2.2);
  },
};

/** For the `terminal` theme. */
export function drawText(world: AscentWorld, grid: TextGrid): void {
  const { columns, paddles, perks } = world;
  if (perks.includes('twin'))
    for (let along = 0; along < paddles.right.length; along++)
      grid.write(columns - 1, twinY(world) - paddles.right.length / 2 + along, '!', 'green');
  for (const { x, y } of world.flames) grid.write(x, y, '^', 'orange');
  for (const { x, y } of world.coins) grid.write(x, y, '$', 'yellow');
  drawCampaignText(world, grid);
  for (const { x, y } of moonsOf(world, copiesOf(perks, 'moon'))) grid.write(x, y, ')', 'blue');
}
