import { shownValues, type Problem } from '../../game/core/text.js';
import { useEmbedState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';

/** Says a problem in the visitor's language. */
export function useProblemText(): (problem: Problem) => string {
  const messages = useEmbedState((state) => state.config.messages);
  const t = useTranslate();
  return ({ message, wording }) =>
    wording ? t(wording.name, shownValues(wording.values, messages)) : message;
}
