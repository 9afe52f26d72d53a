/** Waves, which make the ball faster and bring in the options one by one. */
import { seconds } from '../../core/rules.js';
import type { MultiplierWorld } from '../multiplier.js';
import { switchOptions, type OptionName } from '../options.js';
import { isWall, PADDLE_LENGTH, placePaddle } from '../paddles.js';
import { scaleSpeed, SIDES } from '../world.js';

export interface SurvivalWorld extends MultiplierWorld {
  wave: number;
  /** The balls' speed, as a multiple of the first wave's. */
  tempo: number;
  /** When the player's paddle last moved. */
  movedTick: number;
}

export const WAVE_TICKS = seconds(20);
const GAIN = 1.07;
/** Far past what any paddle can follow. It bounds a tick's work. */
const TOP_TEMPO = 12;
const DRIFT_TICKS = seconds(8);

/** From the second wave on: a help first, and the hazards last. */
const NEW_OPTIONS: readonly OptionName[] = [
  'growBlock',
  'splitterBlock',
  'aiPaddle',
  'windBlock',
  'shrinkBlock',
  'muncher',
];

export function runWaves(world: SurvivalWorld): void {
  if (world.tick % WAVE_TICKS > 0) return;
  const option = NEW_OPTIONS[world.wave - 1] ?? null;
  world.events.push({ type: 'wave', wave: ++world.wave, option });
  if (option) switchOptions(world, { ...world.options, [option]: true });
  if (world.tempo >= TOP_TEMPO) return;
  world.tempo *= GAIN;
  for (const ball of world.balls) scaleSpeed(ball, GAIN);
}

/** A paddle that has grown or shrunk goes back to its usual length, a cell at a time. */
export function driftPaddles(world: SurvivalWorld): void {
  if (world.tick % DRIFT_TICKS > 0) return;
  for (const side of SIDES) {
    const { y, length } = world.paddles[side];
    if (!isWall(world, side))
      placePaddle(world, side, y, length + Math.sign(PADDLE_LENGTH - length));
  }
}
