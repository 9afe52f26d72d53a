import { shownValues, type Problem } from '../../game/core/text.js';
import { useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';

/** Translates a problem into the visitor's language. */
export function useProblemText(): (problem: Problem) => string {
  const messages = useShellState((state) => state.config.messages);
  const t = useTranslate();
  return ({ message, wording }) =>
    wording ? t(wording.name, shownValues(wording.values, messages)) : message;
}
