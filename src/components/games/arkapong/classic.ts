import { withoutActions } from '../../../devices/keys.js';
import { DEFAULT_COLUMNS, DEFAULT_ROWS } from '../../../game/arkapong/create.js';
import { classic as engine } from '../../../game/arkapong/classic.js';
import { withLimits } from '../../../game/core/limits.js';
import { seconds } from '../../../game/core/rules.js';
import { defineGame } from '../../define/defineGame.js';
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
export const classic = /* @__PURE__ */ defineGame<ArkapongTypes>({
  id: 'arkapong',
  rules: { .../* @__PURE__ */ withLimits(engine), carryOver: ({ options }) => ({ options }) },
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
    // A ball in mid-flight, clear of the paddles and of the hint.
    isGoodPicture: ({ balls, columns, tick, serveTick }) =>
      tick > serveTick + seconds(1) && balls.some(({ x }) => Math.abs(x / columns - 0.7) < 0.1),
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
});
