import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** A folder of web/ imports only from those before it. */
const LAYERS = ['math', 'catalog', 'compiler', 'config', 'sim', 'export', 'views', 'pages'];
/** These also run in a worker and in Node. */
const PURE_LAYERS = ['math', 'catalog', 'compiler', 'config', 'export'];
const BROWSER_ONLY_GLOBALS = Object.keys(globals.browser).filter(
  (name) => !(name in globals['shared-node-browser']) || /^(navigator|\w+Storage)$/.test(name),
);

function layerRules(layer, index) {
  const later = LAYERS.slice(index + 1);
  const patterns = [
    {
      regex: `^(\\.\\./)+(${[...later, 'cli', 'scripts', 'synth', 'wasm', 'tests'].join('|')})(/|$)(?!.*\\?raw$)`,
      message: `Within web/, a folder imports only from those before it: ${LAYERS.join(', ')}.`,
    },
    { regex: '^node:', message: 'Code in web/ runs in the browser.' },
  ];
  const rules = { 'no-restricted-imports': ['error', { patterns }] };
  if (PURE_LAYERS.includes(layer)) {
    patterns.push({ regex: '^(react|d3-selection)', message: `web/${layer} has no DOM.` });
    rules['no-restricted-globals'] = ['error', ...BROWSER_ONLY_GLOBALS];
  }
  return { files: [`web/${layer}/**`], rules };
}

export default defineConfig(
  globalIgnores(['dist', 'build', 'public', 'test-results', 'playwright-report']),
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['tests/**/*.{ts,tsx}'], extends: [tseslint.configs.strict] },
  {
    files: ['{web,cli,wasm,synth}/**/*.{ts,tsx}', 'scripts/**/*.{js,ts}', '*.config.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['{web,cli,wasm,synth,scripts}/**/*.{ts,tsx}', '*.config.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['web/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  LAYERS.map(layerRules),
);
