/** Inputs as a person's hands give them, for measuring how large a replay is. */

/** A seeded stand-in for `Math.random`. */
export function randomOf(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Makes a function that draws from the standard normal distribution. */
export const bellOf = (random) => () =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/** Follows what the autopilot wants, but looks only four times a second or so. */
function withGlances(rules, random) {
  let [wish, nextLook] = [undefined, 0];
  return (state) => {
    if (state.tick >= nextLook) {
      wish = rules.autopilot(state);
      nextLook = state.tick + 8 + Math.floor(random() * 14);
    }
    return wish;
  };
}

/** A hand that eases toward its target, and never holds quite still. */
function tremblingHand(random, tremor) {
  let place;
  return (target) => (place = (place ?? target) * 0.8 + target * 0.2 + (random() - 0.5) * tremor);
}

const pressed = (value) => (Math.abs(value) > 0.3 ? Math.sign(value) : 0);

/** By game, then by device. Each makes a function from a state to its input. */
export const HANDS = {
  arkapong: {
    keys(rules, random) {
      const look = withGlances(rules, random);
      let [way, throttle] = [0, 0];
      return (state) => {
        const gap = look(state).aimY - state.paddles.right.y;
        const wanted = Math.abs(gap) > 1.2 ? Math.sign(gap) : 0;
        throttle = wanted === way ? Math.min(1, throttle + 0.1) : 0.4;
        way = wanted;
        return { move: way * throttle };
      };
    },
    pointer(rules, random) {
      const [look, hand] = [withGlances(rules, random), tremblingHand(random, 0.4)];
      return (state) => ({ aimY: hand(look(state).aimY) });
    },
  },
  'maze-chase': { keys: (rules) => rules.autopilot },
  'roll-a-ball': {
    keys(rules, random) {
      const look = withGlances(rules, random);
      return (state) => ({
        players: look(state).players.map(({ x, z }) => ({ x: pressed(x), z: pressed(z) })),
      });
    },
    pointer(rules, random) {
      const look = withGlances(rules, random);
      const [across, along] = [tremblingHand(random, 0.1), tremblingHand(random, 0.1)];
      return (state) => {
        const [{ x = 0, z = 0 }] = look(state).players;
        return { players: [{ x: across(x), z: along(z) }] };
      };
    },
  },
};
