import type { ColorName } from '../../devices/palette.js';
import { squareAround, type Point } from '../../game/core/geometry.js';
import { TURN, type Brush } from './brush.js';
import type { Layer } from './layer.js';

const MAX_EFFECTS = 240;
/** A small ring comes with every hit, so each step of it is a sprite. A large one's would fill the memory. */
const LARGEST_SPRITE_RING = 2;
const RING_STEPS = 12;
const RESTING_SPREAD = 0.25;

interface Effect {
  readonly born: number;
  readonly life: number;
  /** `age` runs from 0 to 1. */
  draw(layer: Layer, age: number): void;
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
    const [xs, ys] = [sparks.map(({ dx }) => dx), sparks.map(({ dy }) => dy)];
    const [left, top, right, bottom] = [
      Math.min(...xs),
      Math.min(...ys),
      Math.max(...xs),
      Math.max(...ys),
    ];
    this.add(0.55, (layer, age) => {
      const head = easeOut(0.1 + 0.9 * age);
      const side = 0.06 + 0.26 * (1 - age);
      const box = {
        x: x + left * head,
        y: y + top * head,
        width: (right - left) * head + side,
        height: (bottom - top) * head + side,
      };
      layer.shape(box, ({ context, palette, projection: { cellPixels } }) => {
        // Squares on whole pixels, which a canvas with no GPU draws many times faster than strokes.
        const snap = (cells: number): number => Math.round(cells * cellPixels) / cellPixels;
        const size = Math.max(snap(side), 1 / cellPixels);
        context.fillStyle = palette[color];
        context.globalAlpha = 1 - age * age;
        for (const { dx, dy } of sparks)
          context.fillRect(snap(x + dx * head), snap(y + dy * head), size, size);
      });
    });
  }

  /** A ring that spreads to `radius` cells; under reduced motion, one that only fades. */
  ring(at: Point, color: ColorName, radius: number): void {
    const { reducedMotion } = this;
    this.add(0.4, (layer, age) => {
      const alpha = 0.9 * (1 - age);
      const spread = reducedMotion ? RESTING_SPREAD : Math.ceil(age * RING_STEPS) / RING_STEPS;
      const [reach, width] = [radius * easeOut(spread), 0.02 + 0.2 * (1 - spread)];
      const box = squareAround(at, 2 * reach + width);
      const stroke = (brush: Brush, x: number, y: number, opacity: number): void => {
        brush.begin().arc(x, y, reach, 0, TURN);
        brush.stroke(color, width, opacity);
      };
      if (radius > LARGEST_SPRITE_RING && !reducedMotion) {
        return layer.shape(box, (brush) => stroke(brush, at.x, at.y, alpha));
      }
      const paint = (sprite: Brush): void => stroke(sprite, box.width / 2, box.width / 2, 1);
      layer.sprite(`ring ${color} ${radius} ${spread}`, box, paint, { alpha, margin: 0.05 });
    });
  }

  /** A few characters that rise from a point. */
  label({ x, y }: Point, text: string, color: ColorName, size = 1.2): void {
    const rise = this.reducedMotion ? 0 : size;
    const width = text.length * size;
    const name = `${text} ${color} ${size}`;
    const paint = (sprite: Brush): void =>
      sprite.write(text, width / 2, size / 2, size, color, true);
    const draw: Effect['draw'] = (layer, age) => {
      const risen = rise * easeOut(age);
      // In a turned arena, up is toward its left side.
      const [midX, midY] = layer.isTurned
        ? [Math.max(size / 2, x - risen), y]
        : [x, Math.max(size / 2, y - risen)];
      const box = { x: midX - width / 2, y: midY - size / 2, width, height: size };
      layer.sprite(name, box, paint, { alpha: 1 - age ** 3, margin: 0.2, isUpright: true });
    };
    if (this.#labels.length < MAX_EFFECTS) this.#labels.push({ born: this.now, life: 0.9, draw });
  }

  clear(): void {
    this.#effects = [];
    this.#labels = [];
  }

  draw(layer: Layer): void {
    const isAlive = ({ born, life }: Effect): boolean => this.now - born < life;
    this.#effects = this.#effects.filter(isAlive);
    this.#labels = this.#labels.filter(isAlive);
    for (const { born, life, draw } of [...this.#effects, ...this.#labels]) {
      draw(layer, Math.max(0, this.now - born) / life);
    }
  }
}
