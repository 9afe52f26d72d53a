import type { ReactNode } from 'react';
import type { Problem } from '../../game/core/text.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { Page } from './format.js';
import { useProblemText } from './useProblemText.js';

const SHOWN = 3;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** What is wrong, right under the grid. `notes` come first. */
export function Problems({
  problems,
  pages,
  notes,
  onLeadTo,
}: {
  problems: readonly Problem[];
  pages: readonly Page[];
  notes: string[];
  /** Left out for a preview, which is not called ready: only the visitor can tell that it was read right. */
  onLeadTo?(problem: Problem): void;
}): ReactNode {
  const t = useTranslate();
  const textOf = useProblemText();
  const sentence = (problem: string): string => t('editor.problem', { problem });

  function describe(problem: Problem): string {
    const { line, column = 0 } = problem;
    if (!line) return sentence(capitalised(textOf(problem)));
    const text = `${t('editor.place', { line, column })} ${sentence(textOf(problem))}`;
    const page = pages.findIndex(({ lastLine }) => line <= lastLine) + 1;
    // Only the current grid shows marks, so with several grids each problem names its level.
    return page && pages.length > 1
      ? `${sentence(t('editor.page', { page, pages: pages.length }))} ${text}`
      : text;
  }

  return (
    <div className="akp-problems" role="status">
      {notes.map((note) => (
        <div key={note} data-akp-color="orange">
          {note}
        </div>
      ))}
      {problems.length === 0 && onLeadTo && <div data-akp-color="green">{t('editor.ready')}</div>}
      {problems.slice(0, SHOWN).map((problem, index) => (
        <div key={index} data-akp-color={problem.severity === 'error' ? 'red' : 'yellow'}>
          {onLeadTo && problem.line ? (
            <button type="button" onClick={() => onLeadTo(problem)}>
              {describe(problem)}
            </button>
          ) : (
            describe(problem)
          )}
        </div>
      ))}
      {problems.length > SHOWN && <div>{t('editor.more', { count: problems.length - SHOWN })}</div>}
    </div>
  );
}
