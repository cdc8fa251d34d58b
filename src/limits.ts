/** Each is far above what crater writes. docs/limits.md gives the reasons, and a test holds it to these. */
const MiB = 1024 * 1024;

export const LIMITS = {
  logBytes: 64 * MiB,
  lineBytes: 16 * MiB,
  pathLength: 4096,
  /** Layers of archive and compression around a log. */
  nesting: 8,
  /** An input may unpack to this much, plus `expansionRatio` times its own size. */
  expansionBytes: 2048 * MiB,
  expansionRatio: 2000,
  zstdWindowBytes: 1024 * MiB,
  jsonItemBytes: 32 * MiB,
  /** A value of three bytes takes twenty times that in memory. */
  jsonItemValues: 1_000_000,
  jsonDepth: 32,
  runs: 6_000_000,
  plannedDependents: 100_000,
  configBytes: MiB,
} as const;
