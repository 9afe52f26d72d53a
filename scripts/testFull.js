/** All that `npm test` leaves out. */
import { installPrograms } from './programs.js';
import {
  buildServer,
  installChromium,
  installCjkFont,
  MAIN_CASES,
  run,
  runTogether,
} from './setup.js';

buildServer();
installChromium();
installPrograms();
installCjkFont();
run('npm run build && npm run build:demo');
// The services' tests mostly wait, and the stories use one core, so they share the browser cases' time.
await runTogether(
  `npx playwright test --grep-invert "${MAIN_CASES}"`,
  'npx vitest run --project "full-*" --project stories',
);
await runTogether('npm run build:storybook', 'npm run test:installs');
