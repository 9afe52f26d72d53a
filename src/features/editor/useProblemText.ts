import { shownValues, type Problem } from '../../game/core/text.js';
import { useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';

/** Says a problem in the visitor's language. The editor has its own words for those that name the text's characters. */
export function useProblemText(): (problem: Problem) => string {
  const messages = useShellState((state) => state.config.messages);
  const t = useTranslate();
  return ({ message, wording }) => {
    if (!wording) return message;
    const own = `editor.${wording.name}`;
    return t(own in messages ? own : wording.name, shownValues(wording.values, messages));
  };
}
