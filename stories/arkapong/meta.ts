import { preset as definition } from '../../src/components/games/arkapong/preset.js';
import { callback, range } from '../support/controls.js';
import { gameMeta } from '../support/gameMeta.js';

const meta = gameMeta(definition);

/** What the stories of Arkapong share. */
export const arkapongMeta = {
  ...meta,
  argTypes: {
    ...meta.argTypes,
    columns: range(32, 200),
    rows: range(18, 120),
    level: range(1, 30),
    onOptionsChange: callback('game, options', 'An option has been switched.'),
  },
};
