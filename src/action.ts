import { runAction } from './github/run.js';
import { exitWhenIdle } from './util/process.js';

await runAction();
exitWhenIdle();
