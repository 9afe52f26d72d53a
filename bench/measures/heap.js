import { report } from '../report.js';

const TICKS_PER_FRAME = 30;

/** Plays on quickly, drawing a frame for each half second. */
const play = (page, minutes) =>
  page.evaluate(
    async ([frames, ticks]) => {
      for (let frame = 0; frame < frames; frame++) {
        window.scene.shell.advance(ticks, 1);
        if (frame % 10 === 0) await new Promise(requestAnimationFrame);
      }
    },
    [(minutes * 3600) / TICKS_PER_FRAME, TICKS_PER_FRAME],
  );

const remount = (page, times) =>
  page.evaluate(async (times) => {
    for (let count = 0; count < times; count++) {
      window.scene.remount();
      while (window.scene.shell.frames.getState().state.tick === 0) {
        await new Promise(requestAnimationFrame);
      }
    }
  }, times);

export async function measure({ open, only }) {
  for (const game of only ? [only] : ['arkapong', 'maze-chase', 'roll-a-ball']) {
    const { page, devtools } = await open(`ours&game=${game}&seconds=800`);
    async function growth(warmUp, work) {
      const megabytes = async () => {
        await page.evaluate(() => (window.frameTimes.length = 0));
        await devtools.send('HeapProfiler.collectGarbage');
        return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
      };
      await warmUp();
      const before = await megabytes();
      await work();
      return (await megabytes()) - before;
    }
    const inPlay = await growth(
      () => play(page, 1),
      () => play(page, 10),
    );
    const inRemounts = await growth(
      () => remount(page, 10),
      () => remount(page, 100),
    );
    // A leak would go on; the compiling of hot code tails off.
    const inMoreRemounts = await growth(
      () => {},
      () => remount(page, 100),
    );
    await page.close();
    const result = `${inPlay.toFixed(2)} and ${inRemounts.toFixed(2)} MB (${inMoreRemounts.toFixed(2)} in the next 100)`;
    report(
      `Heap growth in 10 minutes and in 100 remounts: ${game}`,
      result,
      '< 1 MB',
      Math.max(inPlay, inRemounts) < 1,
    );
  }
}
