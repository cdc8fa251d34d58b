/** One run at a time uses a cache. */

import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { errorCode } from '../../util/errors.js';
import { remove } from '../tools/folders.js';

/** A lock from another machine cannot be asked about, and no job lasts longer than this. */
const LOCK_HOURS = 6;

export function takeLock(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats) {
    const [machine, pid] = readFileSync(file, 'utf8').split(' ');
    const isHeld =
      machine === hostname() ? isRunning(Number(pid)) : Date.now() - stats.mtimeMs < LOCK_HOURS * 3_600_000;
    if (isHeld) return false;
    remove(file);
  }
  try {
    writeFileSync(file, `${hostname()} ${process.pid}`, { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
