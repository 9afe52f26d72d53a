import { useSyncExternalStore, type ReactNode } from 'react';
import { useTabIndex } from '../../components/ui/Button.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { ValueField } from '../../components/ui/ValueField.js';
import { seconds } from '../../game/core/rules.js';
import { clockText } from '../../store/config/formats.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { Viewer } from './viewer.js';
import { skipTicks } from './viewerKeys.js';

/** The thumb moves in about this many steps, so that React is not run for every frame. */
const THUMB_STEPS = 300;

/** The bar that shows and sets the position, with a mark for each lost life and cleared level. */
export function Scrubber({ viewer }: { viewer: Viewer }): ReactNode {
  const { frames, store } = useGameShell();
  const { ticks, marks, seek } = viewer;
  const t = useTranslate();
  const step = Math.min(seconds(1), Math.ceil(ticks / THUMB_STEPS));
  const tick = useSyncExternalStore(frames.subscribe, () => {
    const { tick } = frames.getState().state;
    return tick === ticks || store.getState().phase !== 'running' ? tick : tick - (tick % step);
  });
  const [time, length] = [clockText(tick), clockText(ticks)];

  return (
    <>
      <div className="akp-scrubber">
        <svg aria-hidden>
          <line className="akp-track" y1="16" y2="16" x2="100%" />
          <line data-akp-color="accent" y1="16" y2="16" x2={`${(100 * tick) / ticks || 0}%`} />
          {marks.map(({ tick, kind }, index) => (
            <svg
              key={index}
              x={`${(100 * tick) / ticks}%`}
              data-mark={kind}
              data-akp-color={kind === 'life' ? 'red' : 'yellow'}
            >
              <path d={kind === 'life' ? 'M0 21l4 7h-8z' : 'M-1 3h7l-2 3 2 3h-5v4h-2z'} />
            </svg>
          ))}
        </svg>
        <ValueField
          type="range"
          max={ticks}
          value={tick}
          tabIndex={useTabIndex()}
          data-stride={skipTicks(viewer)}
          aria-label={t('position')}
          aria-valuetext={t('timeOfLength', { time, length })}
          onInput={({ currentTarget }) => seek(Number(currentTarget.value))}
        />
      </div>
      <span className="akp-clock" translate="no" aria-hidden>
        {`${time} / ${length}`}
      </span>
    </>
  );
}
