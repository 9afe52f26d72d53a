import { useEffect, useRef, type ReactNode } from 'react';
import { combineCleanups, listen } from '../../../devices/listen.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { useGameShell } from '../../ui/useGameShell.js';
import { stickJump } from './controls.js';
import { SEAT_COLORS } from './seats.js';

/** An on-screen stick and a jump button for one seat. */
export function Stick({ seat }: { seat: number }): ReactNode {
  const { inputs, focus } = useGameShell();
  const stick = useRef<HTMLDivElement>(null);
  const jump = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const base = stick.current as HTMLElement;
    function deflect(x: number, y: number): void {
      inputs.sticks[seat] = { x, y };
      base.style.setProperty('--akp-stick-offset', `${x * 60}% ${y * 60}%`);
    }
    function follow(event: PointerEvent): void {
      if (!base.hasPointerCapture(event.pointerId)) return;
      const { left, top, width } = base.getBoundingClientRect();
      const [dx, dy] = [event.clientX - left - width / 2, event.clientY - top - width / 2];
      const scale = Math.max(width * 0.4, Math.hypot(dx, dy));
      deflect(dx / scale, dy / scale);
    }
    return combineCleanups(
      listen(base, {
        pointerdown(event) {
          focus();
          base.setPointerCapture(event.pointerId);
          follow(event);
        },
        pointermove: follow,
        lostpointercapture: () => deflect(0, 0),
      }),
      // Not a click, which a second finger never makes while the first is on the stick.
      listen(jump.current as HTMLElement, {
        pointerdown: () => inputs.tapped.push(stickJump(seat)),
      }),
      () => deflect(0, 0),
    );
  }, [inputs, focus, seat]);

  return (
    <div className="akp-stick-seat" data-akp-color={SEAT_COLORS[seat]} data-akp-control aria-hidden>
      <div ref={stick} className="akp-stick">
        <span className="akp-seat-number" data-solid>
          {seat + 1}
        </span>
      </div>
      <div ref={jump} className="akp-jump">
        {useTranslate()('jump')}
      </div>
    </div>
  );
}
