import type { Translate } from '../../store/config/translate.js';
import type { SessionState } from '../../store/session/state.js';
import type { GameDefinition, Verdict } from '../games/definition.js';

export const verdictOf = (
  game: GameDefinition,
  { summary, run }: Pick<SessionState, 'summary' | 'run'>,
  t: Translate,
): Verdict => game.text.verdict?.(summary, t, run) ?? { text: t('gameOver') };
