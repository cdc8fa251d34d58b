import { setFlagsFromString } from 'node:v8';

/**
 * V8 lets a heap grow to four times its live data before it collects. A full run keeps 660 MB alive, so its peak would
 * depend on when a collection happens to fall. An Action cannot pass flags to Node, so this one is set from inside.
 */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=20');
}
