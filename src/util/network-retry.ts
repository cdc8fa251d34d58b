/** How long we wait for the network. */
import { setTimeout as sleep } from 'node:timers/promises';

export const TRIES = 4;

/** Tests shrink every wait with this, and a slow network can stretch them. */
export function milliseconds(seconds: number): number {
  const scale = Number(process.env.CRATER_TRIAGE_WAIT_SCALE);
  return seconds * 1000 * (scale > 0 ? scale : 1);
}

export function silenceMilliseconds(): number {
  return milliseconds(30);
}

export function wait(seconds: number): Promise<void> {
  return sleep(milliseconds(seconds));
}

/** Half a second after the first failure, then twice as long each time. */
export function backoffSeconds(failures: number): number {
  return 2 ** (failures - 2);
}

export async function withSilenceTimeout<T>(answer: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise<never>((_, reject) => {
    const limit = silenceMilliseconds();
    timer = setTimeout(() => reject(new Error(`the server was silent for ${limit / 1000} seconds`)), limit);
  });
  try {
    return await Promise.race([answer, silence]);
  } finally {
    clearTimeout(timer);
  }
}
