/** How a pinned game is played and summed up. The field lists are as fixed as the fixture. */
import { createHash } from 'node:crypto';

const pick = (object, names) => object && names.split(' ').map((name) => object[name]);
const pickEach = (list, names) => list.map((item) => pick(item, names));

/** The public fields of the first release, by the name of the game's export. */
const FIELDS = {
  arkapong: (state) => [
    pick(state, 'columns rows score lives wind'),
    pick(
      state.options,
      'aiPaddle curvedPaddles pointsBlocks growBlock shrinkBlock splitterBlock windBlock muncher',
    ),
    pickEach(state.balls, 'id x y vx vy'),
    pickEach([state.paddles.left, state.paddles.right], 'y length'),
    pickEach(state.blocks, 'id kind x y width height'),
    pick(state.muncher, 'x y width height'),
  ],
  mazeChase: (state) => [
    pick(state, 'score lives level won tiles dotsLeft'),
    pick(state.player, 'x y direction'),
    state.chasers.map((it) => [pick(it, 'role mode x y direction'), pick(it.target, 'x y')]),
    pick(state.bonus, 'x y points'),
  ],
  rollABall: (state) => [
    pick(state, 'ticksLeft winners'),
    pickEach(state.players, 'score x y z'),
    pickEach(state.cubes, 'x z'),
  ],
};

/** The public fields that came with each mode. */
const MODE_FIELDS = {
  survival: (state) => pick(state, 'multiplier wave'),
  campaign: (state) => [
    pick(state, 'multiplier level won'),
    pickEach(state.bricks, 'id kind x y width height'),
  ],
  versus: (state) => pick(state, 'scores winners'),
  ascent: (state) => [MODE_FIELDS.campaign(state), pick(state, 'floor offer perks')],
  rush: (state) => pick(state, 'ticksLeft'),
  hunt: (state) => pick(state, 'ticksLeft scores winners firefly'),
  tour: (state) => [pick(state, 'level won timeMs medal'), pickEach(state.cubes, 'y')],
  party: (state) => [pick(state, 'level won round'), pickEach(state.cubes, 'y value')],
};

/** A hash of a state's public fields. */
export const digestOf = (game, state) =>
  createHash('sha256')
    .update(JSON.stringify([state.tick, state.over, FIELDS[game](state)]))
    .update(JSON.stringify(MODE_FIELDS[state.mode]?.(state)) ?? '')
    .digest('hex');

/** Later releases may add event types, so only the first release's count. */
const EVENT_TYPES = new Set(
  `serve wallHit paddleHit blockHit paddleGrow paddleShrink paddleBite split windChange ballLost
  ballEaten muncherWarning muncherArrival muncherExit lifeLost gameOver go dot pellet chaserCaught
  bonusShown bonus extraLife levelClear victory cube jump bump collisionWon hurry`.split(/\s+/),
);

/**
 * Plays a script, whose steps are `[ticks, input]` or `[method, ...arguments]`, and hashes every
 * state on the way.
 */
export function playScript(engine, { game, setup, script }) {
  const rules = engine[game];
  const hash = createHash('sha256');
  let state;
  function reach(next) {
    state = next;
    const events = state.events.map(({ type }) => type).filter((type) => EVENT_TYPES.has(type));
    hash.update(JSON.stringify([state.tick, state.over, events, FIELDS[game](state)]));
  }

  reach(rules.create(setup));
  for (const [head, ...rest] of script) {
    if (typeof head === 'string') reach(rules[head](state, ...rest));
    else for (let tick = 0; tick < head; tick++) reach(rules.step(state, rest[0]));
  }
  return { ticks: state.tick, over: state.over, digest: hash.digest('hex') };
}
