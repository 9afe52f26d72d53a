import { CLICK, latestOf } from '../../../../devices/inputs.js';
import type { Controls } from '../../../../store/session/model.js';
import { createPaddleReader } from '../controls.js';
import type { CampaignTypes } from './model.js';

export function createControls(): Controls<CampaignTypes> {
  const readPaddle = createPaddleReader('right');
  let wasDown = true;
  return {
    read(inputs, world) {
      const isDown =
        !!latestOf(inputs, ['fire']) ||
        inputs.pads.some(({ pressed }) => pressed.includes('confirm'));
      const isTapped =
        inputs.tapped.some((action) => action === CLICK || action === 'fire') ||
        (isDown && !wasDown);
      wasDown = isDown;
      // Holding keeps the laser going, but only a new press lets a ball go.
      const shoots = !!world.powers.laser && !world.balls.some(({ hold }) => hold);
      const fire = isTapped || (shoots && (isDown || inputs.presses.size > 0));
      return { ...readPaddle(inputs, world), fire };
    },
  };
}
