import { useMemo, type ReactNode } from 'react';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { Illustration } from '../../components/render/illustration.js';
import { Picture } from '../../components/render/Picture.js';
import type { Pen } from './edits.js';
import type { EditorFormat } from './format.js';

interface PaletteProps {
  format: EditorFormat;
  pen: Pen;
  onChoose(character: string): void;
}

export const swatchOf = (format: EditorFormat, character: string): Illustration => ({
  cells: 2.1,
  paint(brush) {
    brush.context.translate(-0.5, -0.5);
    format.paint(brush, [character]);
  },
});

/** The chosen tile's name is shown as text, since a touch screen has no tooltips. */
export function Palette({
  format,
  pen: { character: chosen, extras },
  onChoose,
}: PaletteProps): ReactNode {
  const swatches = useMemo(
    () =>
      format.tools.map(([character]) =>
        swatchOf(format, format.cellOf?.(character, extras) ?? character),
      ),
    [format, extras],
  );
  const t = useTranslate();
  return (
    <div className="akp-swatches" role="group" aria-label={t('editor.palette')}>
      {format.tools.map(([character, name], index) => (
        <button
          key={character}
          type="button"
          aria-label={t(name)}
          title={`${t(name)} (${character})`}
          aria-pressed={character === chosen}
          onClick={() => onChoose(character)}
        >
          <Picture illustration={swatches[index] as Illustration} pixels={42} />
        </button>
      ))}
      <span className="akp-strong" aria-hidden>
        {t(format.tools.find(([character]) => character === chosen)?.[1] ?? '')}
      </span>
    </div>
  );
}
