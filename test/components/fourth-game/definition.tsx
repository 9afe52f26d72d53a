import { createCanvasRenderer } from '../../../src/components/render/canvasRenderer.js';
import { defineGame } from '../../../src/components/define/defineGame.js';
import { Best, Score } from '../../../src/components/parts/stats.js';
import { latestOf } from '../../../src/devices/inputs.js';
import { blip } from '../../../src/devices/sound/synth.js';
import { squareAround } from '../../../src/game/core/geometry.js';
import { DROP_TICKS, rules } from './rules.ts';

const size = () => ({ columns: 12, rows: 8 });
const laneX = (lane) => 4 + 4 * lane;
const drawDrop = (brush, x, y) => brush.disc(x, y, 0.4, 'blue');

function paint({ layer, state }) {
  const y = (7 * (state.tick % DROP_TICKS)) / DROP_TICKS;
  layer.sprite('drop', squareAround({ x: laneX(state.drop), y }, 1), (brush) =>
    drawDrop(brush, 0.5, 0.5),
  );
  layer.sprite('bucket', squareAround({ x: laneX(state.bucket), y: 7 }, 2), (brush) =>
    brush.disc(1, 1, 0.8, 'accent'),
  );
}

export const RAINDROP = defineGame({
  id: 'raindrop',
  rules,
  text: {
    messages: {
      'raindrop.title': 'Raindrop',
      'raindrop.tagline': 'Catch the rain.',
      'raindrop.arena': 'Two lanes and a bucket.',
      'raindrop.goal': 'Catch every drop.',
      'raindrop.keys': '{left} {right} to move',
      'raindrop.touch': 'Swipe to move',
      'raindrop.gamepad': 'Stick to move',
      'raindrop.drop': 'Drop',
      'raindrop.drop.help': 'Stand under it.',
    },
  },
  input: {
    keys: { left: ['ArrowLeft'], right: ['ArrowRight'] },
    createControls: () => ({
      read(inputs) {
        const way =
          latestOf(inputs, ['left', 'right']) ?? inputs.pads[0]?.pressed[0] ?? inputs.swipe;
        return { lane: { left: 0, right: 1 }[way] };
      },
    }),
  },
  view: {
    summarize: ({ score, over }) => ({ score, lives: over ? 0 : 1, ...size() }),
    createRenderer: (canvas) => createCanvasRenderer(canvas, size, () => paint),
    loadHelp: async () => ({
      legend: { drop: { cells: 3, paint: (brush) => drawDrop(brush, 0, 0) } },
    }),
    components: {
      Info: () => (
        <>
          <Score />
          <Best />
        </>
      ),
    },
  },
  sound: {
    tune: { beatsPerMinute: 90, key: 60, chords: '04', melody: '7.9.b... 8.6.4...' },
    effects: { catch: blip(84, 0.1, 'sine') },
  },
});
