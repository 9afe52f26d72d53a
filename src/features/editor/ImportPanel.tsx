import { useMemo, useState, type ReactNode } from 'react';
import { Picture } from '../../components/render/Picture.js';
import { Button } from '../../components/ui/Button.js';
import { Heading } from '../../components/ui/Screen.js';
import type { Legend } from '../../game/core/import/cells.js';
import { TextError } from '../../game/core/text.js';
import { resultOrError } from '../../store/errors.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Action, Field } from './controls.js';
import { Thumbnail } from './Drawing.js';
import type { EditorFormat } from './format.js';
import { swatchOf } from './Palette.js';
import { capitalised, Problems } from './Problems.js';
import { useProblemText } from './useProblemText.js';

interface ImportPanelProps {
  text: string;
  /** The one that it seems to be of, and all that the visitor may choose. */
  format: EditorFormat;
  formats: readonly EditorFormat[];
  onOpen(format: EditorFormat, text: string): void;
  onCancel(): void;
}

function LegendRow({
  format,
  symbol,
  tile,
  colours,
  onChange,
}: {
  format: EditorFormat;
  symbol: string;
  tile: string;
  colours: string | undefined;
  onChange(tile: string): void;
}): ReactNode {
  const swatch = useMemo(
    () => swatchOf(format, (colours && format.cellOf?.(tile, { colours })) || tile),
    [format, tile, colours],
  );
  const t = useTranslate();
  return (
    <li>
      <Field
        label={symbol.trim() ? <b translate="no">{symbol}</b> : t('problem.space')}
        choices={format.tools}
        value={tile}
        onChange={onChange}
      />
      <Picture illustration={swatch} pixels={42} />
    </li>
  );
}

/** A stranger's file as it would open, beside what each of its symbols is taken for. Nothing changes until Open. */
export function ImportPanel({
  text,
  format: first,
  formats,
  onOpen,
  onCancel,
}: ImportPanelProps): ReactNode {
  const [{ format, chosen }, choose] = useState<{ format: EditorFormat; chosen?: Legend }>({
    format: first,
  });
  const result = useMemo(
    () => resultOrError(() => format.importText(text, chosen)),
    [format, text, chosen],
  );
  const imported = result instanceof Error ? undefined : result;
  const problems = useMemo(() => {
    if (result instanceof TextError) return [result.problem];
    // Their lines are those of a text that is not on show.
    return result instanceof Error
      ? []
      : format.check(result.text).map((problem) => ({ ...problem, line: undefined }));
  }, [format, result]);
  const pages = useMemo(() => (imported ? format.pagesOf(imported.text) : []), [format, imported]);
  const [t, textOf] = [useTranslate(), useProblemText()];
  const notes =
    imported?.notes.map((note) => t('editor.problem', { problem: capitalised(textOf(note)) })) ??
    [];

  return (
    <>
      <div className="akp-tools akp-editor-bar">
        <Action name="cancel" onPress={onCancel} />
        {formats.length > 1 &&
          formats.map((each) => (
            <Button
              key={each.game}
              aria-pressed={each === format}
              onClick={() => choose({ format: each })}
            >
              {t(`editor.${each.game}`)}
            </Button>
          ))}
        <Button
          primary
          aria-disabled={!imported}
          onClick={() => imported && onOpen(format, imported.text)}
        >
          {t('editor.openThis')}
        </Button>
      </div>
      <div className="akp-section">
        <Heading>{t('editor.importQuestion')}</Heading>
        {imported && <Thumbnail format={format} text={imported.text} pixels={900} />}
        {pages.length > 1 && <div>{t('editor.page', { page: 1, pages: pages.length })}</div>}
        <Problems problems={problems} pages={pages} notes={notes} />
      </div>
      <ul className="akp-import-legend" aria-label={t('editor.legend')}>
        {Object.entries(imported?.legend ?? {}).map(([symbol, tile]) => (
          <LegendRow
            key={format.game + symbol}
            {...{ format, symbol, tile }}
            colours={imported?.colours?.[symbol]}
            onChange={(next) => choose({ format, chosen: { ...chosen, [symbol]: next } })}
          />
        ))}
      </ul>
    </>
  );
}
