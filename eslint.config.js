import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const toolkit = {
  group: ['@actions/core', '@actions/github'],
  message: 'Only the Actions and github/ talk to the runner and to GitHub.',
};
const inputOutput = {
  regex: '^(node:)?(fs|http|https|net|child_process|os|process)(/|$)|^@actions/|/(input|scan|github|output)/',
  message: 'This layer does no I/O: take values in and give values back.',
};

export default defineConfig(
  { ignores: ['dist', 'lib', 'coverage'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['__tests__/**/*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['{src,scripts,bench}/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/action.ts', 'src/build-action.ts', 'src/github/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [toolkit] }] },
  },
  {
    files: ['{src,scripts,bench}/**/*.ts'],
    ignores: ['src/util/process.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'exit', message: 'It can hang. See src/util/process.ts.' },
      ],
    },
  },
  {
    files: ['src/{model,crater,log,classify,compare,explain,report}/**/*.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [inputOutput] }],
      'no-restricted-globals': ['error', 'process', 'console', 'fetch'],
    },
  },
);
