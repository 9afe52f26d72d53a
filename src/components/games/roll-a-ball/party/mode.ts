import { party as rules } from '../../../../game/roll-a-ball/party/index.js';
import type { PartyWorld } from '../../../../game/roll-a-ball/party/world.js';
import type { RollABallEvent } from '../../../../game/roll-a-ball/world.js';
import type { Translate } from '../../../../store/config/translate.js';
import type { Run } from '../../../../store/session/model.js';
import type { Notice } from '../../../../store/shell/state.js';
import type { GameDefinition, Verdict } from '../../../definition.js';
import type { Illustration } from '../../../render/illustration.js';
import { classic } from '../classic.js';
import { createControls } from '../controls.js';
import { help } from '../help.js';
import { lazyRenderer } from '../lazyRenderer.js';
import { drawCube } from '../legend.js';
import { noticeOf, verdict as classicVerdict } from '../results.js';
import { SEAT_COLORS } from '../seats.js';
import { framingOf } from '../yards/framing.js';
import { createYardLegend } from '../yards/legend.js';
import { yardName } from '../yards/model.js';
import { YARD_SOUNDS } from '../yards/sounds.js';
import { FinalStandings } from './FinalStandings.js';
import { PARTY_MESSAGES } from './messages.js';
import { summarizeParty, type PartySummary, type PartyTypes } from './model.js';
import { Info, PartyOverlay } from './screens.js';

const golden: Illustration = { cells: 4, paint: (brush) => drawCube(brush, 0, 0, 2.3, 'yellow') };

const verdict = (summary: PartySummary, t: Translate, run?: Pick<Run, 'seats'>): Verdict =>
  summary.scores.length > 1 ? classicVerdict(summary, t, run) : { text: t('party.over') };

/** Plain cubes are too frequent to get a notice. */
function notice(
  event: RollABallEvent,
  world: PartyWorld,
  t: Translate,
): Omit<Notice, 'id'> | undefined {
  if (event.type === 'gameOver') return verdict(summarizeParty(world, 0), t);
  if (event.type === 'goldenCube') return { text: t('party.golden') };
  if (event.type !== 'cube') return noticeOf(event, world, t);
  if (event.value !== 1)
    return {
      text: t('party.goldenTaken', { player: event.player + 1 }),
      color: SEAT_COLORS[event.player],
    };
}

export const party: GameDefinition<PartyTypes> = {
  id: classic.id,
  api: classic.api,
  rules: { ...rules, carryOver: classic.rules.carryOver },
  input: {
    ...classic.input,
    createControls: (seats) => createControls<PartyTypes>(seats, { ...rules, framingOf }),
  },
  view: {
    shape: 'fluid',
    usesWebgl: true,
    summarize: summarizeParty,
    createRenderer: lazyRenderer<PartyTypes>(() => import('../scene/yards/stage.js')),
    loadHelp: async () => ({ ...help, legend: { ...help.legend, golden, ...createYardLegend() } }),
    components: {
      ...classic.view.components,
      Info,
      Overlay: PartyOverlay,
      FinalScore: FinalStandings,
    },
  },
  text: {
    ...classic.text,
    messages: PARTY_MESSAGES,
    verdict,
    notice,
    goal: (_, t) => t('party.goal'),
    announce: (summary, t) => t('party.news', { round: summary.round, name: yardName(summary, t) }),
  },
  sound: { tune: classic.sound.tune, effects: YARD_SOUNDS },
  scoring: {
    ...classic.scoring,
    entry: (world, run) => classic.scoring.entry(world, run) && { tiebreak: 0, notes: [] },
  },
};
