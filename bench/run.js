/** `npm run bench` takes every measure; `npm run bench -- cpu maze-chase` one, for one game. */
import { buildServer, installChromium, installPackages, run } from '../scripts/setup.js';
import { printHeading } from './report.js';

const MEASURES = [
  'load',
  'cpu',
  'idle',
  'frames',
  'heap',
  'engine',
  'verifying',
  'sameness',
  'replay',
  'readers',
  'levels',
  'balance',
  'modes',
  'yards',
  'fairness',
  'checks',
  'server',
  'contest',
  'lag',
  'rooms',
];
const [chosen, only] = process.argv.slice(2);
if (chosen && !MEASURES.includes(chosen)) {
  throw new Error(`The measure must be one of ${MEASURES.join(', ')}, but is "${chosen}".`);
}

buildServer();
installPackages('bench');
installChromium();
run('npx vite build --logLevel error');
run('npx vite build --config vite.widget.config.ts --logLevel error');

// Only now, with everything installed, can the rest be imported.
const harness = await (await import('./harness.js')).startHarness();
try {
  printHeading();
  for (const name of chosen ? [chosen] : MEASURES) {
    await (await import(`./measures/${name}.js`)).measure({ ...harness, only });
  }
} finally {
  await harness.close();
}
