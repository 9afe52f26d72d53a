import { checkBoolean, checkFields } from '../core/check.js';
import { refillBlocks, removeUnwantedBlocks } from './blocks.js';
import { nextCrossingY } from './forecast.js';
import { resetMuncher } from './muncher.js';
import { faceX, forCaughtBalls, isWall, PADDLE_LENGTH, placePaddle } from './paddles.js';
import type { ArkapongOptions } from './types.js';
import { draftOf, SIDES, type World } from './world.js';

/** In the order of their keys, 1 to 8. */
export const OPTION_NAMES = [
  'aiPaddle',
  'curvedPaddles',
  'pointsBlocks',
  'growBlock',
  'shrinkBlock',
  'splitterBlock',
  'windBlock',
  'muncher',
] as const satisfies readonly (keyof ArkapongOptions)[];

export type OptionName = (typeof OPTION_NAMES)[number];

/** A full set of options, with those on for which `isOn` says so. */
export const optionsWhere = (isOn: (name: OptionName) => boolean): ArkapongOptions =>
  Object.fromEntries(OPTION_NAMES.map((name) => [name, isOn(name)])) as Record<OptionName, boolean>;

export function checkOptions(name: string, options: unknown): Partial<ArkapongOptions> {
  return Object.fromEntries(
    checkFields(name, options, OPTION_NAMES).map(([option, value]) => [
      option,
      checkBoolean(`${name}.${option}`, value),
    ]),
  );
}

/** The same, with those that are left out off. */
export function checkAllOptions(options: unknown): ArkapongOptions {
  const chosen = checkOptions('options', options ?? {});
  return optionsWhere((name) => chosen[name] ?? false);
}

export function setOptions<W extends World>(before: W, changes: Partial<ArkapongOptions>): W {
  const options = { ...before.options, ...checkOptions('options', changes) };
  if (OPTION_NAMES.every((name) => options[name] === before.options[name])) return before;
  const world = draftOf(before);
  switchOptions(world, options);
  return world;
}

export function switchOptions(world: World, options: ArkapongOptions): void {
  const before = world.options;
  const changed = (name: OptionName): boolean => options[name] !== before[name];
  const turnedOff = (name: OptionName): boolean => changed(name) && !options[name];
  world.options = options;
  if (turnedOff('splitterBlock')) world.balls = world.balls.slice(0, 1);
  if (turnedOff('windBlock')) world.wind = 'none';
  if (changed('muncher')) resetMuncher(world);
  if (changed('aiPaddle')) {
    // The computer's paddle appears where it is needed, so the switch never costs a ball.
    const length = options.aiPaddle ? PADDLE_LENGTH : world.rows;
    placePaddle(world, 'left', nextCrossingY(world, 'left'), length);
  }
  if (turnedOff('growBlock') || turnedOff('shrinkBlock')) {
    for (const side of SIDES) {
      if (!isWall(world, side)) placePaddle(world, side, world.paddles[side].y, PADDLE_LENGTH);
    }
  }
  // Only a tick scores: a ball that a paddle now covers waits on its face for the next one.
  forCaughtBalls(world, (_, ball, side) => (ball.x = faceX(world, side)));
  removeUnwantedBlocks(world);
  refillBlocks(world);
}
