import { PerspectiveCamera, WebGLRenderer } from 'three';
import { CLASSIC_STAGE } from '../../src/components/games/roll-a-ball/scene/classic.js';
import { aimCamera, buildScene } from '../../src/components/games/roll-a-ball/scene/scene.js';
import { YARD_STAGE } from '../../src/components/games/roll-a-ball/scene/yards/stage.js';
import { COLOR_NAMES } from '../../src/devices/palette.js';
import { rehearse, SCRIPTS } from './scripts.js';

/** Roll a Ball's own scene and motion, in a bare loop: no rules, store, React or input. */
export function start(stage, { game = 'roll-a-ball' }) {
  const shown = game === 'roll-a-ball' ? CLASSIC_STAGE : YARD_STAGE;
  const states = [];
  rehearse(SCRIPTS[game], 900, (state) => states.push(state));
  const palette = {
    ...Object.fromEntries(COLOR_NAMES.map((hue) => [hue, '#6f86ff'])),
    font: 'sans-serif',
  };
  const { scene, parts } = buildScene(shown, palette, states[0]);
  const camera = new PerspectiveCamera();
  aimCamera(camera, 640 / 440, shown.framingOf(states[0]));
  const renderer = new WebGLRenderer({ antialias: true, alpha: true });
  renderer.setSize(640, 440);
  stage.append(renderer.domElement);

  renderer.setAnimationLoop((time) => {
    const state = states[Math.floor(time * 0.06) % states.length];
    for (const animate of parts) {
      animate({
        state,
        previous: state,
        blend: 1,
        events: [],
        now: time / 1000,
        reducedMotion: false,
      });
    }
    renderer.render(scene, camera);
  });
}
