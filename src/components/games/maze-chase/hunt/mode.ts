import { blip, jingle } from '../../../../devices/sound/synth.js';
import { hunt as rules } from '../../../../game/maze-chase/hunt/index.js';
import { defineGame } from '../../../define/defineGame.js';
import type { Illustration } from '../../../render/illustration.js';
import { classic } from '../classic.js';
import { drawBat, drawFirefly, drawPellet } from '../drawCharacters.js';
import { CENTRE, drawing } from '../legend.js';
import { createControls, keysOfMode } from './controls.js';
import { HUNT_MESSAGES } from './messages.js';
import { colorOf, controlOf, summarize, type HuntTypes } from './model.js';
import { createRenderer, drawRing, drawText } from './painter.js';
import { Banner, Info, Scores, SeatPicker } from './screens.js';

const createLegend = (): Record<string, Illustration> => ({
  light: drawing('@', 'yellow', (brush) => drawFirefly(brush, CENTRE, 'up', 1)),
  catcher: drawing('1', 'red', (brush) => drawBat(brush, 'hunter', CENTRE, 'right', 'normal', 1)),
  dash: drawing('2', 'violet', (brush) => {
    drawRing(brush, 1, CENTRE, 0.75);
    drawBat(brush, 'ambusher', CENTRE, 'right', 'angry', 1, 0.8);
  }),
  scare: drawing('*', 'yellow', (brush) => drawPellet(brush, CENTRE)),
});

export const hunt = defineGame<HuntTypes>({
  id: classic.id,
  rules: { ...rules, carryOver: ({ scores }) => ({ players: scores.length }) },
  input: { keys: classic.input.keys, keysOfMode, createControls },
  view: {
    summarize,
    createRenderer: (canvas, { store }) =>
      createRenderer(canvas, (seat) => controlOf(store.getState().run.seats, seat) !== 'bot'),
    loadTextPainter: async () => ({ drawText }),
    loadHelp: async () => ({ legend: createLegend() }),
    components: { Info, Overlay: Banner, TitleControls: SeatPicker, FinalScore: Scores },
  },
  text: {
    messages: HUNT_MESSAGES,
    goal: (_, t) => t('hunt.goal'),
    controlsMessage: ({ device }) => `hunt.by.${device}`,
    announce: ({ firefly }, t) => t('hunt.isFirefly', { player: firefly + 1 }),
    verdict({ winners }, t, { seats }) {
      const [first = 0, second] = winners;
      const isWin = winners.some((seat) => controlOf(seats, seat) !== 'bot');
      return second === undefined
        ? { text: t('hunt.wins', { player: first + 1 }), color: colorOf(first), isWin }
        : { text: t('hunt.tie'), isWin };
    },
    notice(event, _, t) {
      if (event.type === 'hurry') return { text: t('hunt.hurry'), color: 'red', isUrgent: true };
      if (event.type !== 'newFirefly') return;
      const { player } = event;
      return { text: t('hunt.isFirefly', { player: player + 1 }), color: colorOf(player) };
    },
    figures: (_, countOf) => ({ 'hunt.catches': countOf('fireflyCaught') }),
  },
  sound: {
    tune: {
      beatsPerMinute: 144,
      key: 62,
      chords: '11441154',
      melody: '8.8.a8c. 8.7.5... b.b.dbf. b.a.8... 8.8.a8c. f.e.c.a. c.9.c.e. b.8.6...',
    },
    effects: {
      ...classic.sound.effects,
      dash: blip(55, 0.2, 'sawtooth', 14),
      fireflyCaught: jingle([86, 81, 74, 69], 0.06, 'square'),
      newFirefly: jingle([74, 81, 86, 93], 0.06),
      refill: jingle([86, 90, 93], 0.05, 'sine'),
      hurry: jingle([86, 86, 86], 0.12, 'square'),
      gameOver: jingle([74, 78, 81, 86], 0.14),
    },
  },
  // A game for several has no table.
  scoring: { entry: () => null },
});
