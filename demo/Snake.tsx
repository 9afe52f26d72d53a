import type { ReactNode } from 'react';
import { snake } from '../examples/snake/snake.js';
import { Game } from '../src/core.js';
import { replays, saves, scores } from '../src/features.js';

const FEATURES = [scores, saves, replays];

export const Snake = (props: object): ReactNode => (
  <Game game={snake} features={FEATURES} {...props} />
);
