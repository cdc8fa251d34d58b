import { runAction } from './github/run.js';

await runAction();
// A download that was given up on may still hold a socket open.
process.stdout.write('', () => process.exit());
