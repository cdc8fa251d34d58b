/** One dependent on both sides, and once more if it fails only at the end. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { classify } from '../classify/classify.js';
import type { BuilderHeader } from '../model/builder-output.js';
import { failedTests } from '../model/errors.js';
import { SIDES, type Side } from '../model/taxonomy.js';
import { messageOf, UsageError } from '../util/errors.js';
import { checkOut, type Fetching } from './checkout.js';
import type { Dependent } from './dependents.js';
import type { LogFolder } from './log-folder.js';
import { runCommand, TIMED_OUT } from './processes.js';
import { NotTested, type Subject } from './subject.js';

export interface Building extends Fetching {
  subject: Subject;
  logs: LogFolder;
  command: string;
}

interface Built {
  status: number;
  log: string;
}

export async function buildDependent(
  dependent: Dependent,
  number: number,
  building: Building,
  say: (message: string) => void,
): Promise<void> {
  const { subject, logs, command, tree, timeoutSeconds } = building;
  const { against, libraries } = subject;
  const source = /^https?:\/\/.*/.exec(dependent.source ?? '')?.[0];
  const header = (side: Side, round: number): BuilderHeader => ({
    dependent: dependent.id,
    side,
    round,
    against: against[side],
    source,
    libraries,
  });
  try {
    const checkout = await checkOut(dependent, building).catch((error: unknown) => {
      throw error instanceof UsageError
        ? error
        : new NotTested(`it could not be fetched: ${messageOf(error)}`);
    });
    const env = { CARGO_TARGET_DIR: join(tree, 'target'), CARGO_BUILD_BUILD_DIR: join(tree, 'target') };
    const place = { cwd: checkout.folder, timeoutSeconds, env };
    const switchSide = await subject.prepare(checkout, place);

    const build = async (side: Side, round: number): Promise<Built> => {
      const ofSide = await switchSide(side);
      const began = performance.now();
      let status = 0;
      const log = await logs.writeLog(
        number,
        { ...header(side, round), commit: checkout.commit },
        async (descriptor) => {
          status = await runCommand(command, descriptor, { ...place, env: { ...env, ...ofSide } });
          return `${status === TIMED_OUT ? `The command timed out after ${timeoutSeconds} seconds.\n` : ''}exit status: ${status}`;
        },
      );
      const result = status === 0 ? 'passed' : status === TIMED_OUT ? 'timed out' : 'failed';
      say(
        `${result} on ${against[side]}${round > 1 ? ', second round' : ''} (${Math.round((performance.now() - began) / 1000)} s)`,
      );
      return { status, log };
    };
    if (failsOnlyAtTheEnd(await build('start', 1), await build('end', 1)))
      for (const side of SIDES) await build(side, 2);
  } catch (error) {
    if (!(error instanceof NotTested)) throw error;
    const notTested = `Not built, since ${error.message.replace(/(?<=:\/\/)[^/\s]*@/g, '')}`;
    for (const side of SIDES)
      await logs.writeLog(number, { ...header(side, 1), notTested }, () => Promise.resolve(notTested));
    say(notTested);
  }
}

function failsOnlyAtTheEnd(start: Built, end: Built): boolean {
  if (start.status === 0 || end.status === 0) return end.status !== 0;
  const failedIn = ({ log }: Built): string[] =>
    classify(readFileSync(log)).flatMap(({ run }) => failedTests(run));
  const before = new Set(failedIn(start));
  return failedIn(end).some((test) => !before.has(test));
}
