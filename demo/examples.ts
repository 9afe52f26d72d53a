/** What the page says of each example. */
import type { Example } from './choices.js';
import { server } from './server.js';

interface About {
  readonly guide: string;
  readonly canBeTried: boolean;
  /** Strokes in a box of 120 by 44: the plain ones, and then those in the accent colour. */
  readonly picture: readonly [string, string];
  readonly snippet: string;
}

const SCRIPT = `<script type="module"
  src="/scores/widget/arkapong.js"
></script>`;

export const ABOUT: Record<Example, About> = {
  contest: {
    guide: 'contests',
    canBeTried: !!server,
    picture: [
      'M50 22h30m14 0h12M50 36h22m26 0h8M42 22h.1M42 36h.1',
      'M14 6h14v10a7 7 0 0 1-14 0zM14 9H9q0 8 6 9M28 9h5q0 8-6 9M21 23v9m-6 4h12M42 8h.1M50 8h34m6 0h16',
    ],
    snippet: `${SCRIPT}
<arkapong-game loading="lazy"
  server="/scores" board="cup"
  style="display: block;
    height: 560px"
></arkapong-game>`,
  },
  gallery: {
    guide: 'levels',
    canBeTried: !!server,
    picture: [
      'M4 6h32v32H4zM44 6h32v32H44zM84 6h32v32H84zM11 14h7v16m7-16h4m-4 16h4v-8M91 14h18m-14 7h10m-6 7h2',
      'M54 15h2m8 0h2M51 21h18M55 27h10M60 32h.1',
    ],
    snippet: `${SCRIPT}
<arkapong-gallery
  server="/scores" gallery="7b"
  style="display: block;
    height: 720px"
></arkapong-gallery>`,
  },
  snake: {
    guide: 'own-game',
    canBeTried: true,
    picture: ['M100 12a5 5 0 1 0 .1 0m0 0l3-5', 'M10 34h24V10h22v24h16V17h12'],
    snippet: `const rules = defineRules({
  id: 'snake', version: 1,
  actions, create, step,
});
const snake = defineGame({
  rules, title, help, size, draw,
});
<Game game={snake} />;`,
  },
};
