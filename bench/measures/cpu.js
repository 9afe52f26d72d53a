import { median, report } from '../report.js';

const RUNS = 3;
/** The maze peer waits three seconds before it moves. */
const WARM_UP_MS = 3200;
const RUN_MS = 5000;

/** CPU time in milliseconds: the main thread's and the whole browser's a second, and script's a frame. */
async function sample({ open, browserSeconds }, query) {
  const { page, devtools } = await open(query);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.waitForTimeout(WARM_UP_MS);
  const read = async () => ({
    frames: await page.evaluate(() => window.frameTimes.length),
    browser: await browserSeconds(),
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
    'main thread': (1000 * spent('TaskDuration')) / spent('Timestamp'),
    'whole browser': (1000 * spent('browser')) / spent('Timestamp'),
    'script a frame': (1000 * spent('ScriptDuration')) / spent('frames'),
    framesPerSecond: spent('frames') / spent('Timestamp'),
  };
}

const AS_PLAYED = 'game=arkapong-as-played';
const TEN_BALLS = 'game=arkapong';

/** A name, our scene, its peer, and the most that each ratio may be. Null sets no target. */
const COMPARISONS = [
  [
    'Arkapong as played, against the same game on Phaser',
    `ours&${AS_PLAYED}`,
    `phaser-game&${AS_PLAYED}`,
    { 'main thread': 0.85, 'whole browser': 1 },
  ],
  [
    'The same with ten balls',
    `ours&${TEN_BALLS}`,
    `phaser-game&${TEN_BALLS}`,
    { 'main thread': 0.85, 'whole browser': 1 },
  ],
  [
    'Arkapong as played, against a plain Phaser scene',
    `ours&${AS_PLAYED}`,
    'phaser',
    { 'main thread': 1.15, 'whole browser': null },
  ],
  [
    'Arkapong with nothing drawn, against an empty loop',
    `ours&${AS_PLAYED}&undrawn=1`,
    'bare&undrawn=1',
    { 'main thread': null },
  ],
  [
    'The busiest level of the campaign, against classic Arkapong with ten balls',
    'ours&game=arkapong-campaign',
    `ours&${TEN_BALLS}`,
    { 'main thread': 1.25, 'whole browser': null },
  ],
  [
    'Maze Chase against react-pacman',
    'ours&game=maze-chase',
    'maze-peer',
    { 'main thread': 0.33, 'whole browser': null },
  ],
  // By the frame, because software WebGL gives the two different frame rates.
  [
    'Roll a Ball against bare three.js',
    'ours&game=roll-a-ball',
    'three',
    { 'script a frame': 1.3 },
  ],
  [
    'A party in the last yard, against bare three.js',
    'ours&game=roll-a-ball-yard',
    'three&game=roll-a-ball-yard',
    { 'script a frame': 1.3 },
  ],
];

export async function measure(harness) {
  const comparisons = COMPARISONS.filter(([, ours]) => ours.match(harness.only ?? ''));
  const samples = new Map(
    comparisons.flatMap(([, ours, peer]) => [
      [ours, []],
      [peer, []],
    ]),
  );
  for (let run = 0; run < RUNS; run++) {
    for (const [query, list] of samples) list.push(await sample(harness, query));
  }
  const of = (query, field) => median(samples.get(query).map((it) => it[field]));
  for (const [name, ours, peer, limits] of comparisons) {
    for (const [field, limit] of Object.entries(limits)) {
      const ratio = of(ours, field) / of(peer, field);
      const rates = [ours, peer]
        .map((query) => of(query, 'framesPerSecond').toFixed(0))
        .join(' and ');
      const detail = `${of(ours, field).toPrecision(3)} against ${of(peer, field).toPrecision(3)} ms, at ${rates} frames/s`;
      report(
        `${name}: ${field}`,
        `${ratio.toFixed(2)}× (${detail})`,
        limit ? `≤ ${limit}×` : undefined,
        ratio <= limit,
      );
    }
  }
}
