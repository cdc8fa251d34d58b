/** How the job that makes the logs ended. Its logs are only some unless it succeeded, so they are not read. */

import { choice } from '../config/options.js';

/** As `needs.<job>.result` gives them, or a workflow run's `conclusion`. */
const RESULTS = ['success', 'failure', 'cancelled', 'timed_out', 'skipped'] as const;

const ENDINGS = {
  failure: 'The job that builds failed. Its own log says why.',
  // That is a job's result when it passes its time limit, too.
  cancelled: 'The job that builds was cancelled, or ran out of time. If it was slow, give it more shares.',
  timed_out: 'The job that builds ran out of time. Give it more shares, or less to build.',
  skipped: 'The job that builds was skipped.',
};

export function whyNotBuilt(given: string | undefined): string | undefined {
  const result = choice('build-result', given, RESULTS);
  return result === 'success'
    ? undefined
    : `${ENDINGS[result]} To build again, open the run and press "Re-run all jobs". The gate alone builds nothing.`;
}
