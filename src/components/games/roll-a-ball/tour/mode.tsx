import { isInUse, type Inputs } from '../../../../devices/inputs.js';
import { jingle } from '../../../../devices/sound/synth.js';
import { tour as rules } from '../../../../game/roll-a-ball/tour/index.js';
import type { Translate } from '../../../../store/config/translate.js';
import { isHidden } from '../../../../store/config/restrictions.js';
import { DefaultLayout } from '../../../screens/DefaultLayout.js';
import type { Illustration } from '../../../render/illustration.js';
import { stopwatchText } from '../../../ui/clockText.js';
import type { GameDefinition, Verdict } from '../../../definition.js';
import { classic } from '../classic.js';
import { createControls } from '../controls.js';
import { help } from '../help.js';
import { lazyRenderer } from '../lazyRenderer.js';
import { createLegend } from '../legend.js';
import { Overlay } from '../Overlay.js';
import { createYardLegend } from '../yards/legend.js';
import { yardName } from '../yards/model.js';
import { YARD_SOUNDS } from '../yards/sounds.js';
import { LevelMap } from './LevelMap.js';
import { TOUR_MESSAGES } from './messages.js';
import { summarizeTour, ticksOfRow, type TourSummary, type TourTypes } from './model.js';
import { awardsFor, furthestLevel } from './progress.js';
import { FinalScore, Info, ResultButtons, ScoreNotes, TitleControls } from './screens.js';

const NO_MEDAL_SOUND = jingle([72, 69, 65], 0.16);
const { ball, cube } = createLegend();
const ghost: Illustration = { cells: 4, paint: (brush) => brush.disc(0, 0, 1, 'text', 0.4) };

/** The mouse steers nothing here. */
const isSteering = (inputs: Inputs): boolean => isInUse({ ...inputs, pointer: null, tapped: [] });

function verdict({ won, medal }: TourSummary, t: Translate): Verdict {
  if (!won) return { text: t('roll-a-ball.timeUp') };
  if (!medal) return { text: t('tour.noMedal'), isLoss: true };
  return { text: t(`tour.won.${medal}`), color: 'accent', isWin: true };
}

const levelName = (level: number, t: Translate): string =>
  t('tour.yard', { level, name: yardName({ level }, t) });

export const tour: GameDefinition<TourTypes> = {
  id: classic.id,
  api: classic.api,
  rules: { ...rules, carryOver: ({ level }) => ({ level }) },
  input: {
    ...classic.input,
    createControls: (seats) => createControls(seats, rules),
    // A retry is one key, and starts as soon as the player steers. Q lies too near W and A.
    hotkeysInPlay: ['restart'],
    skipsCountdown: isSteering,
  },
  view: {
    shape: 'fluid',
    usesWebgl: true,
    summarize: summarizeTour,
    createRenderer: lazyRenderer(() => import('../scene/yards/tour.js')),
    loadHelp: async () => ({ ...help, legend: { ball, cube, ghost, ...createYardLegend() } }),
    components: {
      Layout: DefaultLayout,
      Info,
      Overlay: () => <Overlay retries />,
      TitleControls,
      LevelMap,
      FinalScore,
      ResultButtons,
      ScoreNotes,
    },
  },
  text: {
    messages: TOUR_MESSAGES,
    verdict,
    goal: (_, t) => t('tour.goal'),
    levelName: ({ level }, t) => levelName(level, t),
    savedLevel: levelName,
    announce: (summary, t) => t('tour.news', { name: yardName(summary, t), cubes: summary.cubes }),
    notice: (event, world, t) =>
      event.type === 'hurry' ? classic.text.notice?.(event, world, t) : undefined,
    figures: ({ tick }, countOf) => ({
      timePlayed: stopwatchText(tick),
      'tour.falls': countOf('fall'),
    }),
    rowScore: (row) => stopwatchText(ticksOfRow(row)),
    controlsMessage({ device, config }) {
      if (device === 'keys')
        return isHidden(config, 'restart') ? 'roll-a-ball.keys.1' : 'tour.keys';
    },
  },
  sound: {
    tune: classic.sound.tune,
    effects: YARD_SOUNDS,
    effectOf: (type, { medal }) => (type === 'gameOver' && !medal ? NO_MEDAL_SOUND : undefined),
  },
  scoring: {
    entry: ({ won, ticksLeft }) => (won ? { tiebreak: ticksLeft, notes: [] } : null),
    variant: ({ level }) => String(level),
    isVariantChosen: true,
    ignoresDifficulty: true,
    awards: awardsFor,
    furthestLevel,
    board: 'race',
  },
};
