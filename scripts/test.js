/** The quick run. `testFull.js` has the rest. */
import { buildServer, installChromium, MAIN_CASES, run } from './setup.js';

buildServer();
installChromium();
run('npx vitest run --project api --project rules --project server --project components');
run('npm run build && npm run build:demo');
run(`npx playwright test --grep "${MAIN_CASES}"`);
