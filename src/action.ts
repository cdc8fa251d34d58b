import { runAction } from './github/run.js';
import { limitHeapGrowth } from './util/heap.js';

limitHeapGrowth();
await runAction();
// A download that was given up on may still hold a socket open.
process.stdout.write('', () => process.exit());
