/** How the time and memory of each reader grow with its input. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GCProfiler, getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { projectRoot } from '../../scripts/setup.js';
import { median, report } from '../report.js';

const RUNS = 5;
const LEAST_RUN_MS = 100;
/** For ten times the input. Linear growth gives 10, and quadratic growth 100. */
const MOST_GROWTH = 15;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

/** As one bundle, since the package exports few of the readers, and Vite's runner would slow them. */
async function importReaders() {
  const outDir = join(projectRoot, 'build/bench-readers');
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: join(projectRoot, 'bench/readerCases.js'), outDir },
  });
  return (await import(pathToFileURL(join(outDir, 'readerCases.js')))).READERS;
}

/** The CPU time of one call, in milliseconds. */
function timeOf(work, calls) {
  collect();
  const start = process.cpuUsage();
  for (let call = 0; call < calls; call++) work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / calls;
}

/** How many calls make a run long enough to time. Finding out also warms the code up. */
function callsFor(work) {
  let calls = 1;
  while (calls * timeOf(work, calls) < LEAST_RUN_MS) calls *= 2;
  return calls;
}

/** All that one call allocates on the heap, kept or not, and the most that it holds in buffers, in bytes. */
function memoryOf(work) {
  collect();
  collect();
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics();
  work();
  const after = getHeapStatistics();
  let [heap, external] = [after.used_heap_size, after.external_memory];
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    heap += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
    external = Math.max(external, beforeGC.heapStatistics.externalMemory);
  }
  return heap - before.used_heap_size + Math.max(0, external - before.external_memory);
}

/** The medians of interleaved runs, for each piece of work. */
function costsOf(works) {
  const calls = works.map(callsFor);
  const runs = Array.from({ length: RUNS }, () =>
    works.map((work, index) => ({ ms: timeOf(work, calls[index]), bytes: memoryOf(work) })),
  );
  return works.map((_, index) => ({
    ms: median(runs.map((run) => run[index].ms)),
    bytes: median(runs.map((run) => run[index].bytes)),
  }));
}

const rounded = (value) =>
  Number(value.toPrecision(2)).toLocaleString('en', { maximumFractionDigits: 5 });

export async function measure() {
  for (const [reader, { read, shapes }] of Object.entries(await importReaders())) {
    for (const [shape, inputOf] of Object.entries(shapes)) {
      const [usual, large] = costsOf([1, 10].map(inputOf).map((input) => () => read(input)));
      const [time, memory] = [large.ms / usual.ms, large.bytes / usual.bytes];
      report(
        `${reader}: ${shape}`,
        `${rounded(usual.ms)} ms and ${rounded(usual.bytes / 1000)} kB; ` +
          `at ten times the size, ${time.toFixed(1)}× and ${memory.toFixed(1)}×`,
        `≤ ${MOST_GROWTH}×`,
        Math.max(time, memory) <= MOST_GROWTH,
      );
    }
  }
}
