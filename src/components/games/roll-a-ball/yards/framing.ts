import { isGround } from '../../../../game/roll-a-ball/yards/tiles.js';
import type { YardWorld } from '../../../../game/roll-a-ball/yards/world.js';
import { yardOf } from '../../../../game/roll-a-ball/yards/yard.js';
import type { Framing } from '../camera.js';

const MARGIN = 0.5;
const JUMP_ROOM = 3.4;
/** From any lower a step would hide a ball, and from any higher no step would show. */
const PITCHES = [0.82, 1.1] as const;

function measure(level: number): Framing {
  const { tiles, walls } = yardOf({ level });
  const ground = tiles.filter(isGround);
  function spanOf(axis: 'x' | 'z', half: 'halfX' | 'halfZ'): [middle: number, half: number] {
    const ends = [...ground, ...walls].flatMap((block) => [
      block[axis] - block[half],
      block[axis] + block[half],
    ]);
    const [least, most] = [Math.min(...ends), Math.max(...ends)];
    return [(least + most) / 2, (most - least) / 2 + MARGIN];
  }
  const [[x, halfWidth], [z, halfDepth]] = [spanOf('x', 'halfX'), spanOf('z', 'halfZ')];
  const headroom = Math.max(...ground.map(({ y }) => y)) + JUMP_ROOM;
  return { x, z, halfWidth, halfDepth, headroom, pitches: PITCHES };
}

const measured: Framing[] = [];

/** The whole yard is always in view, so no ball or cube is ever off the screen. */
export const framingOf = ({ level }: Pick<YardWorld, 'level'>): Framing =>
  (measured[level] ??= measure(level));
