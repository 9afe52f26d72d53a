import { CLICK } from '../../../../devices/inputs.js';
import { seconds } from '../../../../game/core/rules.js';
import type { Controls } from '../../../../store/session/model.js';
import { createControls as createBrickControls } from '../campaign/controls.js';
import { pickAction, pointedAt, type AscentTypes } from './model.js';

/** A player who was firing as the floor ended must not take a perk unseen. */
const GUARD_TICKS = seconds(0.5);

/** At an offer, Fire takes the card that the paddle points at. A pointer must press the card itself. */
export function createControls(): Controls<AscentTypes> {
  const bricks = createBrickControls();
  let offerTicks = 0;
  return {
    read(inputs, world) {
      if (world.offer.length === 0) return ((offerTicks = 0), bricks.read(inputs, world));
      inputs.tapped = inputs.tapped.filter((action) => action !== CLICK);
      const { fire, ...paddle } = bricks.read(inputs, { ...world, powers: {} });
      if (++offerTicks < GUARD_TICKS) return paddle;
      const pressed = world.offer.findIndex((_, index) =>
        inputs.tapped.includes(pickAction(index)),
      );
      return { ...paddle, pick: pressed >= 0 ? pressed : fire ? pointedAt(world) : undefined };
    },
  };
}
