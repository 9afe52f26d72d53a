import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Point } from '../../game/core/geometry.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from '../ui/Button.js';
import type { Draft } from './draft.js';
import { paint, resize, widthOf, withRows, type Pen } from './edits.js';
import type { Page, Rows } from './format.js';
import { Grid } from './Grid.js';
import { Palette } from './Palette.js';
import { Problems } from './Problems.js';
import { TextPanel } from './TextPanel.js';
import { useProblemText } from './useProblemText.js';

interface WorkbenchProps {
  draft: Draft;
  /** Which of the text's grids is on show, from 0. */
  pageIndex: number;
  onTurnTo(pageIndex: number): void;
  pen: Pen;
  onPenChange(pen: Pen): void;
  onPlay(): void;
  notes: string[];
  /** What stands beside Play. */
  children: ReactNode;
}

/** Each button's message, and the columns and rows that it adds. */
const RESIZES = [
  ['editor.narrower', -1, 0],
  ['editor.wider', 1, 0],
  ['editor.shorter', 0, -1],
  ['editor.taller', 0, 1],
] as const;

/** One draft, with all that changes it. */
export function Workbench({
  draft,
  pageIndex,
  onTurnTo,
  pen: chosen,
  onPenChange: setPen,
  onPlay,
  notes,
  children,
}: WorkbenchProps): ReactNode {
  const { format, edit, undo, redo } = draft;
  const { text, link, linked, past, future, refusal, hasStorageError } = useStore(draft.store);
  const pages = useMemo(() => format.pagesOf(text), [format, text]);
  const problems = useMemo(() => format.check(text), [format, text]);
  const tool =
    format.tools.find(([character]) => character === chosen.character) ?? format.tools[0];
  const pen = { ...chosen, character: tool?.[0] ?? '' };
  const t = useTranslate();
  const textOf = useProblemText();
  const index = Math.min(pageIndex, pages.length - 1);
  const page = pages[index] as Page;
  const canPlay = problems.every(({ severity }) => severity !== 'error');

  /** On the latest text: several moves of a pointer may come before the next render. */
  function changeRows(change: (rows: Rows) => Rows, gesture?: object): void {
    const latest = draft.store.getState().text;
    const current = format.pagesOf(latest)[index] as Page;
    const rows = change(current.rows);
    if (rows.join() !== current.rows.join()) edit(withRows(latest, current, rows), gesture);
  }

  const onPaint = (from: Point, to: Point, gesture?: object, character = pen.character): void =>
    changeRows((rows) => paint(format, rows, { ...pen, character }, from, to), gesture);

  const button = (name: string, act: () => void, isOn = true): ReactNode => (
    // Not `disabled`, which would drop the focus as it took effect.
    <Button key={name} aria-disabled={!isOn} onClick={() => isOn && act()}>
      {t(name)}
    </Button>
  );

  const { resizing, newPage } = format;
  return (
    <>
      <div className="akp-tools akp-editor-bar">
        {children}
        <Button primary aria-disabled={!canPlay} onClick={() => canPlay && onPlay()}>
          {t('editor.play')}
        </Button>
      </div>
      <div className="akp-section">
        <Palette
          format={format}
          chosen={pen.character}
          onChoose={(character) => setPen({ ...pen, character })}
        />
        <Grid
          format={format}
          page={page}
          problems={problems}
          onPaint={onPaint}
          onCancel={draft.cancel}
        />
        <Problems
          problems={problems}
          pages={pages}
          notes={[
            ...notes,
            ...(link !== undefined &&
            past.some((old) => old.link !== link && old.text !== format.sample)
              ? [t('editor.linked')]
              : []),
            ...(refusal ? [t('editor.refused', { cause: textOf(refusal) })] : []),
            ...(hasStorageError ? [t('editor.notKept')] : []),
          ]}
        />
        <div className="akp-tools akp-minor">
          {linked && linked.link !== link && button('editor.showLinked', draft.showLinked)}
          {button('editor.undo', undo, past.length > 0)}
          {button('editor.redo', redo, future.length > 0)}
          <Button
            aria-pressed={pen.mirrors}
            onClick={() => setPen({ ...pen, mirrors: !pen.mirrors })}
          >
            {t('editor.mirror')}
          </Button>
          <Button aria-pressed={pen.fills} onClick={() => setPen({ ...pen, fills: !pen.fills })}>
            {t('editor.fill')}
          </Button>
          {resizing &&
            RESIZES.map(([name, across, down]) => {
              const side = across ? widthOf(page.rows) + across : page.rows.length + down;
              const fits = across + down > 0 ? side <= resizing.max : side >= resizing.min;
              return button(
                name,
                () => changeRows((rows) => resize(format, rows, across, down)),
                fits,
              );
            })}
        </div>
        {newPage && (
          <div className="akp-tools akp-minor">
            <span aria-live="polite">
              {t('editor.page', { page: index + 1, pages: pages.length })}
            </span>
            {button('editor.previous', () => onTurnTo(index - 1), index > 0)}
            {button('editor.next', () => onTurnTo(index + 1), index < pages.length - 1)}
            {button('editor.add', () => edit(text.trimEnd() + newPage) && onTurnTo(pages.length))}
          </div>
        )}
      </div>
      <TextPanel draft={draft} />
    </>
  );
}
