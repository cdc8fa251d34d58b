export default {
  testEnvironment: '<rootDir>/scripts/jest-environment.js',
  testMatch: ['<rootDir>/__tests__/!(e2e)/*.test.ts'],
  testTimeout: 120_000,
  // Some tests wait out a timeout, and leave their core free.
  maxWorkers: '150%',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  transform: { '^.+\\.ts$': '<rootDir>/scripts/jest-transform.js' },
};
