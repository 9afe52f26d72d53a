import { dirname, isAbsolute, resolve } from 'node:path';
import { build, type Plugin } from 'vite';

/**
 * Runs each test file as one bundle with the source that it imports. Vitest reaches an import
 * through a getter, which makes a test that plays whole games half again as slow.
 */
export const bundleTests = (files: RegExp): Plugin => ({
  name: 'bundle-tests',
  enforce: 'pre',
  async load(id) {
    if (!files.test(id)) return;
    const { output } = await build({
      configFile: false,
      logLevel: 'error',
      build: {
        ssr: id,
        write: false,
        sourcemap: 'hidden',
        rolldownOptions: {
          output: {
            codeSplitting: false,
            sourcemapPathTransform: (source, map) => resolve(dirname(map), source),
          },
        },
      },
    });
    const [{ code, map, moduleIds }] = output;
    for (const source of moduleIds) if (isAbsolute(source)) this.addWatchFile(source);
    return { code, map };
  },
});
