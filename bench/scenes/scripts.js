/** Our games as the benchmark plays them: endless, and from inputs worked out beforehand. */
import { preset as ARKAPONG } from '../../src/components/games/arkapong/preset.js';
import { campaign as CAMPAIGN } from '../../src/components/games/arkapong/campaign/mode.js';
import { ascent as ASCENT } from '../../src/components/games/arkapong/ascent/mode.js';
import { hunt as HUNT } from '../../src/components/games/maze-chase/hunt/mode.js';
import { rush as RUSH } from '../../src/components/games/maze-chase/rush/mode.js';
import { preset as MAZE_CHASE } from '../../src/components/games/maze-chase/preset.js';
import { preset as ROLL_A_BALL } from '../../src/components/games/roll-a-ball/preset.js';
import { party as PARTY } from '../../src/components/games/roll-a-ball/party/mode.js';
import { optionsWhere } from '../../src/game/arkapong/options.js';
import { LARGEST_LEVEL } from '../largestLevel.js';

export const SEED = 7;
const BALLS = 10;

/** A lost ball is served again at once, so there are always ten. */
function withTenBalls(world) {
  if (world.balls.length === BALLS) return world;
  const fresh = Array.from({ length: BALLS - world.balls.length }, (_, index) => {
    const id = world.nextId + index;
    const angle = 0.2 + (id % 7) * 0.1;
    const [vx, vy] = [Math.cos(angle) * -22, Math.sin(angle) * (id % 2 ? 22 : -22)];
    return { id, x: world.columns / 2, y: world.rows / 2, vx, vy };
  });
  return { ...world, balls: [...world.balls, ...fresh], nextId: world.nextId + BALLS };
}

const withLivesLeft = (world) => (world.lives < 3 ? { ...world, lives: 3 } : world);

const withTimeLeft = (world) => (world.ticksLeft < 600 ? { ...world, ticksLeft: 7200 } : world);

const circling = ({ tick }) => ({
  players: [0, 2, 4].map((phase) => ({
    x: Math.cos(tick / 6 + phase),
    z: Math.sin(tick / 6 + phase),
  })),
});

/** The level with the most going on: 86 bricks, 11 of them sliding, with wind and a splitter. */
const BUSIEST = { mode: 'campaign', level: 23 };

/** A mode in the classic game's place, always with this setup. */
const pinned = (mode, fixed) => ({
  ...mode,
  rules: { ...mode.rules, create: (setup) => mode.rules.create({ ...setup, ...fixed }) },
});

const { bricks: ALL_BRICKS } = CAMPAIGN.rules.create(BUSIEST);

/** The level starts over before half of it has gone. */
function withBricksLeft(world) {
  if (world.bricks.length > ALL_BRICKS.length / 2) return withLivesLeft(world);
  const balls = world.balls.map((ball) => ({ ...ball, x: Math.max(33, ball.x) }));
  return { ...world, bricks: ALL_BRICKS, balls };
}

/** From the eighth floor on, with the perks that put the most on screen. */
const BUSY_ASCENT = {
  ...ASCENT,
  rules: {
    ...ASCENT.rules,
    create: ({ seed }) => ({
      ...ASCENT.rules.create({ seed }),
      ...{ floor: 7, clearTicks: 60, balls: [], offer: ['moon'] },
      perks: ['splitter', 'triplets', 'coins', 'embers', 'lightning', 'twin'],
    }),
  },
};

const ALL_OPTIONS = { defaultOptions: optionsWhere(() => true), style: { width: 980 } };

export const SCRIPTS = {
  arkapong: { game: ARKAPONG, props: ALL_OPTIONS, sustain: withTenBalls },
  // With only the balls that play itself brings.
  'arkapong-as-played': { game: ARKAPONG, props: ALL_OPTIONS, sustain: withLivesLeft },
  'arkapong-campaign': {
    game: pinned(CAMPAIGN, BUSIEST),
    props: { style: { width: 980 } },
    sustain: withBricksLeft,
  },
  'largest-level': {
    game: pinned(CAMPAIGN, { mode: 'campaign', levels: LARGEST_LEVEL }),
    props: { style: { width: 980 } },
    sustain: withLivesLeft,
  },
  ascent: { game: BUSY_ASCENT, props: { style: { width: 980 } }, sustain: withLivesLeft },
  rush: {
    game: pinned(RUSH, { mode: 'rush' }),
    props: { style: { width: 640 } },
    sustain: (world) => world,
  },
  hunt: {
    game: pinned(HUNT, { mode: 'hunt' }),
    props: { style: { width: 640 } },
    sustain: (world) => world,
  },
  'maze-chase': {
    game: MAZE_CHASE,
    // The maze is then 336 pixels wide, as its peer's board is.
    props: { lastLevel: 255, style: { width: 346 } },
    sustain: withLivesLeft,
  },
  'roll-a-ball': {
    game: ROLL_A_BALL,
    props: { defaultPlayers: 3, style: { width: 652 } },
    sustain: withTimeLeft,
    play: circling,
  },
  // The yard that has one of everything.
  'roll-a-ball-yard': {
    game: pinned(PARTY, { mode: 'party', level: 12 }),
    props: { defaultPlayers: 3, style: { width: 652 } },
    sustain: withTimeLeft,
  },
};

/** Plays a script for `ticks`. Thinking is a player's work, so it is kept out of the measure. */
export function rehearse({ game, props, sustain, play = game.rules.autopilot }, ticks, onState) {
  const { codec } = game.rules;
  const step = (state, input) => sustain(game.rules.step(state, input));
  let state = game.rules.create({ ...game.api.readSetup(props), seed: SEED });
  const inputs = Array.from({ length: ticks }, () => {
    // Rounded, as the shell will round it for the replay.
    const input = codec.unpack(Uint8Array.from(codec.pack(play(state), state)));
    state = step(state, input);
    onState?.(state);
    return input;
  });
  return { step, inputs };
}
