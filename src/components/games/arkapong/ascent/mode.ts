import { blip, jingle } from '../../../../devices/sound/synth.js';
import { ascent as rules } from '../../../../game/arkapong/ascent/index.js';
import { PERKS } from '../../../../game/arkapong/ascent/perks/index.js';
import { withLimits } from '../../../../game/core/limits.js';
import { defineGame } from '../../../define/defineGame.js';
import type { Illustration } from '../../../render/illustration.js';
import { createCampaignLegend } from '../campaign/legend.js';
import { campaign } from '../campaign/mode.js';
import { help } from '../help.js';
import { rendererWith } from '../painter.js';
import { createControls } from './controls.js';
import { ASCENT_MESSAGES, PERK_MESSAGES } from './messages.js';
import { summarizeAscent, type AscentTypes } from './model.js';
import { ASCENT_PAINTER, drawText } from './painter.js';
import { Info, Overlay, RunCard, ScoreNotes } from './screens.js';

const PERK_PREFIX = 'perk.';
/** The campaign's things that no floor has. */
const ABSENT = ['portal', 'windBlock', 'life'];

const perkLegend = (): Record<string, Illustration> =>
  Object.fromEntries(
    PERKS.map(({ name, icon, color }) => [
      PERK_PREFIX + name,
      { cells: 4.5, paint: (brush) => brush.icon(icon, 0, 0, 2.2, color) },
    ]),
  );

export const ascent = defineGame<AscentTypes>({
  id: campaign.id,
  api: campaign.api,
  rules: withLimits(rules),
  input: { ...campaign.input, createControls, shortcuts: undefined },
  view: {
    shape: campaign.view.shape,
    pace: campaign.view.pace,
    summarize: summarizeAscent,
    isGoodPicture: ({ clearTicks }) => clearTicks === null,
    createRenderer: rendererWith(ASCENT_PAINTER),
    loadTextPainter: async () => ({ drawText }),
    loadHelp: async () => ({
      messages: help.messages,
      legend: { ...perkLegend(), ...createCampaignLegend() },
      // Of the perks, only the player's own.
      isInLegend: (name, { perks }) =>
        name.startsWith(PERK_PREFIX)
          ? perks.includes(name.slice(PERK_PREFIX.length))
          : !ABSENT.includes(name),
    }),
    components: { Info, Overlay, ScoreNotes, FinalScore: RunCard },
  },
  text: {
    messages: { ...campaign.text.messages, ...ASCENT_MESSAGES, ...PERK_MESSAGES },
    goal: (_, t) => t('ascent.goal'),
    savedLevel: (floor, t) => t('ascent.floorOf', { floor }),
    announce({ level, lives, offer, pointed }, t) {
      const name = offer[pointed] && `arkapong.perk.${offer[pointed]}`;
      return name
        ? `${t('ascent.choose')}. ${t(name)}. ${t(`${name}.help`)}`
        : `${t('ascent.floorOf', { floor: level })}. ${t('livesLeft', { lives })}`;
    },
    verdict: ({ won }, t) =>
      won ? { text: t('ascent.victory'), color: 'accent', isWin: true } : { text: t('gameOver') },
    notice: campaign.text.notice,
    figures: ({ floor, breaks }) => ({ 'ascent.floor': floor, 'campaign.bricks': breaks }),
    controlsMessage: ({ device }) => `campaign.${device}`,
  },
  sound: {
    tune: {
      beatsPerMinute: 126,
      key: 60,
      chords: '01234534',
      melody: '7.9.b.e. 8.a.c.f. 9.b.d.g. a.c.e.h. b.d.f.d. c.e.g.e. h.g.e.c. f...b...',
    },
    effects: {
      ...campaign.sound.effects,
      coin: jingle([95, 100], 0.04, 'square'),
      perk: blip(84, 0.08, 'sawtooth', 9),
      offer: jingle([79, 84, 88], 0.09, 'sine'),
      perkTaken: jingle([72, 79, 84, 91], 0.06, 'square'),
    },
    effectOf: campaign.sound.effectOf,
  },
  scoring: { entry: ({ floor }) => ({ tiebreak: floor, notes: [] }), board: 'score' },
});
