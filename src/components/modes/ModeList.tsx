import type { ReactNode } from 'react';
import { DAILY } from '../../game/core/rules.js';
import { useSessionState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { Illustration } from '../render/illustration.js';
import { Picture } from '../render/Picture.js';
import { useSession } from '../root/useSession.js';

/** A leaf of a calendar, with a star on it. */
const DAILY_PICTURE: Illustration = {
  cells: 12,
  paint(brush) {
    brush.begin().roundRect(-3, -2.5, 6, 5.4, 0.7);
    brush.fill('accent', 0.14);
    brush.glow('accent', 0.5, () => brush.stroke('accent', 0.24));
    brush.stroke('accent', 0.24, 1, new Path2D('M-3-1.2h6M-1.5-3.1v1M1.5-3.1v1'));
    const star = new Path2D('M0-.6l.42.95 1.03.1-.78.7.23 1L0 1.63l-.9.52.23-1-.78-.7 1.03-.1z');
    brush.glow('yellow', 0.5, () => brush.fill('yellow', 1, star));
  },
};

const PICTURE_PIXELS = 132;

/** The modes that the site allows, each with a picture and a line. A game gives all but the daily's. */
export function ModeList({ pictures }: { pictures: Record<string, Illustration> }): ReactNode {
  const { id, chooseMode } = useSession();
  const modes = useSessionState((state) => state.config.modes);
  const current = useSessionState((state) => state.run.mode);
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
          <Picture
            illustration={mode === DAILY ? DAILY_PICTURE : (pictures[mode] as Illustration)}
            pixels={PICTURE_PIXELS}
          />
          <span className="akp-section">
            <span className="akp-strong">{t(`mode.${mode}`)}</span>{' '}
            <span className="akp-soft">{t(`${id}.mode.${mode}`)}</span>
          </span>
        </button>
      ))}
    </div>
  );
}
