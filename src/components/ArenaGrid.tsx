import { useEffect, useRef, type ReactNode } from 'react';
import { attachPointer } from '../devices/pointer.js';
import { TICKS_PER_COUNT, type Play } from '../store/play.js';
import { usePlay } from '../store/usePlay.js';
import { useText } from '../store/useText.js';
import { CanvasView } from './arena/CanvasView.js';
import { TextView } from './arena/TextView.js';
import { useGameSession } from './definition.js';
import { Notices } from './Notices.js';
import { PauseScreen } from './PauseScreen.js';
import { partAttributes, type PartProps } from './props.js';
import { TitleScreen } from './TitleScreen.js';
import { MuteTool } from './Tool.js';

function hintFor({ demo, status, focused }: Play): string | null {
  if (demo !== 'off') return 'clickToPlay';
  return status === 'playing' && !focused ? 'clickForKeys' : null;
}

function Countdown(): ReactNode {
  const count = usePlay(({ status, countdownTicks }) =>
    status === 'playing' ? Math.ceil(countdownTicks / TICKS_PER_COUNT) : 0,
  );
  return (
    count > 0 && (
      <div className="akp-count" role="timer">
        {count}
      </div>
    )
  );
}

function Overlay(): ReactNode {
  const status = usePlay((play) => play.status);
  const hint = usePlay(hintFor);
  const text = useText();
  if (hint) return <div className="akp-hint">{text(hint)}</div>;
  if (status === 'ready') return <TitleScreen />;
  return status === 'paused' && <PauseScreen />;
}

/** The field of play, with the title and pause screens that open over it. It keeps its shape. */
export function ArenaGrid(props: PartProps): ReactNode {
  const { game, inputs } = useGameSession();
  const columns = usePlay((play) => game.size(play.frame.state).columns);
  const rows = usePlay((play) => game.size(play.frame.state).rows);
  const isText = usePlay((play) => play.settings.theme === 'terminal' && !!game.print);
  const text = useText();
  const stage = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // Not a style attribute, which a strict content security policy refuses in server markup.
    field.current?.style.setProperty('--akp-columns', String(columns));
    field.current?.style.setProperty('--akp-rows', String(rows));
  }, [columns, rows]);

  useEffect(
    () => attachPointer(stage.current as HTMLElement, field.current as HTMLElement, inputs),
    [inputs],
  );

  return (
    <div {...partAttributes('arena', props)}>
      {/* Holds the arena's room before any script runs, so nothing shifts. */}
      <svg className="akp-sizer" viewBox={`0 0 ${columns} ${rows}`} aria-hidden />
      <div ref={stage} className="akp-stage">
        <div ref={field} className="akp-field" role="img" aria-label={text(`${game.id}.arena`)}>
          {isText ? <TextView /> : <CanvasView />}
        </div>
      </div>
      {game.Overlay && <game.Overlay />}
      <Countdown />
      <Overlay />
      <div className="akp-dialog-slot" />
      <Notices />
      <div className="akp-spare-mute">
        <MuteTool />
      </div>
    </div>
  );
}
