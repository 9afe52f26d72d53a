import { classic as engine } from '../../../game/roll-a-ball/classic.js';
import { defineGame } from '../../define/defineGame.js';
import { api } from './api.js';
import { controlsMessage, createControls, ROLL_A_BALL_KEYS } from './controls.js';
import { FinalScore, Info, ScoreNotes } from './Info.js';
import { lazyRenderer } from './lazyRenderer.js';
import { ROLL_A_BALL_MESSAGES } from './messages.js';
import { summarize, type RollABallTypes } from './model.js';
import { Overlay } from './Overlay.js';
import { figures, noticeOf, verdict } from './results.js';
import { SeatPicker } from './SeatPicker.js';
import { ROLL_A_BALL_SOUNDS, ROLL_A_BALL_TUNE } from './sounds.js';

export const classic = /* @__PURE__ */ defineGame<RollABallTypes>({
  id: 'roll-a-ball',
  rules: { ...engine, carryOver: ({ players }) => ({ players: players.length }) },
  input: { keys: ROLL_A_BALL_KEYS, createControls, startsWithCountdown: true },
  view: {
    summarize,
    shape: 'fluid',
    usesWebgl: true,
    createRenderer: lazyRenderer(() => import('./scene/classic.js')),
    loadHelp: async () => (await import('./help.js')).help,
    components: {
      Info,
      Overlay,
      TitleControls: SeatPicker,
      FinalScore,
      ScoreNotes,
    },
  },
  text: {
    messages: ROLL_A_BALL_MESSAGES,
    // Only the start: a screen reader reads the rest from the notices.
    announce: (_, t) => t('roll-a-ball.tagline'),
    verdict,
    notice: noticeOf,
    figures,
    controlsMessage,
  },
  sound: { tune: ROLL_A_BALL_TUNE, effects: ROLL_A_BALL_SOUNDS },
  scoring: {
    // Time is left over only by finishing, and not by quitting.
    entry: ({ players, ticksLeft, over }, { seats }) =>
      players.length === 1 && seats[0] !== 'bot'
        ? { tiebreak: over ? ticksLeft : 0, notes: [] }
        : null,
    // The difficulty is that of the bots, and a game with one is not ranked.
    ignoresDifficulty: true,
  },
  api,
});
