import { readFileSync } from 'node:fs';
import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** `checkRules` reads the same list. */
const INEXACT_MATH = JSON.parse(
  readFileSync(new URL('src/game/core/inexactMath.json', import.meta.url), 'utf8'),
);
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
    files: ['src/**/*.{ts,tsx}', 'server/{src,console}/**/*.{ts,tsx}'],
    rules: {
      'max-lines-per-function': ['error', 100],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': [
        'error',
        { selector: 'ExportAllDeclaration', message: 'Name each export.' },
      ],
    },
  },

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
