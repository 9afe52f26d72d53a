import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Point } from '../../game/core/geometry.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from '../../components/ui/Button.js';
import type { Draft } from './draft.js';
import { paint, resize, widthOf, withRows, type Pen } from './edits.js';
import type { EditorFormat, Page, Rows } from './format.js';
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
  /** Shown beside the Play button. */
  children: ReactNode;
}

/** Each button's message, and the columns and rows that it adds. */
const RESIZES = [
  ['editor.narrower', -1, 0],
  ['editor.wider', 1, 0],
  ['editor.shorter', 0, -1],
  ['editor.taller', 0, 1],
] as const;

interface ActionProps {
  /** The name of its label's message. */
  name: string;
  onPress(): void;
  isEnabled?: boolean;
}

function Action({ name, onPress, isEnabled = true }: ActionProps): ReactNode {
  const t = useTranslate();
  return (
    // Not `disabled`, which would drop the focus as it took effect.
    <Button aria-disabled={!isEnabled} onClick={() => isEnabled && onPress()}>
      {t(name)}
    </Button>
  );
}

interface ResizeProps {
  format: EditorFormat;
  page: Page;
  onChange(change: (rows: Rows) => Rows): void;
}

function ResizeButtons({ format, page, onChange }: ResizeProps): ReactNode {
  const { resizing } = format;
  if (!resizing) return null;
  return RESIZES.map(([name, across, down]) => {
    const side = across ? widthOf(page.rows) + across : page.rows.length + down;
    const fits = across + down > 0 ? side <= resizing.max : side >= resizing.min;
    const onPress = (): void => onChange((rows) => resize(format, rows, across, down));
    return <Action key={name} name={name} onPress={onPress} isEnabled={fits} />;
  });
}

interface PagerProps {
  index: number;
  count: number;
  onTurnTo(index: number): void;
  onAdd(): void;
}

function Pager({ index, count, onTurnTo, onAdd }: PagerProps): ReactNode {
  const t = useTranslate();
  return (
    <div className="akp-tools akp-minor">
      <span aria-live="polite">{t('editor.page', { page: index + 1, pages: count })}</span>
      <Action name="editor.previous" onPress={() => onTurnTo(index - 1)} isEnabled={index > 0} />
      <Action
        name="editor.next"
        onPress={() => onTurnTo(index + 1)}
        isEnabled={index < count - 1}
      />
      <Action name="editor.add" onPress={onAdd} />
    </div>
  );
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

/** The grid, tools and text field that edit one draft. */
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
  const { format } = draft;
  const { newPage } = format;
  const { text, link, linked, past, future } = useStore(draft.store);
  const pages = useMemo(() => format.pagesOf(text), [format, text]);
  const problems = useMemo(() => format.check(text), [format, text]);
  const tool =
    format.tools.find(([character]) => character === chosen.character) ?? format.tools[0];
  const pen = { ...chosen, character: tool?.[0] ?? '' };
  const t = useTranslate();
  const draftNotes = useDraftNotes(draft);
  const index = Math.min(pageIndex, pages.length - 1);
  const page = pages[index] as Page;
  const canPlay = problems.every(({ severity }) => severity !== 'error');

  /** Reads the latest text, since several pointer moves may come before the next render. */
  function changeRows(change: (rows: Rows) => Rows, gesture?: object): void {
    const latest = draft.store.getState().text;
    const current = format.pagesOf(latest)[index] as Page;
    const rows = change(current.rows);
    if (rows.join() !== current.rows.join()) draft.edit(withRows(latest, current, rows), gesture);
  }

  const onPaint = (from: Point, to: Point, gesture?: object, character = pen.character): void =>
    changeRows((rows) => paint(format, rows, { ...pen, character }, from, to), gesture);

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
        <Problems problems={problems} pages={pages} notes={[...notes, ...draftNotes]} />
        <div className="akp-tools akp-minor">
          {linked && linked.link !== link && (
            <Action name="editor.showLinked" onPress={draft.showLinked} />
          )}
          <Action name="editor.undo" onPress={draft.undo} isEnabled={past.length > 0} />
          <Action name="editor.redo" onPress={draft.redo} isEnabled={future.length > 0} />
          <Button
            aria-pressed={pen.mirrors}
            onClick={() => setPen({ ...pen, mirrors: !pen.mirrors })}
          >
            {t('editor.mirror')}
          </Button>
          <Button aria-pressed={pen.fills} onClick={() => setPen({ ...pen, fills: !pen.fills })}>
            {t('editor.fill')}
          </Button>
          <ResizeButtons format={format} page={page} onChange={changeRows} />
        </div>
        {newPage && (
          <Pager
            index={index}
            count={pages.length}
            onTurnTo={onTurnTo}
            onAdd={() => draft.edit(text.trimEnd() + newPage) && onTurnTo(pages.length)}
          />
        )}
      </div>
      <TextPanel draft={draft} />
    </>
  );
}
