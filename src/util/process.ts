const GRACE_MILLISECONDS = 1000;

/**
 * Lets Node end by itself. `process.exit` straight after work can hang for ever, when one of V8's threads is waiting
 * for a collection (nodejs/node#54918). It is left for a socket that an abandoned download holds open.
 */
export function exitWhenIdle(): void {
  setTimeout(() => process.stdout.write('', () => process.exit()), GRACE_MILLISECONDS).unref();
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Tidies up before a signal ends the process. Gives the way to stop listening. */
export function onSignal(tidy: () => void): () => void {
  const stop = (): void => SIGNALS.forEach((signal) => process.off(signal, listener));
  const listener = (signal: NodeJS.Signals): void => {
    stop();
    tidy();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.prependListener(signal, listener);
  return stop;
}
