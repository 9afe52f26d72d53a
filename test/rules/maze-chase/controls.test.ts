import { describe, expect, it } from 'vitest';
import { createControls } from '../../../src/components/games/maze-chase/controls.js';
import { createInputs } from '../../../src/devices/inputs.js';
import { at, range, stage } from './stage.js';

const GOING_LEFT = stage({ tick: 100, isMoving: true, player: at(5, 5, 'left') });

function hands() {
  const [controls, inputs] = [createControls(), createInputs()];
  const read = (fields = {}) => {
    const { turn } = controls.read(inputs, { ...GOING_LEFT, ...fields });
    inputs.tapped = [];
    return turn;
  };
  return {
    inputs,
    read,
    readFor: (ticks, fields?) => range(ticks).map(() => read(fields)),
    tap: (action) => inputs.tapped.push(action),
    hold(action) {
      inputs.held.set(action, action);
      inputs.tapped.push(action);
    },
  };
}

describe('a key', () => {
  it('asks for its turn from the next tick, for as long as it is held', () => {
    const { hold, readFor } = hands();
    hold('up');
    expect(readFor(100)).toEqual(Array(100).fill('up'));
  });

  it('asks for 0.4 s after a tap', () => {
    const { tap, readFor } = hands();
    tap('up');
    expect(readFor(25)).toEqual([...Array(24).fill('up'), undefined]);
  });

  it('stops asking as soon as a long hold ends', () => {
    const { inputs, hold, read, readFor } = hands();
    hold('up');
    readFor(60);
    inputs.held.clear();
    expect(read()).toBeUndefined();
  });

  it('is like a gamepad’s cross, which follows a thumb that rolls to the next way', () => {
    const { inputs, readFor } = hands();
    inputs.pads = [{ pressed: ['up'] }];
    readFor(60);
    inputs.pads = [{ pressed: ['right', 'up'] }];
    expect(readFor(60)).toEqual(Array(60).fill('right'));
  });

  it('stops asking once the tapped turn is taken', () => {
    const { tap, read } = hands();
    tap('up');
    expect([read(), read({ player: at(5, 5, 'up') }), read()]).toEqual([
      'up',
      undefined,
      undefined,
    ]);
  });

  it('wins over an older key, which counts again afterwards', () => {
    const { hold, tap, read, readFor } = hands();
    hold('left');
    read();
    tap('up');
    expect(readFor(25)).toEqual([...Array(24).fill('up'), 'left']);
  });

  it('tapped in the ready beat is kept for the start', () => {
    const { tap, read, readFor } = hands();
    tap('left');
    readFor(80, { phase: 'ready', isMoving: false });
    expect(read({ isMoving: false })).toBe('left');
  });
});

describe('a swipe', () => {
  it('holds until the next swipe or a key', () => {
    const { inputs, tap, read, readFor } = hands();
    inputs.swipe = 'up';
    expect(readFor(100)).toEqual(Array(100).fill('up'));
    inputs.swipe = 'down';
    expect(read()).toBe('down');
    tap('right');
    expect(readFor(25)).toEqual([...Array(24).fill('right'), undefined]);
  });

  it.each([{ phase: 'lost' }, { phase: 'clear' }])('is forgotten at %j', (fields) => {
    const { inputs, read } = hands();
    inputs.swipe = 'up';
    expect([read(), read(fields), read()]).toEqual(['up', undefined, undefined]);
  });
});

it('a gamepad steers, and changes its mind by the next tick', () => {
  const { inputs, read } = hands();
  const turns = ['up', 'down', 'right'].map((direction) => {
    inputs.pads = [{ pressed: [direction] }];
    return read();
  });
  expect(turns).toEqual(['up', 'down', 'right']);
});
