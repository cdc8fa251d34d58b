import { runAction } from './github/run.js';
import { exitWhenIdle } from './util/exit.js';

await runAction();
exitWhenIdle();
