/**
 * Left alone, V8 gives 128 MB to young objects, and lets the rest grow to several times what is live. A full run has
 * no room for either. An Action cannot pass flags to Node, so both are bounded from inside.
 */
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

const MiB = 1024 * 1024;
const CALLS_PER_LOOK = 200;

/** Each waits until its space is this large, since any sooner it would cost time. */
let bounds = [
  // Flags hold for worker threads too, which must then begin at the size that they need.
  { space: 'new_space', bytes: 32 * MiB, flags: '--semi-space-growth-factor=1 --min-semi-space-size=8' },
  { space: 'old_space', bytes: 80 * MiB, flags: '--heap-growing-percent=15' },
];
let calls = 0;

/** Cheap enough to call for every log and every crate that is read. */
export function boundHeap(): void {
  if (bounds.length === 0 || ++calls % CALLS_PER_LOOK !== 0) return;
  const sizes = new Map(
    getHeapSpaceStatistics().map(({ space_name: name, space_size: size }) => [name, size]),
  );
  const reached = bounds.filter(({ space, bytes }) => (sizes.get(space) ?? 0) >= bytes);
  for (const { flags } of reached) setFlagsFromString(flags);
  bounds = bounds.filter((bound) => !reached.includes(bound));
}
