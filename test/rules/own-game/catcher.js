/** A site's game in two versions: stand in the lane where the coin falls. Three misses end it. */

const LANES = 3;
const FALL_TICKS = { easy: 30, normal: 20, hard: 10 };

/** `engine` is a copy of `arkapong/engine`. */
export function catcherFrom({ createRandom, defineRules }) {
  function create({ seed, difficulty }) {
    const random = createRandom(seed);
    const coin = random.int(0, LANES - 1);
    const fall = FALL_TICKS[difficulty];
    return { tick: 0, over: false, score: 0, lives: 3, lane: 1, coin, fall, random: random.state };
  }

  const stepWorth =
    (points) =>
    (state, { left, right }) => {
      const lane = Math.max(0, Math.min(LANES - 1, state.lane + right - left));
      const moved = { ...state, tick: state.tick + 1, lane };
      if (moved.tick % state.fall > 0) return moved;
      const random = createRandom(state.random);
      const isCaught = lane === state.coin;
      const lives = state.lives - Number(!isCaught);
      const score = state.score + (isCaught ? points : 0);
      const coin = random.int(0, LANES - 1);
      return { ...moved, score, lives, over: lives === 0, coin, random: random.state };
    };

  const shared = {
    id: 'catcher',
    create,
    autopilot: ({ lane, coin }) => ({ left: coin < lane, right: coin > lane }),
  };
  const definition = { ...shared, version: 1, actions: ['left', 'right'], step: stepWorth(1) };
  const v1 = defineRules(definition);
  // The actions change places, so version 1's inputs mean something else here.
  const v2 = defineRules({
    ...shared,
    version: 2,
    actions: ['right', 'left'],
    step: stepWorth(10),
    modes: { rich: { create, step: stepWorth(100), autopilot: shared.autopilot } },
    older: [v1],
  });
  return { definition, v1, v2 };
}
