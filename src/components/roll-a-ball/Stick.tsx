import { useEffect, useRef, type ReactNode } from 'react';
import { listen, stopAll } from '../../devices/listen.js';
import { useText } from '../../store/useText.js';
import { useGameSession } from '../definition.js';
import { stickJump } from './controls.js';
import { SEAT_HUES } from './seats.js';

/** An on-screen stick and a jump button for one seat. */
export function Stick({ seat }: { seat: number }): ReactNode {
  const { inputs, focus } = useGameSession();
  const stick = useRef<HTMLDivElement>(null);
  const jump = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const base = stick.current as HTMLElement;
    function lean(x: number, y: number): void {
      inputs.sticks[seat] = { x, y };
      base.style.setProperty('--akp-lean', `${x * 60}% ${y * 60}%`);
    }
    function follow(event: PointerEvent): void {
      if (!base.hasPointerCapture(event.pointerId)) return;
      const { left, top, width } = base.getBoundingClientRect();
      const [dx, dy] = [event.clientX - left - width / 2, event.clientY - top - width / 2];
      const scale = Math.max(width * 0.4, Math.hypot(dx, dy));
      lean(dx / scale, dy / scale);
    }
    return stopAll(
      listen(base, {
        pointerdown(event) {
          focus();
          base.setPointerCapture(event.pointerId);
          follow(event);
        },
        pointermove: follow,
        lostpointercapture: () => lean(0, 0),
      }),
      // Not a click, which a second finger never makes while the first is on the stick.
      listen(jump.current as HTMLElement, {
        pointerdown: () => inputs.tapped.push(stickJump(seat)),
      }),
      () => lean(0, 0),
    );
  }, [inputs, focus, seat]);

  return (
    <div className="akp-stick-seat" data-hue={SEAT_HUES[seat]} aria-hidden>
      <div ref={stick} className="akp-stick">
        <span className="akp-seat-number" data-solid>
          {seat + 1}
        </span>
      </div>
      <div ref={jump} className="akp-jump">
        {useText()('jump')}
      </div>
    </div>
  );
}
