/** What is under test: a change to a library, or a toolchain. */
import type { Library } from '../model/builder-output.js';
import type { Side } from '../model/taxonomy.js';
import type { Checkout } from './checkout.js';
import type { Environment, Place } from './processes.js';

export interface Subject {
  /** What each side is, in words. */
  against: Record<Side, string>;
  libraries: Library[];
  repository?: string;
  /** Once for each dependent. It gives the way to put either side in place. */
  prepare(checkout: Checkout, place: Place): Promise<SwitchSide>;
}

export type SwitchSide = (side: Side) => Promise<Environment>;

/** Building this dependent would show nothing about the change. */
export class NotTested extends Error {}
