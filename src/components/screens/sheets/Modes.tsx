import { useMemo, type ReactNode } from 'react';
import { useGameStore } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import type { Illustration } from '../../render/illustration.js';
import { Picture } from '../../render/Picture.js';
import { onDemand } from '../../ui/onDemand.js';
import { useGameShell } from '../../ui/useGameShell.js';

const PICTURE_PIXELS = 132;

/** The modes that the site allows, each with a picture and a line. */
function ModeList({ pictures }: { pictures: Record<string, Illustration> }): ReactNode {
  const { id, chooseMode } = useGameShell();
  const modes = useGameStore((state) => state.config.modes);
  const current = useGameStore((state) => state.run.mode);
  const t = useTranslate();
  return (
    <div className="akp-modes">
      {modes.map((mode) => (
        <button
          key={mode}
          type="button"
          aria-current={mode === current}
          onClick={() => chooseMode(mode)}
        >
          {pictures[mode] && <Picture illustration={pictures[mode]} pixels={PICTURE_PIXELS} />}
          <span className="akp-section">
            <span className="akp-strong">{t(`mode.${mode}`)}</span>{' '}
            <span className="akp-soft">{t(`${id}.mode.${mode}`)}</span>
          </span>
        </button>
      ))}
    </div>
  );
}

export function Modes(): ReactNode {
  const { modes } = useGameShell().game;
  const Loaded = useMemo(
    () =>
      onDemand(async () => {
        const pictures = (await modes?.loadPictures?.()) ?? {};
        return () => <ModeList pictures={pictures} />;
      }),
    [modes],
  );
  return <Loaded />;
}
