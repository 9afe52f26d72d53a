import { DEFAULT_COLUMNS, DEFAULT_ROWS } from '../../../game/arkapong/create.js';
import { classic } from '../../../game/arkapong/classic.js';
import type { World } from '../../../game/arkapong/world.js';
import { createCanvasRenderer } from '../../render/canvasRenderer.js';
import type { GameDefinition } from '../definition.js';
import { api } from './api.js';
import { ARKAPONG_KEYS, createControls } from './controls.js';
import { drawText } from './drawText.js';
import { Info, ScoreNotes } from './Info.js';
import { Layout } from './Layout.js';
import { createLegend } from './legend.js';
import { ARKAPONG_MESSAGES } from './messages.js';
import type { ArkapongTypes } from './model.js';
import { OptionsPanel } from './OptionsPanel.js';
import { createPainter } from './painter.js';
import { ARKAPONG_SOUNDS, ARKAPONG_TUNE } from './sounds.js';
import { DIGIT_KEYS, digitShortcut, optionsOn } from './toggles.js';

export const definition: GameDefinition<ArkapongTypes> = {
  id: 'arkapong',
  rules: { ...classic, carryOver: ({ options }) => ({ options }) },
  input: {
    keys: ARKAPONG_KEYS,
    createControls,
    turnedActions: ['left', 'right'],
    reservedKeys: DIGIT_KEYS,
    shortcut: digitShortcut,
    quitsInPlay: true,
  },
  view: {
    summarize: ({ score, lives, columns, rows, options, wind }) => ({
      score,
      lives,
      columns,
      rows,
      options,
      wind,
    }),
    shape: 'turns',
    createRenderer: (canvas) =>
      createCanvasRenderer<World>(canvas, (world) => world, createPainter),
    drawText,
    legend: createLegend(),
    components: { Layout, Info, MenuControls: OptionsPanel, ScoreNotes },
  },
  text: {
    messages: ARKAPONG_MESSAGES,
    announce: ({ lives }, t) => t('livesLeft', { lives }),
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
