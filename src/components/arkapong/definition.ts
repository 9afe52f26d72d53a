import { USUAL_COLUMNS, USUAL_ROWS } from '../../game/arkapong/create.js';
import { rules } from '../../game/arkapong/index.js';
import { checkOptions } from '../../game/arkapong/options.js';
import type { ArkapongInput, ArkapongOptions, ArkapongSetup } from '../../game/arkapong/types.js';
import type { World } from '../../game/arkapong/world.js';
import { isSame } from '../../store/isSame.js';
import { flatRenderer } from '../arena/flatRenderer.js';
import type { GameDefinition } from '../definition.js';
import type { ArkapongProps } from './Arkapong.js';
import { ARKAPONG_KEYS, createControls } from './controls.js';
import { Info, Notes } from './Info.js';
import { Layout } from './Layout.js';
import { createLegend } from './legend.js';
import { ARKAPONG_MESSAGES } from './messages.js';
import { createPainter } from './painter.js';
import { print } from './print.js';
import { ARKAPONG_SOUNDS, ARKAPONG_TUNE } from './sounds.js';
import { changeOptions, digitShortcut, optionsOn, worldOf } from './toggles.js';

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
  Notes,
  legend: createLegend(),
  tune: ARKAPONG_TUNE,
  sounds: ARKAPONG_SOUNDS,
  scoreDetails: ({ options }) => ({ tiebreak: 0, notes: optionsOn(options) }),
  variantOf: ({ columns, rows }) =>
    columns === USUAL_COLUMNS && rows === USUAL_ROWS ? '' : `${columns}x${rows}`,
  summarize: ({ score, lives, options, wind }) => ({ score, lives, options, wind }),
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
    const isUnchanged = isSame(options, worldOf(before).options);
    return isUnchanged ? [] : [['onOptionsChange', { options: Object.freeze(options) }]];
  },
};
