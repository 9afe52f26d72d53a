/** The quick run. `testFull.js` has the rest. */
import { buildServer, installChromium, MAIN_CASES, run, runTogether } from './setup.js';

buildServer();
installChromium();
run('npx vitest run --project api --project rules --project server');
// Each of these uses one core.
await runTogether('npx vitest run --project components', 'npm run build && npm run build:demo');
run(`npx playwright test --grep "${MAIN_CASES}"`);
