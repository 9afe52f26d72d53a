import { resolve } from 'node:path';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { NOTICES } from './scripts/licences.ts';

/** What the library's and the widget's builds share. */
export const sharedBuild = {
  target: 'es2022',
  cssTarget: ['chrome123', 'firefox128', 'safari18'],
  sourcemap: true,
  license: NOTICES,
} satisfies UserConfig['build'];

const PARTS_ONLY = '\0define-game-from-parts';

/**
 * Our games always give `defineGame` their parts, which a bundler cannot know. This links them to that
 * branch of it, and spares their first load the 2 kB that check and expand a site's fields.
 */
export const ownGamesGiveParts: Plugin = {
  name: 'own-games-give-parts',
  enforce: 'pre',
  resolveId: (id, importer) =>
    id.endsWith('/defineGame.js') && importer?.includes('src/components/games/')
      ? PARTS_ONLY
      : undefined,
  load(id) {
    const parts = JSON.stringify(resolve('src/components/define/parts.ts'));
    return id === PARTS_ONLY ? `export { withDefaults as defineGame } from ${parts};` : undefined;
  },
};

/** Each script or stylesheet that the package exports from `dist/` has its source in `src/`. */
const entries = Object.values(manifest.exports).flatMap((target) => {
  const path = typeof target === 'string' ? target : target.default;
  const [, name, extension] = /^\.\/dist\/((?:locales\/)?[\w-]+)\.(js|css)$/.exec(path) ?? [];
  return name ? [[name, `src/${name}.${extension === 'js' ? 'ts' : 'css'}`]] : [];
});

/**
 * Each chunk takes the modules that match, and those that they import and no earlier chunk has. Left
 * alone, a game's first load falls into many small files in a site's build, which compress badly.
 */
const CHUNKS = {
  rules:
    /src\/game\/(core\/(check|engine|geometry|limits|random|rules|template)\.ts|replay\/(recording|encode|seal))/,
  shell:
    /src\/(components\/(root\/Game\.|define\/(parts|limitProps)|render\/canvasRenderer)|devices\/sound\/synth)/,
  features: /src\/components\/games\/preset/,
  'level-text': /src\/game\/core\/text/,
  'ball-rules': /src\/game\/roll-a-ball\/(classic|daily)/,
  'ball-game': /src\/components\/games\/roll-a-ball\/definition/,
  'ball-scene': /src\/components\/games\/roll-a-ball\/scene\/classic/,
  'maze-rules': /src\/game\/maze-chase\/index/,
  'maze-art': /src\/components\/games\/maze-chase\/draw(Characters|Maze)/,
};

/** The library: an entry for each game, and chunks for what they share. */
export default defineConfig({
  plugins: [ownGamesGiveParts],
  build: {
    ...sharedBuild,
    minify: false,
    cssMinify: true,
    cssCodeSplit: true,
    lib: { entry: Object.fromEntries(entries), formats: ['es'] },
    rolldownOptions: {
      // @scure/base is bundled: it is ES modules only, which a site's Jest would not transform. So are
      // Colyseus' client and uqr, which only a site with a server runs, and no other should install.
      external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).map(
        (name) => new RegExp(`^${name}($|/)`),
      ),
      output: {
        codeSplitting: { groups: Object.entries(CHUNKS).map(([name, test]) => ({ name, test })) },
      },
      // 'use client' is needed at the top of each entry only, and a test sees that it stays there.
      checks: { moduleLevelDirective: false },
    },
  },
});
