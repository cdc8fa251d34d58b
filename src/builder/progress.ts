/** What the builder says while it works. */

export interface Progress {
  /** A line that stays. */
  say: (message: string) => void;
  /** What is going on just now. */
  doing: (activity: string) => void;
}

const TICK_MILLISECONDS = 1000;
const LONGEST_SILENCE_MILLISECONDS = 5000;

/** `showInPlace` is given on a terminal, where the activity takes one line that is written over. A log gets a line now and then. */
export function startProgress(
  write: (line: string) => void,
  showInPlace?: (line: string) => void,
): Progress & { stop: () => void } {
  let activity = 'Starting';
  let began = performance.now();
  let lastWritten = began;
  const tick = (): void => {
    const now = performance.now();
    const line = `  ${activity} (${Math.round((now - began) / 1000)} s)`;
    if (showInPlace) return showInPlace(line);
    if (now - lastWritten < LONGEST_SILENCE_MILLISECONDS) return;
    lastWritten = now;
    write(line);
  };
  const timer = setInterval(tick, TICK_MILLISECONDS).unref();
  return {
    say(message) {
      showInPlace?.('');
      write(message);
      began = lastWritten = performance.now();
    },
    doing: (what) => void (activity = what),
    stop() {
      clearInterval(timer);
      showInPlace?.('');
    },
  };
}
