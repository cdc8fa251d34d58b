/** GitHub's API, with a timeout on each request. Octokit's plugins retry, and wait out rate limits. */
import { context, getOctokit } from '@actions/github';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { messageOf, UsageError } from '../util/errors.js';
import { milliseconds, silenceMilliseconds, TRIES } from '../util/network-retry.js';
import { log } from './job-log.js';

type Octokit = ReturnType<typeof getOctokit>;

interface ApiError {
  status?: number;
  message: string;
  response?: { headers: Record<string, string | number | undefined> };
}

/** For all the rate limits of one step together. */
const LONGEST_TOTAL_WAIT_SECONDS = 600;
const CLIENT_ERRORS = Array.from({ length: 100 }, (_, index) => 400 + index);

export class Api {
  private client?: Octokit;
  private waitedSeconds = 0;

  constructor(private readonly token: string) {}

  get repo(): { owner: string; repo: string } {
    return context.repo;
  }

  get octokit(): Octokit {
    if (!this.token) throw new UsageError('the "token" input is empty');
    const onLimit = (seconds: number, _request: unknown, _client: unknown, retries: number): boolean =>
      this.mayWait(seconds, retries);
    const retryAfterBaseValue = milliseconds(1);
    const options = {
      baseUrl: context.apiUrl,
      retry: { retries: TRIES - 1, retryAfterBaseValue, doNotRetry: CLIENT_ERRORS },
      // A step makes a handful of writes, one after another, so they need no pacing.
      throttle: {
        onRateLimit: onLimit,
        onSecondaryRateLimit: onLimit,
        retryAfterBaseValue,
        write: UNPACED,
        notifications: UNPACED,
      },
    };
    return (this.client ??= getOctokit(this.token, options, eachTry, retry, throttling));
  }

  private mayWait(seconds: number, retries: number): boolean {
    if (retries + 1 >= TRIES || this.waitedSeconds + seconds > LONGEST_TOTAL_WAIT_SECONDS) return false;
    this.waitedSeconds += seconds;
    log(`GitHub's rate limit was reached. Trying again in ${seconds} seconds.`);
    return true;
  }
}

const UNPACED = { key: () => ({ schedule: () => Promise.resolve() }) } as never;

/** The first plugin is the innermost, so its hooks run on every try. */
function eachTry({ hook }: Pick<Octokit, 'hook'>): void {
  hook.before('request', (options) => {
    Object.assign(options.request, { signal: AbortSignal.timeout(silenceMilliseconds()) });
  });
  hook.error('request', (error) => {
    if ((statusOf(error) ?? 0) >= 500) log(`GitHub answered "${messageOf(error)}".`);
    // The throttling plugin knows such a limit only by these words.
    if (isRateLimit(error) && !isExhausted(error) && !/secondary rate/i.test(error.message))
      error.message = `secondary rate limit: ${error.message}`;
    throw error;
  });
}

export function statusOf(error: unknown): number | undefined {
  return (error as ApiError | null)?.status;
}

function isExhausted({ response }: ApiError): boolean {
  return response?.headers['x-ratelimit-remaining'] === '0';
}

/** A 403 is not always about permissions. */
function isRateLimit(error: ApiError): boolean {
  const { status, response, message } = error;
  return (
    status === 429 ||
    (status === 403 &&
      (response?.headers['retry-after'] !== undefined ||
        isExhausted(error) ||
        /secondary rate/i.test(message)))
  );
}

export function lacksPermission(error: unknown): boolean {
  return statusOf(error) === 404 || (statusOf(error) === 403 && !isRateLimit(error as ApiError));
}

/** Why a request failed, and the permission to add if that is the likely reason. */
export function explainFailure(error: unknown, permission: string): string {
  const status = statusOf(error);
  const answer = messageOf(error)
    .replace(/ - https?:\S+$/, '')
    .slice(0, 300);
  if (isRateLimit(error as ApiError))
    return `GitHub's rate limit did not lift in time (${answer}). Run the job again later.`;
  if (lacksPermission(error))
    return `GitHub answered ${status ?? ''} (${answer}). The token needs "${permission}" under "permissions:" in the workflow.`;
  return status === undefined
    ? `${answer}. It takes a token with "${permission}".`
    : `GitHub answered ${status} (${answer}).`;
}
