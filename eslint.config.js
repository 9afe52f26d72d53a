import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const games = readdirSync(new URL('src/game', import.meta.url)).filter((name) => name !== 'core');

/** What each layer may not import: imports run widget → components → store → devices → game. */
const ABOVE = {
  game: ['devices', 'store', 'components', 'widget', 'react', 'react-dom', 'zustand', 'three'],
  devices: ['store', 'components', 'widget', 'react', 'react-dom'],
  store: ['components', 'widget'],
  components: ['widget'],
};

const importing = (names, message) =>
  names.length > 0 ? [{ regex: `(^|/)(${names.join('|')})($|/)`, message }] : [];

const boundary = (files, layer, ...ownGames) => ({
  files: [files],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          ...importing(ABOVE[layer], `src/${layer} may not import from a layer above it.`),
          ...importing(
            games.filter((game) => !ownGames.includes(game)),
            'Only a game’s own folders may import it. Hand it to shared code as a value.',
          ),
        ],
      },
    ],
  },
});

const INEXACT_MATH = `random sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh
  hypot pow exp expm1 log log2 log10 log1p cbrt`.split(/\s+/);
const SAME_EVERYWHERE = 'The rules must give the same bits in every engine.';

export default tseslint.config(
  { ignores: ['**/dist', '**/build', '**/.next'] },
  { files: ['**/*.jsx'] },
  js.configs.recommended,
  tseslint.configs.strict,
  jsxA11y.flatConfigs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      // A game takes its own keys, and a region that scrolls must be in the keyboard's reach.
      'jsx-a11y/no-noninteractive-tabindex': ['error', { roles: ['application', 'region'] }],
      // The games' own autoFocus prop is not the DOM's.
      'jsx-a11y/no-autofocus': ['error', { ignoreNonDOM: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': [
        'error',
        { selector: 'ExportAllDeclaration', message: 'Name each export.' },
      ],
    },
  },
  ...Object.keys(ABOVE).map((layer) => boundary(`src/${layer}/**/*.{ts,tsx}`, layer)),
  ...games.flatMap((game) =>
    ['game', 'components'].map((layer) =>
      boundary(`src/${layer}/${game}/**/*.{ts,tsx}`, layer, game),
    ),
  ),
  // The arcade's list is where the games are handed over.
  boundary('src/components/arcade/games.ts', 'components', ...games),
  {
    files: ['src/game/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...new Set(['Date', 'Intl', ...Object.keys(globals.browser), ...Object.keys(globals.node)]),
      ],
      'no-restricted-properties': [
        'error',
        ...INEXACT_MATH.map((property) => ({ object: 'Math', property, message: SAME_EVERYWHERE })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*/]', message: SAME_EVERYWHERE },
      ],
    },
  },
);
