import { withoutActions } from '../../../devices/keys.js';
import { DEFAULT_COLUMNS, DEFAULT_ROWS } from '../../../game/arkapong/create.js';
import { classic as engine } from '../../../game/arkapong/classic.js';
import type { GameDefinition } from '../../definition.js';
import { api } from './api.js';
import { ARKAPONG_KEYS, createControls, SECOND_PLAYER_ACTIONS } from './controls.js';
import { labelBlocks } from './eventEffects.js';
import { Info, ScoreNotes } from './Info.js';
import { Layout } from './Layout.js';
import { ARKAPONG_MESSAGES } from './messages.js';
import { summarize, type ArkapongTypes } from './model.js';
import { OptionsPanel } from './OptionsPanel.js';
import { rendererWith } from './painter.js';
import { ARKAPONG_SOUNDS, ARKAPONG_TUNE } from './sounds.js';
import { DIGIT_KEYS, digitShortcut, hasToggles, optionsOn } from './toggles.js';

/** The classic mode. The others take from it what they have in common. */
export const classic: GameDefinition<ArkapongTypes> = {
  id: 'arkapong',
  rules: { ...engine, carryOver: ({ options }) => ({ options }) },
  input: {
    keys: ARKAPONG_KEYS,
    keysOfMode: (keys) => withoutActions(keys, ['fire', ...SECOND_PLAYER_ACTIONS]),
    createControls,
    turnedActions: ['left', 'right', 'left2', 'right2'],
    reservedKeys: DIGIT_KEYS,
    shortcuts: { isOn: hasToggles, handlerOf: digitShortcut },
    hotkeysInPlay: ['restart', 'quit'],
  },
  view: {
    summarize: (world) => summarize(world),
    shape: 'turns',
    createRenderer: rendererWith({ onEvent: labelBlocks }),
    loadTextPainter: () => import('./drawText.js'),
    loadHelp: async () => (await import('./help.js')).help,
    components: { Layout, Info, MenuControls: OptionsPanel, ScoreNotes },
  },
  text: {
    messages: ARKAPONG_MESSAGES,
    announce: ({ lives }, t) => t('livesLeft', { lives }),
    controlsMessage: (state) =>
      state.device === 'keys' && !hasToggles(state) ? 'arkapong.moveKeys' : undefined,
    figures: (_, countOf) => ({
      'arkapong.returns': countOf('paddleHit'),
      'arkapong.blocks': countOf('blockHit'),
    }),
  },
  sound: { tune: ARKAPONG_TUNE, effects: ARKAPONG_SOUNDS },
  scoring: {
    entry: ({ options }) => ({ tiebreak: 0, notes: optionsOn(options) }),
    variant: ({ columns, rows }) =>
      columns === DEFAULT_COLUMNS && rows === DEFAULT_ROWS ? '' : `${columns}x${rows}`,
  },
  api,
};
