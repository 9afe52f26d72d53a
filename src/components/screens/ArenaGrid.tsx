import { useEffect, useRef, type ReactNode } from 'react';
import { attachPointer } from '../../devices/pointer.js';
import { useGameStore, useSummary } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { GameShellState } from '../../store/session/state.js';
import { MenuButton } from '../parts/buttons.js';
import { Notices } from '../parts/Notices.js';
import { ArenaView } from '../render/ArenaView.js';
import { FeatureSlot } from '../ui/FeatureSlot.js';
import { MuteButton } from '../ui/IconButton.js';
import { partAttributes, type PartProps } from '../ui/partAttributes.js';
import { useGameShell } from '../ui/useGameShell.js';
import { LoadingScreen } from './LoadingScreen.js';
import { PauseScreen } from './PauseScreen.js';
import { TitleScreen } from './TitleScreen.js';

function hintFor(state: GameShellState): string | null {
  const { driver, status, focused, device, isPassingThrough } = state;
  const waitsForKey = focused && isPassingThrough;
  if (driver.yieldsToPlayer) return waitsForKey ? 'pressToPlay' : 'clickToPlay';
  const lacksKeys = !focused && device !== 'touch' && !state.config.hasController;
  return status === 'playing' && lacksKeys ? 'clickForKeys' : null;
}

function Countdown(): ReactNode {
  const count = useGameStore(({ status, countdown }) => (status === 'playing' ? countdown : 0));
  return (
    count > 0 && (
      <div className="akp-count" role="timer">
        {count}
      </div>
    )
  );
}

function HintOrScreen(): ReactNode {
  const status = useGameStore((state) => state.status);
  const isIdle = useGameStore((state) => state.phase === 'idle');
  const hint = useGameStore(hintFor);
  const t = useTranslate();
  if (useGameStore((state) => !!state.loading)) return <LoadingScreen />;
  if (hint) {
    return (
      <div className="akp-hints">
        <div className="akp-hint">{t(hint)}</div>
        <FeatureSlot name="hint" />
      </div>
    );
  }
  if (isIdle) return <TitleScreen />;
  return status === 'paused' && <PauseScreen />;
}

/** The field of play, with the title and pause screens that open over it. It keeps its shape. */
export function ArenaGrid(props: PartProps): ReactNode {
  const { game, inputs, root, sleep } = useGameShell();
  const columns = useSummary((summary) => summary.columns);
  const rows = useSummary((summary) => summary.rows);
  const { Overlay } = game.view.components;
  const t = useTranslate();
  const stage = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // Not a style attribute, which a strict content security policy refuses in server markup.
    field.current?.style.setProperty('--akp-columns', String(columns));
    field.current?.style.setProperty('--akp-rows', String(rows));
  }, [columns, rows]);

  useEffect(() => {
    if (!root.current || !stage.current || !field.current) return;
    const elements = { root: root.current, stage: stage.current, field: field.current };
    return sleep.whenAwake(() => attachPointer(elements, inputs));
  }, [inputs, root, sleep]);

  return (
    <div {...partAttributes('arena', props)}>
      {/* Holds the arena's room before any script runs, so nothing shifts. */}
      <svg className="akp-sizer" viewBox={`0 0 ${columns} ${rows}`} aria-hidden />
      <div ref={stage} className="akp-stage">
        <div ref={field} className="akp-field" role="img" aria-label={t(`${game.id}.arena`)}>
          <ArenaView />
        </div>
      </div>
      {Overlay && <Overlay />}
      <Countdown />
      <FeatureSlot name="screen">
        <HintOrScreen />
      </FeatureSlot>
      <div className="akp-dialog-slot" />
      <Notices />
      <div className="akp-corner">
        <MuteButton />
        <MenuButton />
      </div>
    </div>
  );
}
