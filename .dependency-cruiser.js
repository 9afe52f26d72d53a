/** The rules for imports in src/ and server/src/. Imports of types count too. */

/** The folders of src/, and then those of src/components/. Each may import only from those before it. */
const LAYERS = ['game', 'devices', 'store', 'online', 'components|features', 'locales', 'widget'];
const COMPONENT_LAYERS = ['ui|render|layout', 'parts', 'screens', 'root|define', 'games', 'arcade'];

/** The files that put games and features together. Nothing else outside src/features names a feature. */
const PRESETS = '^src/components/games/.*preset\\.ts$';

/** A game's folders. The group captures its id. */
const GAME_FOLDER = '^src/(?:game|components/games|features/[^/]+/games)/(?!core/|replay/)([^/]+)/';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

const oneWay = (root, layers) =>
  layers
    .slice(0, -1)
    .map((layer, index) =>
      rule(
        'one-way',
        { path: `^${root}/(${layer})/` },
        { path: `^${root}/(${layers.slice(index + 1).join('|')})/` },
      ),
    );

export default {
  forbidden: [
    rule('no-cycle', {}, { circular: true }),
    rule('unresolved', { path: '^src/' }, { couldNotResolve: true, path: '^\\.(?!.*\\?inline$)' }),
    ...oneWay('src', LAYERS),
    ...oneWay('src/components', COMPONENT_LAYERS),
    rule(
      'the-core-names-no-feature',
      { path: '^src/components/', pathNot: PRESETS },
      { path: '^src/features/' },
    ),
    rule(
      'a-preset-takes-a-feature-by-its-index',
      { path: PRESETS },
      { path: '^src/features/', pathNot: '^src/features/[^/]+/index' },
    ),
    rule(
      'features-meet-by-their-indexes',
      { path: '^src/features/([^/]+)/' },
      { path: '^src/features/', pathNot: ['^src/features/$1/', '^src/features/[^/]+/index'] },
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
    rule(
      'no-screens-in-the-server',
      { path: '^server/' },
      { path: '^src/(components|features|widget)/' },
    ),
    // The element's public types name Arkapong's options, and the rooms' index fetches each game's modes.
    rule(
      'shared-code-imports-no-game',
      {
        path: '^src/.+/',
        pathNot: [GAME_FOLDER, '^src/widget/types', '^src/features/rooms/index'],
      },
      { path: GAME_FOLDER },
    ),
    rule(
      'games-import-no-other-game',
      { path: GAME_FOLDER },
      { path: GAME_FOLDER, pathNot: '^src/(game|components/games|features/[^/]+/games)/$1/' },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
