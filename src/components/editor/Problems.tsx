import type { ReactNode } from 'react';
import type { Problem } from '../../game/core/text.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { Page } from './format.js';

const SHOWN = 3;

const asSentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** What is wrong, right under the grid. `notes` come first. */
export function Problems({
  problems,
  pages,
  notes,
}: {
  problems: readonly Problem[];
  pages: readonly Page[];
  notes: string[];
}): ReactNode {
  const t = useTranslate();
  /** Only the grid on show has marks, so where there are several a problem names its own. */
  function levelOf(line: number): string {
    const page = pages.findIndex(({ lastLine }) => line <= lastLine) + 1;
    return line && page && pages.length > 1
      ? `${t('editor.page', { page, pages: pages.length })}. `
      : '';
  }
  return (
    <div className="akp-problems" role="status">
      {notes.map((note) => (
        <div key={note} data-akp-color="orange">
          {note}
        </div>
      ))}
      {problems.length === 0 && <div data-akp-color="green">{t('editor.ready')}</div>}
      {problems.slice(0, SHOWN).map(({ severity, message, line = 0, column = 0 }, index) => (
        <div key={index} data-akp-color={severity === 'error' ? 'red' : 'yellow'}>
          {levelOf(line)}
          {line ? `${t('editor.place', { line, column })} ${message}.` : asSentence(message)}
        </div>
      ))}
      {problems.length > SHOWN && <div>{t('editor.more', { count: problems.length - SHOWN })}</div>}
    </div>
  );
}
