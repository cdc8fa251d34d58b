/**
 * Every built-in rule, in order: the first that matches decides. The groups go from faults that can cause any
 * other error, through errors that stand whatever else happened, to the vaguest signs.
 *
 * Patterns see one trimmed line of at most 4,000 characters. Keep them free of unbounded `.*` between literals.
 */
import type { Rule } from '../rule.js';
import { BUILD_ERRORS, COMPILER_BUGS, OTHER_BUILD_FAILURES } from './building.js';
import { FETCHING } from './fetching.js';
import { LAST_RESORTS } from './last-resorts.js';
import { MACHINE_LIMITS, STOPPED } from './machine.js';
import { TOOLCHAIN_AND_CACHE } from './toolchain-and-cache.js';

export const RULES: readonly Rule[] = [
  ...MACHINE_LIMITS,
  ...TOOLCHAIN_AND_CACHE,
  ...COMPILER_BUGS,
  ...BUILD_ERRORS,
  ...STOPPED,
  ...FETCHING,
  ...OTHER_BUILD_FAILURES,
  ...LAST_RESORTS,
];
