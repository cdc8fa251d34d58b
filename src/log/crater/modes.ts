import type { Step } from '../../model/taxonomy.js';

export interface Mode {
  name: string;
  /** The steps that must pass. Rustdoc's `docs-rs` is not among them: only libraries get it. */
  steps: readonly Step[];
}

/** By the verb that opens a log's header. */
export const MODES = new Map<string, Mode>([
  ['testing', { name: 'build-and-test', steps: ['build', 'test-build', 'test'] }],
  ['building', { name: 'build-only', steps: ['build', 'test-build'] }],
  ['checking', { name: 'check-only', steps: ['check'] }],
  ['linting', { name: 'clippy', steps: ['clippy'] }],
  ['documenting', { name: 'rustdoc', steps: ['doc'] }],
  ['fixing', { name: 'fix', steps: ['fix'] }],
  ['checking unstable', { name: 'unstable-features', steps: [] }],
]);
