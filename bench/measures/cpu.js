import { median, report } from '../report.js';

const RUNS = 3;
/** The maze peer waits three seconds before it moves. */
const WARM_UP_MS = 3200;
const RUN_MS = 5000;

/** Main-thread CPU time, in milliseconds a second and a frame. */
async function sample(open, query) {
  const { page, devtools } = await open(query);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.waitForTimeout(WARM_UP_MS);
  const read = async () => ({
    frames: await page.evaluate(() => window.frameTimes.length),
    ...Object.fromEntries(
      (await devtools.send('Performance.getMetrics')).metrics.map((m) => [m.name, m.value]),
    ),
  });
  const before = await read();
  await page.waitForTimeout(RUN_MS);
  const after = await read();
  await page.close();
  const spent = (name) => after[name] - before[name];
  return {
    task: (1000 * spent('TaskDuration')) / spent('Timestamp'),
    scriptPerFrame: (1000 * spent('ScriptDuration')) / spent('frames'),
    framesPerSecond: spent('frames') / spent('Timestamp'),
  };
}

const ARKAPONG = 'ours&game=arkapong';
const COMPARISONS = [
  ['Arkapong, reduced effects, against Phaser', `${ARKAPONG}&reduced=1`, 'phaser', 'task', 1],
  ['Arkapong, full effects, against Phaser', ARKAPONG, 'phaser', 'task', 1.25],
  // No target: it shows what is left when drawing costs nothing.
  ['Arkapong with nothing drawn, against Phaser', `${ARKAPONG}&undrawn=1`, 'phaser', 'task'],
  ['Maze Chase against react-pacman', 'ours&game=maze-chase', 'maze-peer', 'task', 0.4],
  // By the frame, because software WebGL gives the two different frame rates.
  [
    'Roll a Ball’s script against bare three.js',
    'ours&game=roll-a-ball',
    'three',
    'scriptPerFrame',
    1.3,
  ],
];

export async function measure({ open, only }) {
  const comparisons = COMPARISONS.filter(([, ours]) => ours.includes(only ?? ''));
  const samples = new Map(
    comparisons.flatMap(([, ours, peer]) => [
      [ours, []],
      [peer, []],
    ]),
  );
  for (let run = 0; run < RUNS; run++) {
    for (const [query, list] of samples) list.push(await sample(open, query));
  }
  for (const [name, ours, peer, field, limit] of comparisons) {
    const of = (query, key = field) => median(samples.get(query).map((it) => it[key]));
    const unit = field === 'task' ? 'ms/s' : 'ms/frame';
    const rates = `${of(ours, 'framesPerSecond').toFixed(0)} frames/s`;
    const ratio = of(ours) / of(peer);
    const detail = `${of(ours).toPrecision(3)} against ${of(peer).toPrecision(3)} ${unit}, at ${rates}`;
    report(name, `${ratio.toFixed(2)}× (${detail})`, limit && `≤ ${limit}×`, ratio <= limit);
  }
}
