/** Versus: two paddles, first to seven. */
import { checkChoice } from '../../core/check.js';
import type { Engine } from '../../core/engine.js';
import { magnitude } from '../../core/geometry.js';
import { between, chance, eitherSign } from '../../core/random.js';
import { checkSetup, type Difficulty } from '../../core/rules.js';
import { stepOf } from '../../core/step.js';
import { blockCourt } from '../blockCourt.js';
import { refillBlocks } from '../blocks.js';
import type { ArkapongEngineTypes } from '../classic.js';
import { PADDLE_BYTES, paddleCodec } from '../codec.js';
import { emptyWorld, SETUP_FIELDS } from '../create.js';
import { moveBalls } from '../flight.js';
import { nextReachableY } from '../forecast.js';
import { endGame, scheduleServe, serve, sideThatMissed, whenNoBallIsLeft } from '../lives.js';
import { moveMuncher, resetMuncher } from '../muncher.js';
import { checkAllOptions, checkOptions, setOptions } from '../options.js';
import { followInput, PADDLE_LENGTH, placePaddle } from '../paddles.js';
import type { ArkapongInput, ArkapongSetup } from '../types.js';
import { draftOf, scaleSpeed, type Side, type World } from '../world.js';

export interface VersusWorld extends World {
  /** It sets the bot's skill too. */
  readonly difficulty: Difficulty;
  scores: readonly number[];
  winners: readonly number[];
  /** The side that the next serve goes to. */
  receiver: Side;
  isWindMirrored: boolean;
}

export const WINNING_SCORE = 7;
/** By seat. */
export const SEAT_SIDES = ['right', 'left'] as const;

/** Cells a second. Brisker than the classic serve, or a point would take half a minute. */
const SERVE_SPEEDS: Record<Difficulty, number> = { easy: 22, normal: 26, hard: 30 };
const GAIN = 1.04;
/** As a multiple of the serve's speed. No paddle can follow that. */
const TOP_SPEED = 12;
/** A paddle that filled the arena would never lose a point. */
const LONGEST_PADDLE = 9;
/** At that speed a return leaves at a slope between these. */
const WILD_SLOPES = [0.2, 1] as const;

const COURT = /* @__PURE__ */ blockCourt<VersusWorld>({
  onReturn(world, ball) {
    if (magnitude(ball.vx, ball.vy) < TOP_SPEED * world.ballSpeed) scaleSpeed(ball, GAIN);
    // Otherwise a ball that came back to the same two places could go on for ever.
    else ball.vy = eitherSign(world) * between(world, ...WILD_SLOPES) * Math.abs(ball.vx);
  },
});

const serveToReceiver = (world: VersusWorld): void => serve(world, world.ballSpeed, world.receiver);

/** A ball that the Muncher ate is nobody's point. */
function settlePoint(world: VersusWorld): void {
  const loser = sideThatMissed(world);
  if (!loser) return scheduleServe(world);
  const seat = 1 - SEAT_SIDES.indexOf(loser);
  world.scores = world.scores.map((score, at) => score + Number(at === seat));
  world.score = world.scores[0] as number;
  world.receiver = loser;
  world.events.push({ type: 'point', side: SEAT_SIDES[seat] as Side });
  if (world.scores[seat] !== WINNING_SCORE) return scheduleServe(world);
  world.winners = [seat];
  endGame(world);
}

function create(setup: ArkapongSetup = {}): VersusWorld {
  const shared = checkSetup(setup, SETUP_FIELDS, 'versus');
  const empty = emptyWorld(shared, { ...checkAllOptions(setup.options), aiPaddle: false });
  const [toLeft, isWindMirrored] = [chance(empty, 0.5), chance(empty, 0.5)];
  const world: VersusWorld = {
    ...empty,
    difficulty: shared.difficulty,
    ballSpeed: SERVE_SPEEDS[shared.difficulty],
    lives: 0,
    hasLeftPlayer: true,
    longestPaddle: LONGEST_PADDLE,
    isWindMirrored,
    receiver: toLeft ? 'left' : 'right',
    scores: [0, 0],
    winners: [],
  };
  placePaddle(world, 'left', world.rows / 2, PADDLE_LENGTH);
  // Both players get a moment, since the first ball may come to either.
  scheduleServe(world);
  refillBlocks(world);
  resetMuncher(world);
  return world;
}

function playTick(world: VersusWorld, input?: ArkapongInput): void {
  followInput(world, 'right', input);
  followInput(world, 'left', input?.left);
  moveBalls(world, COURT);
  moveMuncher(world);
  whenNoBallIsLeft(world, settlePoint, serveToReceiver);
  refillBlocks(world);
}

export const versus: Engine<ArkapongEngineTypes<VersusWorld>> = {
  version: 1,
  codec: {
    pack: (input, world) => [
      ...paddleCodec.pack(input, world),
      ...paddleCodec.pack(input?.left, world),
    ],
    unpack(bytes) {
      const input: ArkapongInput = paddleCodec.unpack(bytes);
      input.left = paddleCodec.unpack(bytes.subarray(PADDLE_BYTES));
      return input;
    },
  },
  create,
  step: /* @__PURE__ */ stepOf<VersusWorld, ArkapongInput>(draftOf, playTick),
  autopilot: (world) => ({
    aimY: nextReachableY(world, 'right'),
    left: { aimY: nextReachableY(world, 'left') },
  }),
  apply(world, { type, options }) {
    checkChoice('A command', type, ['setOptions']);
    return setOptions(world, { ...checkOptions('options', options), aiPaddle: false });
  },
  outcome: ({ scores, winners }, seat) => ({
    score: scores[seat] ?? 0,
    won: winners.includes(seat),
    scores: [...scores],
    winners: [...winners],
  }),
};
