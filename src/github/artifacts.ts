/** A workflow run's artifacts, as sources like any other. */
import { createHash } from 'node:crypto';
import picomatch from 'picomatch';
import { withSavedCopy } from '../input/chunks.js';
import { download } from '../input/download.js';
import type { Chunks, Receiver, Source } from '../input/source.js';
import { Unpacker } from '../input/unpack.js';
import { compareText } from '../util/collections.js';
import { messageOf } from '../util/errors.js';
import { someOf } from '../util/words.js';
import { explainFailure, statusOf, type Api } from './api.js';
import { log } from './job-log.js';

interface Artifact {
  id: number;
  name: string;
  expired: boolean;
  created_at?: string | null;
  digest?: string | null;
}

const EXPIRED = 'it has expired. Press "Re-run all jobs" on its run, or raise its retention-days.';

export class Artifacts {
  private listing?: Promise<Artifact[]>;

  constructor(
    private readonly api: Api,
    private readonly runId: number,
  ) {}

  sources(patterns: string[]): Source[] {
    const taken = new Set<number>();
    return [...new Set(patterns)].map((pattern) => ({
      name: `artifacts ${pattern}`,
      read: (receiver, container) => this.readMatching(pattern, taken, receiver, container),
    }));
  }

  private async readMatching(
    pattern: string,
    taken: Set<number>,
    receiver: Receiver,
    container: number,
  ): Promise<void> {
    const all = await (this.listing ??= this.list());
    const wildcard = picomatch.makeRe(pattern, { capture: true, dot: true });
    const matching = all.filter(({ name }) => name === pattern || wildcard.test(name));
    if (matching.length === 0) {
      const names =
        all.length > 0
          ? `It has: ${someOf(all, 30, ({ name }) => name)}`
          : 'It has none: upload them in a job that this one needs';
      throw new Error(`no artifact of run ${this.runId} matches. ${names}.`);
    }
    for (const artifact of matching) {
      const matched = (wildcard.exec(artifact.name) ?? []).slice(1).filter(Boolean).join('-');
      if (taken.has(artifact.id)) receiver.ledger.accountFor(container);
      else await this.read(artifact, matched, receiver, container);
      taken.add(artifact.id);
    }
  }

  /** A job that is run again uploads the same name again, and only the newest counts. Its id may be the lower one. */
  private async list(): Promise<Artifact[]> {
    try {
      const query = { ...this.api.repo, run_id: this.runId, per_page: 100 };
      const all = await this.api.octokit.paginate(
        this.api.octokit.rest.actions.listWorkflowRunArtifacts,
        query,
      );
      const created = (artifact: Artifact): number => Date.parse(artifact.created_at ?? '') || 0;
      const newest = new Map(
        all
          .sort((a, b) => created(a) - created(b) || a.id - b.id)
          .map((artifact) => [artifact.name, artifact]),
      );
      return [...newest.values()].sort((a, b) => compareText(a.name, b.name));
    } catch (error) {
      throw new Error(
        `those of run ${this.runId} could not be listed. ${explainFailure(error, 'actions: read')}`,
        { cause: error },
      );
    }
  }

  /** `matched` is what the pattern's wildcards stood for. It names logs that name no crate. */
  private async read(
    artifact: Artifact,
    matched: string,
    receiver: Receiver,
    container: number,
  ): Promise<void> {
    const { name, digest } = artifact;
    const part = { label: name, container: receiver.ledger.open(name, container) };
    const refuse = (why: string): void => receiver.ledger.bad(part, why);
    if (artifact.expired) {
      refuse(EXPIRED);
      return;
    }
    log(`Reading artifact ${name}`);
    const hash = createHash('sha256');
    const state: { failure?: unknown; started?: boolean } = {};
    const received = async function* (chunks: Chunks): Chunks {
      try {
        for await (const chunk of chunks) {
          state.started = true;
          hash.update(chunk);
          receiver.tick(`Downloading ${name}`);
          yield chunk;
        }
      } catch (error) {
        state.failure = error;
      }
    };
    const chunks = received(download(() => this.address(artifact)));
    await withSavedCopy(chunks, receiver.scratchFolder, async (descriptor) => {
      if (state.failure) refuse(messageOf(state.failure));
      else if (digest?.startsWith('sha256:') && digest !== `sha256:${hash.digest('hex')}`) {
        refuse('its bytes do not match the digest that GitHub gave, so it is corrupt. Upload it again.');
        return;
      }
      const entryPrefix = matched && `${matched}/`;
      const file = { ...part, name: matched || name, path: name, root: 'artifact:/', entryPrefix };
      // The start of a stream that was cut short can still be read.
      if (state.started) await new Unpacker(receiver).openFile(file, descriptor);
    });
  }

  /** It is signed, and valid for a minute. The token stays with the API. */
  private async address({ id }: Artifact): Promise<string> {
    try {
      const query = {
        ...this.api.repo,
        artifact_id: id,
        archive_format: 'zip',
        request: { redirect: 'manual' as const },
      };
      const { headers } = await this.api.octokit.rest.actions.downloadArtifact(query);
      if (!headers.location) throw new Error('GitHub gave no address to download it from');
      return headers.location;
    } catch (error) {
      throw new Error(
        statusOf(error) === 410
          ? EXPIRED
          : `it could not be downloaded. ${explainFailure(error, 'actions: read')}`,
        { cause: error },
      );
    }
  }
}
