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
