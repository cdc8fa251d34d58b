import fc from 'fast-check';

/** The same cases on every run. FUZZ_SEED and FUZZ_RUNS go further. */
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 20261225),
  numRuns: Number(process.env.FUZZ_RUNS ?? 300),
});

/** Text made of the given pieces and of any characters at all. */
export function textFrom(pieces: string[], maxLength = 12) {
  const piece = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...pieces) },
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  return fc.array(piece, { maxLength }).map((parts) => parts.join(''));
}

export { fc };
