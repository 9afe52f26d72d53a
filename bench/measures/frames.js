import { report } from '../report.js';

const SECONDS = 60;
const FRAME_MS = 1000 / 60;

async function droppedPercent(open, query) {
  const { page, devtools } = await open(`${query}&seconds=${SECONDS + 10}`);
  await page.waitForTimeout(2000);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const first = await page.evaluate(() => window.frameTimes.length);
  await page.waitForTimeout(SECONDS * 1000);
  const times = await page.evaluate((first) => window.frameTimes.slice(first), first);
  await page.close();
  return Math.max(0, 100 * (1 - (times.length - 1) / ((times.at(-1) - times[0]) / FRAME_MS)));
}

export async function measure({ open }) {
  const bare = await droppedPercent(open, 'bare');
  for (const game of ['arkapong', 'arkapong-as-played', 'maze-chase']) {
    const ours = await droppedPercent(open, `ours&game=${game}`);
    const result = `${ours.toFixed(1)}% (bare loop ${bare.toFixed(1)}%)`;
    report(
      `Frames dropped, CPU slowed 4×: ${game}`,
      result,
      '< 1%, or ≤ bare',
      ours < 1 || ours <= bare,
    );
  }
}
