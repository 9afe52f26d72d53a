import { withoutActions } from '../../../../devices/keys.js';
import type { Tune } from '../../../../devices/sound/tune.js';
import { campaign as rules } from '../../../../game/arkapong/campaign/index.js';
import { FOLLOW_THROUGH_TICKS } from '../../../../game/arkapong/campaign/progress.js';
import { withLimits } from '../../../../game/core/limits.js';
import { hashOf } from '../../../../game/core/random.js';
import { DefaultLayout } from '../../../screens/DefaultLayout.js';
import type { GameDefinition } from '../../../definition.js';
import { classic } from '../classic.js';
import { climbingSound } from '../climbingSound.js';
import { SECOND_PLAYER_ACTIONS } from '../controls.js';
import { help } from '../help.js';
import { rendererWith } from '../painter.js';
import { createControls } from './controls.js';
import { drawCampaignText } from './drawText.js';
import { createCampaignLegend } from './legend.js';
import { LevelMap } from './LevelMap.js';
import { CAMPAIGN_MESSAGES } from './messages.js';
import { summarizeCampaign, type CampaignTypes } from './model.js';
import { CAMPAIGN_PAINTER } from './painter.js';
import { Banner, Info, ScoreNotes, StartButtons } from './screens.js';
import { CAMPAIGN_SOUNDS, WORLD_TUNES } from './sounds.js';
import { awardsFor, furthestLevel } from './stars.js';
import { CAPSULE_SYMBOLS } from './symbols.js';

/** How fast the last brick's pieces fly, as a share of real time. */
const SLOW_MOTION = 0.3;

const tuneOf = ({ scenery }: { scenery: number }): Tune => WORLD_TUNES[scenery - 1] as Tune;

export const campaign: GameDefinition<CampaignTypes> = {
  id: classic.id,
  api: classic.api,
  // Restart retries the level that was lost.
  rules: { ...withLimits(rules), carryOver: ({ level, won }) => (won ? {} : { level }) },
  input: {
    ...classic.input,
    keysOfMode: (keys) => withoutActions(keys, SECOND_PLAYER_ACTIONS),
    createControls,
    shortcuts: undefined,
    // A slip of the hand must not end a long run.
    hotkeysInPlay: [],
  },
  view: {
    shape: classic.view.shape,
    summarize: summarizeCampaign,
    pace: ({ clearTicks }) =>
      clearTicks !== null && clearTicks < FOLLOW_THROUGH_TICKS ? SLOW_MOTION : 1,
    createRenderer: rendererWith(CAMPAIGN_PAINTER),
    loadTextPainter: async () => ({ drawText: drawCampaignText }),
    loadHelp: async () => ({ messages: help.messages, legend: createCampaignLegend() }),
    components: {
      Layout: DefaultLayout,
      Info,
      Overlay: Banner,
      TitleControls: StartButtons,
      LevelMap,
      ScoreNotes,
    },
  },
  text: {
    messages: CAMPAIGN_MESSAGES,
    goal: (_, t) => t('campaign.goal'),
    savedLevel: (level, t) => t('campaign.levelNumber', { level }),
    announce: ({ level, lives }, t) => t('campaign.news', { level, lives }),
    verdict: ({ won }, t) =>
      won ? { text: t('campaign.victory'), color: 'accent', isWin: true } : { text: t('gameOver') },
    notice: (event, _, t) =>
      event.type === 'capsule' || event.type === 'badCapsule'
        ? { text: t(`arkapong.${event.kind}`), color: CAPSULE_SYMBOLS[event.kind].color }
        : undefined,
    figures: ({ level }, countOf) => ({
      'campaign.level': level,
      'campaign.bricks': countOf('brickBreak'),
    }),
    controlsMessage: ({ device }) => `campaign.${device}`,
  },
  sound: {
    tune: tuneOf({ scenery: 1 }),
    tuneOf,
    effects: { ...classic.sound.effects, ...CAMPAIGN_SOUNDS },
    effectOf(type, { multiplier, won }) {
      if (type === 'brickBreak') return climbingSound(multiplier);
      if (type === 'gameOver' && won) return CAMPAIGN_SOUNDS.levelClear;
    },
  },
  scoring: {
    entry: ({ firstLevel, level }) => ({
      tiebreak: 0,
      notes: [[...new Set([firstLevel, level])].join('–')],
    }),
    // Uses the parsed levels, so that reformatting their text keeps their scores and stars.
    variant: ({ plans }) => (plans ? hashOf(JSON.stringify(plans)).toString(36) : ''),
    awards: awardsFor,
    furthestLevel: (awards, run, { levelCount }) => furthestLevel(awards, run, levelCount),
    board: 'score',
  },
};
