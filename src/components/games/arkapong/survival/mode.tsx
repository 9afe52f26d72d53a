import type { ReactNode } from 'react';
import { jingle } from '../../../../devices/sound/synth.js';
import { OPTION_NAMES } from '../../../../game/arkapong/options.js';
import { survival as rules } from '../../../../game/arkapong/survival/index.js';
import { WAVE_TICKS, type SurvivalWorld } from '../../../../game/arkapong/survival/waves.js';
import { withLimits } from '../../../../game/core/limits.js';
import { useSummary } from '../../../../store/hooks/context.js';
import { useTranslate } from '../../../../store/hooks/useTranslate.js';
import type { Row } from '../../../../store/shell/state.js';
import type { GameDefinition } from '../../../definition.js';
import { Best, Lives, Score, Stat } from '../../../parts/stats.js';
import type { TextGrid } from '../../../render/textGrid.js';
import { DefaultLayout } from '../../../screens/DefaultLayout.js';
import { classic } from '../classic.js';
import { climbingSound } from '../climbingSound.js';
import { createControls } from '../controls.js';
import { drawMultiplier, writeMultiplier } from '../drawFigure.js';
import { drawText } from '../drawText.js';
import { ActiveOptions } from '../Info.js';
import { summarize, type ArkapongSummary, type ArkapongTypes } from '../model.js';
import { rendererWith } from '../painter.js';
import { OPTION_SYMBOLS } from '../symbols.js';
import { SURVIVAL_MESSAGES } from './messages.js';

interface SurvivalSummary extends ArkapongSummary {
  readonly wave: number;
}

function Info(): ReactNode {
  return (
    <>
      <Score />
      <Best />
      <ActiveOptions />
      <Stat name="survival.wave">{useSummary((summary: SurvivalSummary) => summary.wave)}</Stat>
      <Lives />
    </>
  );
}

/** A row's tiebreak is the ticks that its game lasted. */
function ScoreNotes({ row }: { row: Row }): ReactNode {
  const wave = 1 + Math.floor(row.tiebreak / WAVE_TICKS);
  return <span className="akp-notes">{useTranslate()('survival.waveNumber', { wave })}</span>;
}

function drawSurvivalText(world: SurvivalWorld, grid: TextGrid): void {
  writeMultiplier(world, grid);
  drawText(world, grid);
}

export const survival: GameDefinition<ArkapongTypes<SurvivalWorld, SurvivalSummary>> = {
  id: classic.id,
  api: classic.api,
  rules: withLimits(rules),
  input: { ...classic.input, createControls, shortcuts: undefined },
  view: {
    ...classic.view,
    summarize: (world) => ({ ...summarize(world, OPTION_NAMES), wave: world.wave }),
    createRenderer: rendererWith<SurvivalWorld>({
      under: ({ layer, state }) => drawMultiplier(layer, state),
      onEvent({ effects, state }, event) {
        if (event.type === 'wave') for (const ball of state.balls) effects.ring(ball, 'yellow', 5);
        if (event.type === 'ace') effects.burst(event, 'yellow', 30, 8);
      },
    }),
    loadTextPainter: async () => ({ drawText: drawSurvivalText }),
    components: { Layout: DefaultLayout, Info, ScoreNotes },
  },
  text: {
    messages: SURVIVAL_MESSAGES,
    goal: (_, t) => t('survival.goal'),
    announce: classic.text.announce,
    controlsMessage: ({ device }) => (device === 'keys' ? 'survival.keys' : undefined),
    notice(event, _, t) {
      if (event.type === 'ace') return { text: t('survival.ace'), color: 'yellow' };
      if (event.type !== 'wave') return;
      const { wave, option } = event;
      const text = option
        ? t('survival.newOption', { wave, option: t(`arkapong.${option}`) })
        : t('survival.faster', { wave });
      return { text, color: option ? OPTION_SYMBOLS[option].color : 'text', isUrgent: true };
    },
    figures: ({ wave }, countOf) => ({
      'survival.wave': wave,
      'arkapong.blocks': countOf('blockHit'),
    }),
  },
  sound: {
    tune: {
      beatsPerMinute: 138,
      key: 60,
      chords: '55345542',
      melody: '5.5.7.9. c.9.7.5. a.a.7.a. b.8.b.d. c.c.9.c. e.c.9.7. 8.b.d.b. 9...6.9.',
    },
    effects: {
      ...classic.sound.effects,
      wave: jingle([60, 67, 72, 79], 0.08, 'sawtooth'),
      ace: jingle([79, 84, 88, 91], 0.07, 'square'),
    },
    effectOf: (type, { multiplier }) =>
      type === 'blockHit' ? climbingSound(multiplier) : undefined,
  },
  scoring: { entry: ({ tick }) => ({ tiebreak: tick, notes: [] }), board: 'score' },
};
