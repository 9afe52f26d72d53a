import { report } from '../report.js';

const SECONDS = 30;
const PHONE = { viewport: { width: 390, height: 750 }, deviceScaleFactor: 3 };
const FRAME_MS = 1000 / 60;

async function droppedPercent(open, query, screen) {
  const { page, devtools } = await open(`${query}&seconds=${SECONDS + 10}`, screen);
  await page.waitForTimeout(2000);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const first = await page.evaluate(() => window.frameTimes.length);
  await page.waitForTimeout(SECONDS * 1000);
  const times = await page.evaluate((first) => window.frameTimes.slice(first), first);
  await page.close();
  return Math.max(0, 100 * (1 - (times.length - 1) / ((times.at(-1) - times[0]) / FRAME_MS)));
}

const CASES = [
  ['Arkapong with ten balls', 'game=arkapong'],
  ['Arkapong as played', 'game=arkapong-as-played'],
  ['A level of 32 by 32', 'game=largest-level'],
  ['Ascent with seven perks', 'game=ascent'],
  ['Rush', 'game=rush'],
  ['Hunt', 'game=hunt'],
  ['Maze Chase', 'game=maze-chase'],
  ['Arkapong as played, on a phone’s screen', 'game=arkapong-as-played&fill=1', PHONE],
  ['Maze Chase, on a phone’s screen', 'game=maze-chase&fill=1', PHONE],
];

export async function measure({ open, only = '' }) {
  const bare = await droppedPercent(open, 'bare');
  for (const [name, query, screen] of CASES.filter(([, query]) => query.match(only))) {
    const ours = await droppedPercent(open, `ours&${query}`, screen);
    const result = `${ours.toFixed(1)}% (bare loop ${bare.toFixed(1)}%)`;
    report(`Frames dropped, CPU slowed 4×: ${name}`, result, '< 1%', ours < 1);
  }
}
