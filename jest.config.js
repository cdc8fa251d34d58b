const typescript = {
  testEnvironment: 'node',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  transform: { '^.+\\.ts$': ['ts-jest', { useESM: true }] },
};

export default {
  testTimeout: 120_000,
  projects: [
    { ...typescript, displayName: 'main', testMatch: ['<rootDir>/__tests__/*.test.ts'] },
    { ...typescript, displayName: 'e2e', testMatch: ['<rootDir>/__tests__/e2e/*.test.ts'] },
  ],
};
