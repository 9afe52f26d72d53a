import type { ColorName } from '../../devices/palette.js';
import { squareAround, type Point } from '../../game/core/geometry.js';
import { TURN, type Brush } from './brush.js';

const MAX_EFFECTS = 240;

interface Effect {
  readonly born: number;
  readonly life: number;
  /** `age` runs from 0 to 1. */
  draw(brush: Brush, age: number): void;
}

export const easeOut = (share: number): number => 1 - (1 - share) ** 3;

/** Short-lived visual effects. They run on the game's clock, in seconds, so a pause freezes them. */
export class Effects {
  #effects: Effect[] = [];
  /** Kept apart, to be drawn over the rest. */
  #labels: Effect[] = [];
  now = 0;
  reducedMotion = false;

  add(life: number, draw: Effect['draw']): void {
    if (this.#effects.length < MAX_EFFECTS) this.#effects.push({ born: this.now, life, draw });
  }

  /** Sparks that fly up to `reach` cells from a point. */
  burst({ x, y }: Point, color: ColorName, count: number, reach: number): void {
    if (this.reducedMotion) return;
    const sparks = Array.from({ length: count }, () => {
      const angle = Math.random() * TURN;
      const distance = reach * (0.35 + 0.65 * Math.random());
      return { dx: Math.cos(angle) * distance, dy: Math.sin(angle) * distance };
    });
    this.add(0.55, (brush, age) => {
      const head = easeOut(0.1 + 0.9 * age);
      const side = 0.06 + 0.26 * (1 - age);
      const { context } = brush;
      // Squares, which a canvas with no GPU draws many times faster than strokes.
      context.fillStyle = brush.palette[color];
      context.globalAlpha = 1 - age * age;
      for (const { dx, dy } of sparks) context.fillRect(x + dx * head, y + dy * head, side, side);
    });
  }

  /** A ring that spreads to `radius` cells; under reduced motion, one that only fades. */
  ring(at: Point, color: ColorName, radius: number): void {
    const { reducedMotion } = this;
    const reach = radius * 0.6;
    const paintStill = (sprite: Brush): void => {
      sprite.begin().arc(reach, reach, reach - 0.1, 0, TURN);
      sprite.stroke(color, 0.16);
    };
    this.add(0.4, (brush, age) => {
      const alpha = 0.9 * (1 - age);
      if (reducedMotion)
        return brush.sprite(
          `ring ${color} ${radius}`,
          squareAround(at, 2 * reach),
          paintStill,
          alpha,
          0,
        );
      brush.begin().arc(at.x, at.y, radius * easeOut(age), 0, TURN);
      brush.stroke(color, 0.02 + 0.2 * (1 - age), alpha);
    });
  }

  /** A few characters that rise from a point. */
  label({ x, y }: Point, text: string, color: ColorName, size = 1.2): void {
    const rise = this.reducedMotion ? 0 : size;
    const width = text.length * size;
    const paint = ({ context, palette }: Brush): void => {
      // Drawn large and scaled down: browsers round or refuse a font about one pixel high.
      context.scale(size / 20, size / 20);
      context.font = `700 20px ${palette.font}`;
      context.textAlign = 'center';
      // An outline keeps it legible over a burst.
      context.strokeStyle = palette.background;
      context.lineWidth = 6;
      context.strokeText(text, 10 * text.length, 17);
      context.fillStyle = palette[color];
      context.fillText(text, 10 * text.length, 17);
    };
    const draw: Effect['draw'] = (brush, age) => {
      const risen = y - size / 2 - rise * easeOut(age);
      const top = brush.isTurned ? risen : Math.max(0, risen);
      const box = { x: x - width / 2, y: top, width, height: size };
      brush.upright({ x, y }, () =>
        brush.sprite(`${text} ${color} ${size}`, box, paint, 1 - age ** 3, 0.2),
      );
    };
    this.#labels.push({ born: this.now, life: 0.9, draw });
  }

  clear(): void {
    this.#effects = [];
    this.#labels = [];
  }

  draw(brush: Brush): void {
    const isAlive = ({ born, life }: Effect): boolean => this.now - born < life;
    this.#effects = this.#effects.filter(isAlive);
    this.#labels = this.#labels.filter(isAlive);
    for (const { born, life, draw } of [...this.#effects, ...this.#labels]) {
      draw(brush, Math.max(0, this.now - born) / life);
    }
  }
}
