/**
 * V8 lets a heap grow to four times its live data before it collects, and a full run has no room for that.
 * An Action cannot pass flags to Node, so the growth is bounded from inside.
 */
import { getHeapStatistics, setFlagsFromString } from 'node:v8';

/** Below this there is room, and the extra collections would cost a tenth of the time. */
const LARGE_HEAP_BYTES = 200e6;
const CALLS_PER_LOOK = 5000;

let calls = 0;
let bounded = false;

/** Cheap enough to call for every record that is kept. */
export function boundHeapOnceLarge(): void {
  if (bounded || ++calls % CALLS_PER_LOOK !== 0) return;
  bounded = getHeapStatistics().used_heap_size > LARGE_HEAP_BYTES;
  if (bounded) setFlagsFromString('--heap-growing-percent=20');
}
