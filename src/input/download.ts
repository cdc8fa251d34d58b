/** Downloads as streams, with no credentials. The client honours proxy variables, which Node's `fetch` ignores. */
import type { IncomingMessage } from 'node:http';
import { HttpClient } from '@actions/http-client';
import { messageOf } from '../util/errors.js';
import { backoffSeconds, silenceMilliseconds, TRIES, unlessSilent, wait } from '../util/network-retry.js';
import type { Chunks } from './source.js';

const MOST_REDIRECTS = 10;
const MOST_RESUMES = 20;
const LONGEST_WAIT_SECONDS = 60;

/** A fault that another try would meet again. */
class Final extends Error {}

export class HttpStatusError extends Error {
  constructor(
    readonly status: number,
    readonly retryAfter?: number,
  ) {
    super(`the server answered ${status}`);
  }

  /** A bucket that cannot be listed answers 403 for what it does not have. */
  get isAbsent(): boolean {
    return this.status === 403 || this.status === 404;
  }
}

/**
 * Goes on from where it was after a failure, so the reader sees each byte once.
 * A function stands for an address that expires: it is asked before each try.
 */
export async function* download(address: string | (() => Promise<string>)): Chunks {
  const expires = typeof address !== 'string';
  const progress: Progress = { received: 0 };
  for (let failures = 0, tries = 1; ; tries++) {
    const before = progress.received;
    const url = expires ? await address() : address;
    try {
      yield* downloadRest(url, progress, !expires);
      return;
    } catch (error) {
      failures = progress.received > before ? 1 : failures + 1;
      const refusal = error instanceof HttpStatusError ? error : undefined;
      if (error instanceof Final || (refusal && !isTemporary(refusal.status, expires))) throw error;
      if (failures >= TRIES || tries >= MOST_RESUMES) {
        const what = progress.received > 0 ? 'was cut short' : 'failed';
        throw new Error(`the download ${what} after ${tries} tries (${messageOf(error)}). Try again later.`, {
          cause: error,
        });
      }
      await wait(Math.min(refusal?.retryAfter ?? backoffSeconds(failures), LONGEST_WAIT_SECONDS));
    }
  }
}

function isTemporary(status: number, expires: boolean): boolean {
  return status >= 500 || status === 429 || status === 408 || (expires && status === 403);
}

interface Progress {
  received: number;
  etag?: string;
}

async function* downloadRest(url: string, progress: Progress, useRange: boolean): Chunks {
  const client = new HttpClient('crater-triage', [], {
    allowRedirects: false,
    socketTimeout: 2 * silenceMilliseconds(),
  });
  let response: IncomingMessage | undefined;
  try {
    response = await open(
      client,
      url,
      useRange && progress.received > 0 ? { range: `bytes=${progress.received}-` } : {},
    );
    const { etag, 'content-range': range = '' } = response.headers;
    if (progress.received > 0 && etag !== progress.etag)
      throw new Final('the file changed while it was being downloaded');
    progress.etag = etag;
    // A server that ignores the range sends it all again.
    let position = response.statusCode === 206 ? Number(/\d+/.exec(range)?.[0]) : 0;
    if (!(position <= progress.received))
      throw new Final('the server sent another part of the file than was asked for');
    const body = (response as Chunks)[Symbol.asyncIterator]();
    for (let next; !(next = await unlessSilent(body.next())).done;) {
      const fresh = next.value.subarray(Math.max(0, progress.received - position));
      position += next.value.length;
      progress.received += fresh.length;
      if (fresh.length > 0) yield fresh;
    }
  } finally {
    response?.destroy();
    client.dispose();
  }
}

async function open(
  client: HttpClient,
  address: string,
  headers: Record<string, string>,
): Promise<IncomingMessage> {
  let url = new URL(address);
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const { message } = await unlessSilent(client.get(url.href, headers));
    const { statusCode: status = 0, headers: answer } = message;
    if (status === 200 || status === 206) return message;
    message.destroy();
    if (status < 300 || status >= 400 || !answer.location)
      throw new HttpStatusError(status, Number(answer['retry-after']) || undefined);
    const next = new URL(answer.location, url);
    if (next.protocol !== 'https:' && next.protocol !== url.protocol)
      throw new Final('the server redirects to an insecure address.');
    url = next;
  }
  throw new Final(`the server redirects more than ${MOST_REDIRECTS} times.`);
}
