/** Modelled people for each ranked game: a skill, and the device in their hands. */
import { bellOf, randomOf } from './hands.js';
import { modelledPlayer, SKILLS } from './modelled.js';
import { modelledBall } from './modelledBall.js';

export const DEVICES = ['keys', 'stick', 'pointer'];

const clamp = (value) => Math.max(-1, Math.min(1, value));

/** A hand that eases toward its target, and never holds quite still. */
function handOf(random, tremor) {
  const ease = 0.2 + 0.3 * random();
  let place;
  return (target) =>
    (place = (place ?? target) * (1 - ease) + target * ease + (random() - 0.5) * tremor);
}

function paddlePerson({ rules, skill, device, seed, random }) {
  const aim = modelledPlayer(rules, skill, seed);
  const hand = handOf(random, device === 'pointer' ? 0.2 : 0.05);
  let [wish, nextLook, way, throttle] = [{}, 0, 0, 0];
  return (state) => {
    const seen = aim(state);
    if (state.tick >= nextLook) [wish, nextLook] = [seen, state.tick + 1 + random() * 8];
    const gap = wish.aimY - state.paddles.right.y;
    if (device === 'pointer') return { aimY: hand(wish.aimY), fire: wish.fire };
    if (device === 'stick') return { move: hand(clamp(gap / 5)), fire: wish.fire };
    const wanted = Math.abs(gap) > (way ? 0.6 : 1.4) ? Math.sign(gap) : 0;
    throttle = wanted === way ? Math.min(1, throttle + 0.1) : 0.4;
    way = wanted;
    return { move: way * throttle, fire: wish.fire };
  };
}

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const WRONG_TURNS = { novice: 0.12, average: 0.06, expert: 0.03 };

/** Decides at some moment on the way to each tile, from where the chasers were a moment ago. */
function mazePerson({ rules, skill, device, random }) {
  const seen = [];
  let [decidedFor, lead, turn, until] = ['', random(), undefined, 0];
  const start = 20 + random() * 90;
  return (state) => {
    seen.push(state.chasers);
    const chasers = seen.length > SKILLS[skill].delay ? seen.shift() : seen[0];
    const { x, y, direction } = state.player;
    const [dx, dy] = STEPS[direction];
    const centre = (at, step) => step * Math.ceil(step * (at - 0.5)) + 0.5;
    const next = { x: dx ? centre(x, dx) : x, y: dy ? centre(y, dy) : y, direction };
    const distance = Math.abs(next.x - x + next.y - y);
    const tile = distance > 0 ? `${next.x} ${next.y}` : `standing ${state.tick >> 3}`;
    const isInside = state.tiles[Math.floor(next.y)]?.[Math.floor(next.x)] !== undefined;
    if (state.tick > start && isInside && tile !== decidedFor && distance <= 0.15 + lead) {
      [decidedFor, lead] = [tile, random()];
      const wanted =
        random() < WRONG_TURNS[skill]
          ? Object.keys(STEPS)[Math.floor(random() * 4)]
          : rules.autopilot({ ...state, phase: 'play', chasers, player: next }).turn;
      if (wanted !== direction || !state.isMoving || wanted !== (turn ?? wanted))
        [turn, until] = [wanted, state.tick + 24];
    }
    // The game lets go of a tapped key once its turn is taken. A stick or a swipe stays.
    const isTaken = state.isMoving && turn === direction;
    if (device === 'keys' && (isTaken || state.tick > until)) turn = undefined;
    return { turn };
  };
}

function ballPerson({ steer, skill, device, seed, random }) {
  const push = modelledBall(steer, skill, seed);
  const [across, along] = [handOf(random, 0.08), handOf(random, 0.08)];
  const start = Math.abs(bellOf(random)()) * 6;
  const pressed = (value) => (Math.abs(value) > 0.3 ? Math.sign(value) : 0);
  return (state) => {
    const { x = 0, z = 0, jump } = state.tick < start ? {} : push(state);
    if (device === 'keys') return { players: [{ x: pressed(x), z: pressed(z), jump }] };
    return { players: [device === 'stick' ? { x, z, jump } : { x: across(x), z: along(z), jump }] };
  };
}

const PEOPLE = { arkapong: paddlePerson, 'maze-chase': mazePerson, 'roll-a-ball': ballPerson };

/**
 * Makes a function from each state in turn to its input. `steer` is Roll a Ball's autopilot for one ball.
 * The seed picks the skill and the device, unless they are given.
 */
export function personOf({ game, rules, steer, seed, ...chosen }) {
  const random = randomOf(Math.imul(seed + 1, 2246822519));
  const skill = Object.keys(SKILLS)[seed % 3];
  const device = DEVICES[Math.floor(seed / 3) % 3];
  return PEOPLE[game]({ rules, steer, seed, random, skill, device, ...chosen });
}
