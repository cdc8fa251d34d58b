/** Downloads as streams, with no credentials. The client honours proxy variables, which Node's `fetch` ignores. */
import type { IncomingMessage } from 'node:http';
import { crc32 } from 'node:zlib';
import manifest from '../../package.json' with { type: 'json' };
import { messageOf } from '../util/errors.js';
import {
  backoffSeconds,
  silenceMilliseconds,
  TRIES,
  withSilenceTimeout,
  wait,
} from '../util/network-retry.js';
import type { Chunks } from './source.js';

const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
/** crates.io asks who is calling. In a workflow, its repository is the way to reach them. */
const CALLER =
  GITHUB_SERVER_URL && GITHUB_REPOSITORY
    ? `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`
    : 'tests a crate on its dependents';
const USER_AGENT = `${manifest.name}/${manifest.version} (${CALLER})`;
const CHANGED = 'the file changed while it was being downloaded';
const MOST_REDIRECTS = 10;
const MOST_RESUMES = 20;
const LONGEST_WAIT_SECONDS = 60;

/** A failure that another try would meet again. */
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
  // It takes a fifth of a second to load, and most runs download nothing. An address may pace requests, so it comes after.
  await import('@actions/http-client');
  const expires = typeof address !== 'string';
  const progress: Progress = { received: 0, checksum: 0 };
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
  /** Of the bytes received. */
  checksum: number;
  /** The ETag, or else the time of the last change. A server may give neither. */
  version?: string;
}

async function* downloadRest(url: string, progress: Progress, useRange: boolean): Chunks {
  const { received, checksum, version } = progress;
  // With no version to compare, only reading the start again shows that the file is the same.
  const range =
    useRange && received > 0 && version !== undefined ? { range: `bytes=${received}-` } : undefined;
  const response = await open(url, { ...range });
  try {
    const { etag, 'last-modified': modified, 'content-range': part = '' } = response.headers;
    progress.version = etag ?? modified;
    if (received > 0 && progress.version !== version) throw new Final(CHANGED);
    // A server that ignores the range sends it all again.
    let position = response.statusCode === 206 ? Number(/\d+/.exec(part)?.[0]) : 0;
    if (position !== 0 && position !== received)
      throw new Final('the server sent another part of the file than was asked for');
    let repeated = position === 0 ? 0 : checksum;
    const body = (response as Chunks)[Symbol.asyncIterator]();
    for (let next; !(next = await withSilenceTimeout(body.next())).done;) {
      const old = Math.max(0, received - position);
      position += next.value.length;
      if (old > 0) repeated = crc32(next.value.subarray(0, old), repeated);
      const fresh = next.value.subarray(old);
      if (fresh.length === 0) continue;
      if (repeated !== checksum) throw new Final(CHANGED);
      progress.received += fresh.length;
      progress.checksum = crc32(fresh, progress.checksum);
      yield fresh;
    }
    if (position < received || repeated !== checksum) throw new Final(CHANGED);
  } finally {
    response.destroy();
  }
}

async function open(address: string, headers: Record<string, string>): Promise<IncomingMessage> {
  const { HttpClient } = await import('@actions/http-client');
  let url = new URL(address);
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    // A client keeps its first agent, which serves one protocol and one proxy.
    const client = new HttpClient(USER_AGENT, [], {
      allowRedirects: false,
      socketTimeout: 2 * silenceMilliseconds(),
    });
    const { message } = await withSilenceTimeout(client.get(url.href, headers));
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
