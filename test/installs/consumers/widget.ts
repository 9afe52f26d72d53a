/** Only type-checked. The expected errors show that the types have not decayed to `any`. */
import 'arkapong/widget';
import type { ArkapongState } from 'arkapong/engine';

const game = document.createElement('arkapong-game');
game.seed = 7;
game.options = ['aiPaddle'];
game.addEventListener('gameover', ({ detail }) => detail.score.toFixed());
game.addEventListener(
  'gameevent',
  ({ detail }) => detail.event.type === 'brickBreak' && detail.tick,
);
game.controller = ({ balls }: ArkapongState) => ({ aimY: balls[0]?.y });
game.restart();
export const picture: Promise<Blob> = game.snapshot();
export const lives: number | undefined = game.getState<ArkapongState>()?.lives;

// @ts-expect-error There is no such theme.
game.theme = 'sepia';
// @ts-expect-error This event has no score.
game.addEventListener('statuschange', ({ detail }) => detail.score);
