import { jingle } from '../../../../devices/sound/synth.js';
import {
  SEAT_SIDES,
  versus as rules,
  WINNING_SCORE,
  type VersusWorld,
} from '../../../../game/arkapong/versus/index.js';
import type { Point } from '../../../../game/core/geometry.js';
import type { Brush } from '../../../render/brush.js';
import type { TextGrid } from '../../../render/textGrid.js';
import type { GameDefinition } from '../../../definition.js';
import { classic } from '../classic.js';
import { drawFigure } from '../drawFigure.js';
import { drawText } from '../drawText.js';
import { help } from '../help.js';
import { summarize } from '../model.js';
import { rendererWith } from '../painter.js';
import { SIDE_COLORS } from '../symbols.js';
import { hasToggles } from '../toggles.js';
import { createControls, hasFriend, keysOfMode } from './controls.js';
import { VERSUS_MESSAGES } from './messages.js';
import type { VersusTypes } from './model.js';
import { FinalScore, Info, namesOf, OpponentPicker, ScoreNotes } from './screens.js';

const FOR_TWO = {
  keys: 'versus.twoByKeys',
  touch: 'versus.twoByTouch',
  gamepad: 'versus.twoByPad',
};

const placeOfScore = ({ columns, rows }: VersusWorld, seat: number): Point => ({
  x: columns / 2 + (seat === 0 ? 6 : -6),
  y: rows / 2,
});

function drawNet(brush: Brush, { columns, rows }: VersusWorld): void {
  const dashes = Array.from(
    { length: rows / 1.5 },
    (_, dash) => `M${columns / 2} ${0.45 + 1.5 * dash}v.6`,
  );
  brush.stroke('wall', 0.2, 0.5, new Path2D(dashes.join('')));
}

function drawVersusText(world: VersusWorld, grid: TextGrid): void {
  SEAT_SIDES.forEach((side, seat) => {
    const { x, y } = placeOfScore(world, seat);
    grid.write(x, y, String(world.scores[seat]), SIDE_COLORS[side]);
  });
  drawText(world, grid);
}

const legend = Object.fromEntries(
  Object.entries(help.legend).filter(
    ([name]) => !['ball', 'aiPaddle', 'pointsBlocks'].includes(name),
  ),
);

export const versus: GameDefinition<VersusTypes> = {
  id: classic.id,
  api: classic.api,
  rules: { ...rules, carryOver: ({ options }) => ({ options }) },
  input: { ...classic.input, keysOfMode, createControls },
  view: {
    ...classic.view,
    summarize(world, seat) {
      const { scores, winners } = world;
      return { ...summarize(world, ['aiPaddle']), score: scores[seat] ?? 0, scores, winners };
    },
    createRenderer: rendererWith<VersusWorld>({
      floor: { paint: drawNet },
      under: ({ layer, state }) =>
        SEAT_SIDES.forEach((side, seat) =>
          drawFigure(
            layer,
            String(state.scores[seat]),
            placeOfScore(state, seat),
            8,
            SIDE_COLORS[side],
            0.25,
          ),
        ),
      onEvent({ effects, state }, event) {
        if (event.type !== 'point') return;
        const place = placeOfScore(state, SEAT_SIDES.indexOf(event.side));
        effects.ring(place, SIDE_COLORS[event.side], 6);
        effects.burst(place, SIDE_COLORS[event.side], 24, 7);
      },
    }),
    loadTextPainter: async () => ({ drawText: drawVersusText }),
    loadHelp: async () => ({ ...help, legend }),
    components: {
      ...classic.view.components,
      Info,
      TitleControls: OpponentPicker,
      FinalScore,
      ScoreNotes,
    },
  },
  text: {
    messages: VERSUS_MESSAGES,
    goal: (_, t) => t('versus.goal'),
    announce: ({ scores: [first = 0, second = 0] }, t) => t('versus.standing', { first, second }),
    verdict({ winners: [seat = 0] }, t, { seats }) {
      const name = namesOf(seats, false)[seat] ?? '';
      const text =
        name === 'versus.you' ? t('versus.youWin') : t('versus.wins', { player: t(name) });
      return {
        text,
        color: SIDE_COLORS[seat === 0 ? 'right' : 'left'],
        isWin: name !== 'versus.bot',
        isLoss: name === 'versus.bot',
      };
    },
    notice: ({ type }, { scores }, t) =>
      type === 'point' && Math.max(...scores) === WINNING_SCORE - 1
        ? { text: t('versus.matchPoint'), color: 'yellow' }
        : undefined,
    figures: (_, countOf) => ({ 'arkapong.returns': countOf('paddleHit') }),
    controlsMessage(state) {
      if (hasFriend(state.run.seats)) return FOR_TWO[state.device];
      if (state.device === 'keys') return hasToggles(state) ? 'versus.keys' : 'arkapong.moveKeys';
    },
  },
  sound: {
    tune: {
      beatsPerMinute: 126,
      key: 62,
      chords: '00340054',
      melody: '7..7b..9 ....4.7. a..a7..5 ....8.b. 7..7b..e ....b.9. c.9.5.9. b..84...',
    },
    effects: { ...classic.sound.effects, point: jingle([74, 78, 81, 86], 0.07, 'square') },
  },
  scoring: {
    // A match that was quit has no result.
    entry: ({ scores: [, against = 0], over }, { seats }) =>
      hasFriend(seats) || !over ? null : { tiebreak: 0 - against, notes: [] },
  },
};
