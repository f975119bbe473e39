import js from '@eslint/js';
import globals from 'globals';

const PAGES = '**/src/main/resources/**/*.js';

// Paths are from the repository's root, where `npm run lint` runs it.
export default [
  { ignores: ['**/target/', '**/*.min.js', 'benchmarks/', 'verification/release/'] },
  {
    files: [PAGES, 'verification/page-scripts/**/*.js'],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'max-len': ['error', 140],
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-new-func': 'error',
      'no-shadow': 'error',
      // The build takes a line that begins with an asterisk for part of a comment.
      'operator-linebreak': ['error', 'after', { overrides: { '?': 'before', ':': 'before' } }],
      'prefer-const': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'Names come from players. Give them to the page as text.',
        })),
      ],
    },
    languageOptions: { globals: globals.browser },
  },
  { files: ['**/_tactus/boot.js'], languageOptions: { ecmaVersion: 5, sourceType: 'script', globals: globals.es2015 } },
  {
    // These hold no part of a page, so that a client without one can use them.
    files: ['**/_tactus/{client,codec,frames,gestures,graph,module,motion,package,replay-file,synth,transport,typed-room}.js'],
    rules: { 'no-restricted-globals': ['error', 'document', 'window', 'location', 'navigator'] },
  },
];
