import { shallow } from 'zustand/vanilla/shallow';
import { rules } from '../../game/arkapong/index.js';
import { checkOptions } from '../../game/arkapong/options.js';
import type { ArkapongInput, ArkapongOptions, ArkapongSetup } from '../../game/arkapong/types.js';
import type { World } from '../../game/arkapong/world.js';
import { flatRenderer } from '../arena/flatRenderer.js';
import type { GameDefinition } from '../definition.js';
import type { ArkapongProps } from './Arkapong.js';
import { ARKAPONG_KEYS, createControls } from './controls.js';
import { Info } from './Info.js';
import { Layout } from './Layout.js';
import { ARKAPONG_MESSAGES } from './messages.js';
import { createPainter } from './painter.js';
import { print } from './print.js';
import { changeOptions, digitShortcut, worldOf } from './toggles.js';

const size = (world: World): World => world;

export const ARKAPONG: GameDefinition<World, ArkapongInput, ArkapongSetup> = {
  id: 'arkapong',
  rules,
  keys: ARKAPONG_KEYS,
  messages: ARKAPONG_MESSAGES,
  createControls,
  shortcut: digitShortcut,
  quitsInPlay: true,
  startsAtOnce: true,
  readSetup: ({ columns, rows, defaultOptions }: ArkapongProps) => ({
    columns,
    rows,
    options: checkOptions('defaultOptions', defaultOptions ?? {}),
  }),
  Layout,
  size,
  createRenderer: (canvas) => flatRenderer(canvas, size, createPainter),
  print,
  Info,
  summarize: ({ score, lives, options }) => ({ score, lives, options }),
  announce: ({ lives }, text) => text('livesLeft', { lives }),
  // A rally can go on for ever, so there is no winning.
  outcome: () => ({ won: false }),
  carryOver: ({ options }) => ({ options }),

  extendHandle: (session) => ({
    get options() {
      return Object.freeze(worldOf(session.store.getState()).options);
    },
    setOptions(changes: Partial<ArkapongOptions>) {
      try {
        changeOptions(session, changes);
      } catch (error) {
        // Thrown from a site's effect, it would take the site's tree down.
        session.warn(error);
      }
    },
  }),

  reports(play, before) {
    const { options } = worldOf(play);
    const isSame = shallow(options, worldOf(before).options);
    return isSame ? [] : [['onOptionsChange', { options: Object.freeze(options) }]];
  },
};
