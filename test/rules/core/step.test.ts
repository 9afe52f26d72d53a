import { expect, test } from 'vitest';
import { BUILT_IN_RULES } from '../../../src/catalog.js';
import { inPlaceOf } from '../../../src/game/core/step.js';
import { bindReplay, decodeReplay } from '../../../src/game/replay/decode.js';
import { statesOf } from '../../../src/game/replay/play.js';
import { createRecorder } from '../../../src/replay.js';

const MODES = BUILT_IN_RULES.flatMap((rules) =>
  ['classic', ...Object.keys(rules.modes)].map((mode) => [rules.id, mode, rules]),
);

test.each(MODES)(
  '%s, %s: playing in place gives the same game, and changes no other state',
  (_, mode, rules) => {
    const first = rules.create({ mode, seed: 5 });
    const states = [first];
    const inputs = [];
    while (inputs.length < 4000 && !states.at(-1).over) {
      inputs.push(rules.autopilot(states.at(-1)));
      states.push(rules.step(states.at(-1), inputs.at(-1)));
    }
    const samples = () => JSON.stringify(states.filter((_, tick) => tick % 100 === 0));
    const before = samples();

    // From a state that shares its lists with those that were kept.
    const from = 100;
    const draft = rules.step(states[from], inputs[from]);
    const last = inputs
      .slice(from + 1)
      .reduce((state, input) => inPlaceOf(rules.step)(state, input), draft);
    expect(last).toEqual(states.at(-1));
    expect(samples()).toBe(before);
  },
);

test.each([{}, { seconds: 3 }])(
  'a replay of %j leaves the states that are kept as they were',
  (limits) => {
    const recorder = createRecorder('arkapong', { seed: 5, ...limits });
    const played = [recorder.state];
    while (played.length <= 180) played.push(recorder.step({ move: 1 }));
    const bound = bindReplay(decodeReplay(recorder.encode()), BUILT_IN_RULES[0]);
    const isKept = ({ tick }) => tick % 50 === 0;

    const kept = [];
    for (const state of statesOf(bound, bound.first, isKept)) if (isKept(state)) kept.push(state);
    expect([bound.first, ...kept]).toEqual(played.filter(isKept));
  },
);
