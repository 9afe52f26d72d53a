import type { Translate } from '../../store/config/messages.js';
import type { Summary } from '../../store/session/model.js';
import type { GameDefinition, Verdict } from '../games/definition.js';

export const verdictOf = (game: GameDefinition, summary: Summary, t: Translate): Verdict =>
  game.text.verdict?.(summary, t) ?? { text: t('gameOver') };
