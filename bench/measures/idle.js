import { report } from '../report.js';

/** Counts the commits after which the game's markup is just as it was. */
const needlessCommits = (page) =>
  page.evaluate(async () => {
    const root = document.querySelector('[data-game]');
    let [markup, count] = [root.outerHTML, 0];
    window.onCommit = () => {
      count += root.outerHTML === markup;
      markup = root.outerHTML;
    };
    await new Promise((resolve) => setTimeout(resolve, 4000));
    return count;
  });

async function framesInASecond(page) {
  await page.waitForTimeout(500);
  const before = await page.evaluate(() => window.frameTimes.length);
  await page.waitForTimeout(1000);
  return (await page.evaluate(() => window.frameTimes.length)) - before;
}

/** How many frames after a real key press the first one is that draws the paddle elsewhere. */
async function keyLatency(page, key) {
  await page.evaluate(() => {
    const { shell } = window.scene;
    const shownY = ({ state, previous, blend }) =>
      previous.paddles.right.y + (state.paddles.right.y - previous.paddles.right.y) * blend;
    window.latency = new Promise((resolve) => {
      const onKey = () => {
        const [frames, y] = [window.frameTimes.length, shownY(shell.frames.getState())];
        shell.frames.subscribe(
          (frame) => shownY(frame) !== y && resolve(window.frameTimes.length - frames),
        );
      };
      addEventListener('keydown', onKey, { capture: true, once: true });
    });
  });
  await page.keyboard.press(key);
  const frames = await page.evaluate(() => window.latency);
  await page.waitForTimeout(110);
  return frames;
}

/** The main thread's share while the autopilot plays, and once it has come to rest. */
async function measureRest(open) {
  const { page, devtools } = await open('ours&game=arkapong&attract=1&live=1');
  await devtools.send('Performance.enable');
  const busySeconds = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'TaskDuration',
    ).value;
  async function share() {
    const before = await busySeconds();
    await page.waitForTimeout(5000);
    return ((await busySeconds()) - before) / 5;
  }
  await page.waitForTimeout(2000);
  const playing = await share();
  await page.waitForTimeout(25_000);
  const resting = await share();
  await page.close();
  const percent = (part) => `${(100 * part).toFixed(1)}%`;
  report(
    'The autopilot’s main thread, at rest',
    `${percent(resting)} (${percent(playing)} in play)`,
    '0%',
    resting < 0.001,
  );
}

export async function measure({ open }) {
  await measureRest(open);
  let [commits, frames] = [0, 0];
  for (const game of ['arkapong', 'maze-chase', 'roll-a-ball']) {
    const { page } = await open(`ours&game=${game}`);
    await page.waitForTimeout(1500);
    commits += await needlessCommits(page);
    await page.keyboard.press('p');
    frames += await framesInASecond(page);
    await page.keyboard.press('p');
    await page.evaluate(() => (document.body.style.paddingTop = '300vh'));
    frames += await framesInASecond(page);
    await page.close();
  }
  report('React commits that change nothing shown', commits, 0, commits === 0);
  report('Frame callbacks when paused or off screen', frames, 0, frames === 0);

  const { page } = await open('ours&game=arkapong&live=1');
  await page.waitForTimeout(1000);
  let worst = 0;
  for (let press = 0; press < 20; press++) {
    worst = Math.max(worst, await keyLatency(page, press % 2 ? 'ArrowUp' : 'ArrowDown'));
  }
  await page.close();
  report('Frames from a key to its first showing, worst of 20', worst, '≤ 2', worst <= 2);
}
