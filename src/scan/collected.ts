import type { Library } from '../model/builder-output.js';
import type { Batches } from './batches.js';
import type { Ledger } from './ledger.js';
import type { Store } from './run-store.js';

/** Where every kind of input puts what it finds. */
export interface Collected {
  store: Store;
  batches: Batches;
  ledger: Ledger;
  /** By name. */
  libraries: Map<string, Library>;
}

export function addLibraries({ libraries }: Collected, named: readonly Library[]): void {
  for (const library of named) libraries.set(library.name, library);
}
