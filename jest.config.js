import { availableParallelism } from 'node:os';

export default {
  testEnvironment: '<rootDir>/scripts/jest-environment.js',
  testMatch: ['<rootDir>/__tests__/**/*.test.ts', '!**/e2e/*'],
  testTimeout: 120_000,
  // Some tests wait out a timeout, and leave their core free.
  maxWorkers: availableParallelism() + 1,
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  transform: { '^.+\\.ts$': '<rootDir>/scripts/jest-transform.js' },
};
