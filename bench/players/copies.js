/** The ways in which a cheat disguises another player's inputs. Each takes and gives a list, with one for each tick. */

/** Changes each number in an input. */
const mapNumbers = (input, change) =>
  JSON.parse(JSON.stringify(input), (_, value) =>
    typeof value === 'number' ? change(value) : value,
  );

/** Moves each change of input by up to `most` ticks, either way. */
function shift(inputs, random, most) {
  const moved = [...inputs];
  for (let tick = most; tick < inputs.length - most; tick++) {
    if (JSON.stringify(inputs[tick]) === JSON.stringify(inputs[tick - 1])) continue;
    const by = Math.floor(random() * (2 * most + 1)) - most;
    if (by < 0) moved.fill(inputs[tick], tick + by, tick);
    else moved.fill(inputs[tick - 1], tick, tick + by);
  }
  return moved;
}

/** `own` is a run of the cheat's own. */
export const COPIES = {
  exact: (inputs) => inputs,
  delayed: (inputs, random) => [...Array(1 + Math.floor(random() * 60)).fill({}), ...inputs],
  nudged: (inputs, _, own) => [...inputs.slice(0, -60), ...own.slice(-60)],
  // Noise of one step of a stick's, and in the maze one tick in twenty with no key.
  dithered: (inputs, random) =>
    inputs.map((input) =>
      input.turn && random() < 0.05
        ? {}
        : mapNumbers(input, (value) => value + (random() - 0.5) / 16),
    ),
  'turns shifted': (inputs, random) => shift(inputs, random, 1),
};

/** These play another game than the original, or only part of it. */
export const PARTIAL_COPIES = {
  'half copied': (inputs, _, own) => [
    ...inputs.slice(0, inputs.length >> 1),
    ...inputs.slice(inputs.length >> 1).map((_, tick) => own[tick % own.length]),
  ],
  'turns shifted by up to 4 ticks': (inputs, random) => shift(inputs, random, 4),
};
