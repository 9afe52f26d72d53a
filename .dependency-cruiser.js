/** The rules for imports in src/ and server/src/. Imports of types count too. */

/** Each layer, and what it may not import. Imports run from the last toward the first. */
const LAYERS = {
  game: ['devices', 'store', 'online', 'components', 'locales', 'widget'],
  devices: ['store', 'online', 'components', 'locales', 'widget'],
  store: ['online', 'components', 'locales', 'widget'],
  online: ['components', 'locales', 'widget'],
  components: ['locales', 'widget'],
  locales: ['widget'],
};

/** A game's two folders. The group captures its id. */
const GAME_FOLDER = '^src/(?:game|components/games)/(?!core/|replay/)([^/]+)/';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    rule('no-cycle', {}, { circular: true }),
    rule('unresolved', { path: '^src/' }, { couldNotResolve: true, path: '^\\.(?!.*\\?inline$)' }),
    ...Object.entries(LAYERS).map(([layer, above]) =>
      rule('one-way', { path: `^src/${layer}/` }, { path: `^src/(${above.join('|')})/` }),
    ),
    rule(
      'pure-rules',
      { path: '^src/game/' },
      { pathNot: ['^src/game/', 'node_modules/(fflate|pako|@scure/base)/'] },
    ),
    rule(
      'no-react-in-devices',
      { path: '^src/devices/' },
      { path: 'node_modules/(@types/)?react' },
    ),
    rule('no-server-in-the-library', { path: '^src/' }, { path: '^server/' }),
    rule('no-screens-in-the-server', { path: '^server/' }, { path: '^src/(components|widget)/' }),
    // The element's public types name Arkapong's options.
    rule(
      'shared-code-imports-no-game',
      { path: '^src/.+/', pathNot: [GAME_FOLDER, '^src/widget/types'] },
      { path: GAME_FOLDER },
    ),
    rule(
      'games-import-no-other-game',
      { path: GAME_FOLDER },
      { path: GAME_FOLDER, pathNot: '^src/(game|components/games)/$1/' },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
