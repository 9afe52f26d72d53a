/** Loaded into a server under test, so that the test can set its clock. */
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const realNow = Date.now;
  let offset = Number(process.env.CLOCK_OFFSET ?? 0);
  Date.now = () => realNow() + offset;
  process.on('message', (message) => {
    ({ offset } = message);
    process.send('set');
  });
  // Nothing is left behind by a test run that is killed.
  process.on('disconnect', () => process.exit());
}
