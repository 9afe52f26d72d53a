import { show } from '../acts.js';
import type { Perk } from '../perk.js';
import type { AscentWorld } from '../world.js';

export const twinY = ({ rows, paddles }: AscentWorld): number => rows - paddles.right.y;

export const twin: Perk = {
  name: 'twin',
  title: 'Twin',
  line: 'A second paddle mirrors yours.',
  icon: 'M18 2v7M18 15v7M4 12h2m3 0h2m3 0h1',
  color: 'green',
  isRare: true,
  most: 1,
  appeal: 8,
  saves(world, _, ball) {
    const isSaved = Math.abs(ball.y - twinY(world)) <= world.paddles.right.length / 2 + 0.5;
    if (isSaved) show(world, 'twin', ball);
    return isSaved;
  },
};
