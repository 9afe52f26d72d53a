import type { Translate } from '../../store/config/translate.js';
import type { GameShellState } from '../../store/session/state.js';
import type { GameDefinition, Verdict } from '../definition.js';

export const verdictOf = (
  game: GameDefinition,
  { summary, run }: Pick<GameShellState, 'summary' | 'run'>,
  t: Translate,
): Verdict => game.text.verdict?.(summary, t, run) ?? { text: t('gameOver') };
