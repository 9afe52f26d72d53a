import { createRandom, defineRules } from 'arkapong/engine';

export const size = { columns: 24, rows: 16 };
const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const TICKS_PER_MOVE = { easy: 10, normal: 7, hard: 5 };

const isAt = (a) => (b) => a.x === b.x && a.y === b.y;
const isInside = ({ x, y }) => x >= 0 && x < size.columns && y >= 0 && y < size.rows;
const isTurn = (from, to) => WAYS[from][0] * WAYS[to][0] + WAYS[from][1] * WAYS[to][1] === 0;

/** Puts the apple on a free cell. With none left, the game is won. */
function withApple(state) {
  const cells = Array.from({ length: size.columns * size.rows }, (_, index) => ({
    x: index % size.columns,
    y: Math.floor(index / size.columns),
  }));
  const free = cells.filter((cell) => !state.body.some(isAt(cell)));
  if (free.length === 0) return { ...state, over: true, won: true };
  const random = createRandom(state.random);
  return { ...state, apple: random.pick(free), random: random.state };
}

/** Each new press joins a queue, so that two quick turns both count. */
function steer(state, input) {
  const held = Object.keys(WAYS).filter((way) => input[way]);
  const pressed = held.find((way) => !state.held.includes(way));
  const turns = [...state.turns];
  if (pressed && turns.length < 2 && isTurn(turns.at(-1) ?? state.way, pressed))
    turns.push(pressed);
  return { ...state, held, turns, isMoving: state.isMoving || !!pressed };
}

function move(state) {
  const [way = state.way, ...turns] = state.turns;
  const head = { x: state.body[0].x + WAYS[way][0], y: state.body[0].y + WAYS[way][1] };
  const eats = isAt(head)(state.apple);
  const rest = eats ? state.body : state.body.slice(0, -1);
  if (!isInside(head) || rest.some(isAt(head)))
    return { ...state, over: true, events: [{ type: 'crash' }] };
  const moved = { ...state, way, turns, body: [head, ...rest] };
  return eats ? withApple({ ...moved, score: state.score + 1, events: [{ type: 'eat' }] }) : moved;
}

export const snakeRules = defineRules({
  id: 'snake',
  version: 1,
  actions: ['up', 'down', 'left', 'right'],
  create: ({ seed, difficulty }) =>
    withApple({
      ...{ tick: 0, over: false, score: 0, random: seed, pace: TICKS_PER_MOVE[difficulty] },
      ...{ way: 'right', turns: [], held: [], isMoving: false },
      body: [6, 5, 4].map((x) => ({ x, y: 8 })),
    }),
  step(state, input) {
    const next = steer({ ...state, tick: state.tick + 1, events: [] }, input);
    return next.isMoving && next.tick % next.pace === 0 ? move(next) : next;
  },
});
