/** The rows of buttons around the grid. */
import type { ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Action, Field } from './controls.js';
import { resize, TOOLS, widthOf, type Pen } from './edits.js';
import type { EditorFormat, Page } from './format.js';
import { clear, flipAcross, flipDown, moveBy } from './selection.js';
import type { GridView } from './useGridView.js';
import type { ChangeRows, Selecting } from './useSelection.js';

const ZOOM_STEP = 1.6;

/** Each button's message, and the columns and rows that it adds. */
const RESIZES = [
  ['editor.narrower', -1, 0],
  ['editor.wider', 1, 0],
  ['editor.shorter', 0, -1],
  ['editor.taller', 0, 1],
] as const;

const MOVES = [
  ['editor.moveLeft', '←', -1, 0],
  ['editor.moveUp', '↑', 0, -1],
  ['editor.moveDown', '↓', 0, 1],
  ['editor.moveRight', '→', 1, 0],
] as const;

interface PenProps {
  pen: Pen;
  onChange(pen: Pen): void;
}

export function Extras({ format, pen, onChange }: PenProps & { format: EditorFormat }): ReactNode {
  const t = useTranslate();
  return (
    format.extras && (
      <div className="akp-fields">
        {Object.entries(format.extras).map(([name, choices]) => (
          <Field
            key={name}
            label={t(`editor.extra.${name}`)}
            choices={choices}
            value={pen.extras[name] ?? format.floor}
            onChange={(value) => onChange({ ...pen, extras: { ...pen.extras, [name]: value } })}
          />
        ))}
      </div>
    )
  );
}

export function ToolButtons({ pen, onChange, view }: PenProps & { view: GridView }): ReactNode {
  const t = useTranslate();
  return (
    <div className="akp-tools akp-minor">
      {TOOLS.map((tool) => (
        <Button
          key={tool}
          aria-pressed={pen.tool === tool}
          onClick={() => onChange({ ...pen, tool: pen.tool === tool ? 'paint' : tool })}
        >
          {t(`editor.${tool}`)}
        </Button>
      ))}
      <Button
        aria-pressed={pen.mirrors}
        onClick={() => onChange({ ...pen, mirrors: !pen.mirrors })}
      >
        {t('editor.mirror')}
      </Button>
      <Action
        name="editor.zoomOut"
        sign="−"
        onPress={() => view.look(1 / ZOOM_STEP)}
        isEnabled={view.zoom > 1}
      />
      <Action
        name="editor.zoomIn"
        sign="+"
        onPress={() => view.look(ZOOM_STEP)}
        isEnabled={view.zoom < view.maxZoom}
      />
    </div>
  );
}

export function SelectionButtons({ selection, change }: Selecting): ReactNode {
  const t = useTranslate();
  if (!selection) return <div className="akp-soft akp-minor">{t('editor.selectHint')}</div>;
  return (
    <div className="akp-tools akp-minor">
      {MOVES.map(([name, sign, x, y]) => (
        <Action
          key={name}
          name={name}
          sign={sign}
          onPress={() => change((it) => moveBy(it, { x, y }))}
        />
      ))}
      <Action name="editor.flipAcross" onPress={() => change(flipAcross)} />
      <Action name="editor.flipDown" onPress={() => change(flipDown)} />
      <Action name="editor.clear" onPress={() => change(clear)} />
    </div>
  );
}

export function ResizeButtons({
  format,
  page,
  onChange,
}: {
  format: EditorFormat;
  page: Page;
  onChange: ChangeRows;
}): ReactNode {
  const { least, most } = format.sizesOf(page);
  return RESIZES.map(([name, across, down]) => {
    const side = across ? widthOf(page.rows) + across : page.rows.length + down;
    const fits = across + down > 0 ? side <= most : side >= (across ? least.x : least.y);
    return (
      <Action
        key={name}
        name={name}
        onPress={() => onChange((rows) => resize(format, rows, across, down))}
        isEnabled={fits}
      />
    );
  });
}
