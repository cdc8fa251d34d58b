/** GitHub's API, with a timeout on each request, retries, and rate limits waited out. */
import { context, getOctokit } from '@actions/github';
import { messageOf, UsageError } from '../util/errors.js';
import { backoffSeconds, silenceMilliseconds, TRIES, wait } from '../util/network-retry.js';
import { log } from './job-log.js';

export type Octokit = ReturnType<typeof getOctokit>;

interface ApiError {
  status?: number;
  response?: { headers: Record<string, string | undefined> };
}

/** For all the requests of one step together. */
const LONGEST_TOTAL_WAIT_SECONDS = 600;

export class Api {
  private client?: Octokit;
  private waitedSeconds = 0;

  constructor(private readonly token: string) {}

  get repo(): { owner: string; repo: string } {
    return context.repo;
  }

  /** `request` is run again from its start after a failure, so it must be safe to repeat. */
  async call<T>(request: (octokit: Octokit) => Promise<T>): Promise<T> {
    const octokit = (this.client ??= this.connect());
    for (let failures = 1; ; failures++) {
      try {
        return await request(octokit);
      } catch (error) {
        const seconds = secondsBeforeRetry(error, failures);
        if (
          seconds === undefined ||
          failures >= TRIES ||
          this.waitedSeconds + seconds > LONGEST_TOTAL_WAIT_SECONDS
        )
          throw error;
        this.waitedSeconds += seconds;
        log(`GitHub answered "${messageOf(error)}". Trying again in ${seconds} seconds.`);
        await wait(seconds);
      }
    }
  }

  private connect(): Octokit {
    if (!this.token) throw new UsageError('the "token" input is empty');
    const octokit = getOctokit(this.token);
    octokit.hook.before('request', (options) => {
      options.request = { ...options.request, signal: AbortSignal.timeout(silenceMilliseconds()) };
    });
    return octokit;
  }
}

export function statusOf(error: unknown): number | undefined {
  return (error as ApiError | null)?.status;
}

function secondsBeforeRetry(error: unknown, failures: number): number | undefined {
  const status = statusOf(error);
  // Octokit reports a lost connection or a timeout as 500 too.
  const passing = status !== undefined && status >= 500;
  return rateLimitSeconds(error, failures) ?? (passing ? backoffSeconds(failures) : undefined);
}

/** A 403 is not always about permissions. */
function rateLimitSeconds(error: unknown, failures: number): number | undefined {
  const { status, response } = error as ApiError;
  if (status !== 403 && status !== 429) return undefined;
  const {
    'retry-after': after,
    'x-ratelimit-remaining': remaining,
    'x-ratelimit-reset': reset,
  } = response?.headers ?? {};
  if (after !== undefined && Number(after) >= 0) return Number(after);
  if (remaining === '0' && Number(reset) > 0)
    return Math.max(1, Math.ceil(Number(reset) - Date.now() / 1000));
  return status === 429 || /secondary rate limit/i.test(messageOf(error)) ? 60 * failures : undefined;
}

/** Why a request failed, and the permission to add if that is the likely reason. */
export function explainFailure(error: unknown, permission: string): string {
  const status = statusOf(error);
  const answer = messageOf(error)
    .replace(/ - https?:\S+$/, '')
    .slice(0, 300);
  if (rateLimitSeconds(error, 1) !== undefined)
    return `GitHub's rate limit did not lift in time (${answer}). Run the job again later.`;
  if (status === 403 || status === 404) {
    return `GitHub answered ${status} (${answer}). The token needs "${permission}" under "permissions:" in the workflow.`;
  }
  return status === undefined
    ? `${answer}. It takes a token with "${permission}".`
    : `GitHub answered ${status} (${answer}).`;
}
