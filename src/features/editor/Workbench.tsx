import { useMemo, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../components/ui/Button.js';
import type { Point } from '../../game/core/geometry.js';
import type { Problem } from '../../game/core/text.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Action } from './controls.js';
import type { Draft } from './draft.js';
import { cellAt, paint, widthOf, type Pen } from './edits.js';
import type { Page } from './format.js';
import { Grid } from './Grid.js';
import { Levels } from './Levels.js';
import { Palette } from './Palette.js';
import { Problems } from './Problems.js';
import { TextPanel, type TextPanelProps } from './TextPanel.js';
import { Extras, ResizeButtons, SelectionButtons, ToolButtons } from './Tools.js';
import { useGridView } from './useGridView.js';
import { useProblemText } from './useProblemText.js';
import { useSelection, type ChangeRows } from './useSelection.js';

interface WorkbenchProps extends Omit<TextPanelProps, 'place'> {
  /** Which of the text's grids is on show, from 0. */
  pageIndex: number;
  onTurnTo(pageIndex: number): void;
  pen: Pen;
  onPenChange(pen: Pen): void;
  onPlay(): void;
  notes: string[];
  /** Shown beside the Play button. */
  children: ReactNode;
}

/** Notes on the draft itself: a link replaced it, a text was refused, or it cannot be stored. */
function useDraftNotes({ store, format }: Draft): string[] {
  const { link, past, refusal, hasStorageError } = useStore(store);
  const t = useTranslate();
  const textOf = useProblemText();
  const hasLinkReplacedWork =
    link !== undefined && past.some((old) => old.link !== link && old.text !== format.sample);
  return [
    ...(hasLinkReplacedWork ? [t('editor.linked')] : []),
    ...(refusal ? [t('editor.refused', { cause: textOf(refusal) })] : []),
    ...(hasStorageError ? [t('editor.notKept')] : []),
  ];
}

/** The pen, with a tile that this game has. */
function penFor({ tools }: Draft['format'], chosen: Pen): Pen {
  const tile = tools.find(([character]) => character === chosen.character) ?? tools[0];
  return { ...chosen, character: tile?.[0] ?? '' };
}

function HistoryButtons({ draft }: { draft: Draft }): ReactNode {
  const { link, linked, past, future } = useStore(draft.store);
  return (
    <>
      {linked && linked.link !== link && (
        <Action name="editor.showLinked" onPress={draft.showLinked} />
      )}
      <Action name="editor.undo" onPress={draft.undo} isEnabled={past.length > 0} />
      <Action name="editor.redo" onPress={draft.redo} isEnabled={future.length > 0} />
    </>
  );
}

/** The grid, tools and text field that edit one draft. */
export function Workbench(props: WorkbenchProps): ReactNode {
  const { draft, pageIndex, onTurnTo, onPenChange, onPlay, notes, children, ...panel } = props;
  const { format } = draft;
  const text = useStore(draft.store, (state) => state.text);
  const pages = useMemo(() => format.pagesOf(text), [format, text]);
  const problems = useMemo(() => format.check(text), [format, text]);
  const pen = penFor(format, props.pen);
  const t = useTranslate();
  const draftNotes = useDraftNotes(draft);
  const index = Math.min(pageIndex, pages.length - 1);
  const page = pages[index] as Page;
  const canPlay = problems.every(({ severity }) => severity !== 'error');
  const view = useGridView(widthOf(page.rows), page.rows.length);
  const [place, setPlace] = useState<Problem>();
  const section = useRef<HTMLDivElement>(null);

  /** Reads the latest text, since several pointer moves may come before the next render. */
  const changeRows: ChangeRows = (change, gesture) => {
    const latest = draft.store.getState().text;
    const old = (latest === text ? page : (format.pagesOf(latest)[index] as Page)).rows;
    const rows = change(old);
    if (rows.join() !== old.join()) draft.edit(format.withRows(latest, index, rows), gesture);
  };
  const selecting = useSelection(page.rows, format.floor, changeRows);

  function onPaint(from: Point, to: Point, gesture?: object, typed?: string): void {
    if (pen.tool === 'select' && !typed) return selecting.onStroke(from, to, gesture);
    const character = format.cellOf?.(typed ?? pen.character, pen.extras) ?? typed ?? pen.character;
    const tool = pen.tool === 'fill' || pen.tool === 'replace' ? pen.tool : 'paint';
    changeRows((rows) => paint(format, rows, { ...pen, character, tool }, from, to), gesture);
  }

  /** To its cell if it has one, and else to its place in the text. */
  function leadTo(problem: Problem): void {
    const at = Math.max(
      0,
      pages.findIndex(({ lastLine }) => (problem.line ?? 0) <= lastLine),
    );
    const cell = cellAt(pages[at] as Page, problem);
    onTurnTo(at);
    if (!cell) return setPlace({ ...problem });
    view.moveTo(cell);
    section.current?.querySelector<HTMLElement>('.akp-grid')?.focus();
  }

  return (
    <>
      <div className="akp-tools akp-editor-bar">
        {children}
        <Button primary aria-disabled={!canPlay} onClick={() => canPlay && onPlay()}>
          {t('editor.play')}
        </Button>
      </div>
      <div ref={section} className="akp-section">
        <Extras format={format} pen={pen} onChange={onPenChange} />
        <Palette
          format={format}
          pen={pen}
          onChoose={(character) =>
            onPenChange({
              ...pen,
              character,
              tool: /select|pan/.test(pen.tool) ? 'paint' : pen.tool,
            })
          }
        />
        <Grid
          {...{ format, page, problems, view, onPaint }}
          pans={pen.tool === 'pan'}
          selected={pen.tool === 'select' ? selecting.selection?.box : undefined}
          onCancel={draft.cancel}
        />
        <Problems
          problems={problems}
          pages={pages}
          notes={[...notes, ...draftNotes]}
          onLeadTo={leadTo}
        />
        <ToolButtons pen={pen} onChange={onPenChange} view={view} />
        {pen.tool === 'select' && <SelectionButtons {...selecting} />}
        <div className="akp-tools akp-minor">
          <HistoryButtons draft={draft} />
          <ResizeButtons format={format} page={page} onChange={changeRows} />
        </div>
      </div>
      <div className="akp-section">
        {format.set && (
          <Levels
            draft={draft}
            set={format.set}
            index={index}
            count={pages.length}
            onTurnTo={onTurnTo}
          />
        )}
        <TextPanel {...panel} draft={draft} place={place} />
      </div>
    </>
  );
}
