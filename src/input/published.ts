/** Addresses: a published crater report, one of its archives, or any single file. */
import { archiveUrl } from '../crater/layout.js';
import { COMPARISONS, hasLogsWorthReading } from '../crater/result.js';
import { messageOf } from '../util/errors.js';
import { peek } from './chunks.js';
import { download, HttpStatusError } from './download.js';
import { namedFile, type Chunks, type InputFile, type Receiver, type Source } from './source.js';
import { Unpacker } from './unpack.js';

const ARCHIVE = /^(.*\/)logs-archives\/([\w-]+)\.tar\.(?:zst|gz)$/;
const REPORT_PAGE = /(?<=\/)(?:(?:index|full|downloads)\.html|markdown\.md)$/;
const SINGLE_FILE = /\.(?:zst|gz|tgz|zip|tar|txt|log|json)$/;

export function isUrl(input: string): boolean {
  return /^https?:\/\//i.test(input);
}

export function urlSource(input: string): Source {
  // A query or a user name may be a credential, so neither is ever shown.
  const url = URL.canParse(input) ? new URL(input) : undefined;
  const name = url ? url.origin + url.pathname : input;
  return {
    name,
    async read(receiver, container) {
      if (!url) throw new Error('it is not a valid address.');
      const [, base, comparison] = ARCHIVE.exec(name) ?? [];
      if (base && comparison && !url.search)
        await new PublishedReport(base, receiver, container).readShare(comparison, name);
      else if (SINGLE_FILE.test(name))
        await new Unpacker(receiver).stream(
          { ...fileOf(name, container), named: true, url: name },
          download(url.href),
        );
      else await new PublishedReport(reportBase(name), receiver, container).readAll();
    },
  };
}

/** The folder of a published report, from the address of any of its pages. */
export function reportBase(address: string): string {
  return address.replace(REPORT_PAGE, '').replace(/\/?$/, '/');
}

export function isReportAddress(input: string): boolean {
  return isUrl(input) && URL.canParse(input) && !SINGLE_FILE.test(new URL(input).pathname);
}

function fileOf(url: string, container: number): InputFile {
  return { ...namedFile(url, container, url.slice(url.lastIndexOf('/') + 1), url), named: undefined };
}

/** Each comparison of a results.json, and whether any run has it. */
type Comparisons = ReadonlyMap<string, boolean>;

class PublishedReport {
  constructor(
    private readonly base: string,
    private readonly receiver: Receiver,
    private readonly container: number,
  ) {}

  async readAll(): Promise<void> {
    const comparisons = await this.readResults(undefined);
    if (!comparisons)
      this.problem(
        this.base,
        'it has no results.json. Give the base address of a finished crater report, or its index.html.',
      );
    for (const [comparison, hasRuns] of [...(comparisons ?? [])].sort())
      if (hasRuns) await this.readArchive(comparison);
  }

  /** One comparison, as `readAll` would read it, so that the shares of a matrix add up to the whole. */
  async readShare(comparison: string, address: string): Promise<void> {
    const isAll = comparison === 'all';
    const comparisons = await this.readResults(isAll ? undefined : comparison);
    if (!comparisons || isAll) {
      if (!(await this.tryArchive(address)))
        this.problem(address, 'the server does not have it. Check the address.');
    } else if (comparisons.get(comparison)) await this.readArchive(comparison);
    else if (!comparisons.has(comparison) && !COMPARISONS.includes(comparison))
      this.problem(address, `no report has such a share. Use all, or one of: ${COMPARISONS.join(', ')}.`);
  }

  private async readResults(share: string | undefined): Promise<Comparisons | undefined> {
    let comparisons: Comparisons = new Map();
    const tryJson = (name: string): Promise<boolean> => {
      const file = {
        ...fileOf(this.base + name, this.container),
        published: this.base,
        share,
        mustHoldRuns: true,
      };
      return this.fetch(file.label, async (chunks) => {
        comparisons = await this.receiver.document(file, chunks);
      });
    };
    const hasConfig = await tryJson('config.json');
    if (!(await tryJson('results.json'))) return undefined;
    if (!hasConfig)
      this.problem(`${this.base}config.json`, 'the server does not have it, though every report does.');
    return comparisons;
  }

  private async readArchive(comparison: string): Promise<void> {
    if (!hasLogsWorthReading(comparison)) return;
    const archive = archiveUrl(this.base, comparison);
    if ((await this.tryArchive(archive)) || (await this.tryArchive(archive.replace(/zst$/, 'gz')))) return;
    this.problem(
      archive,
      `the server has neither it nor a .tar.gz, though results.json lists runs that are ${comparison}.`,
    );
  }

  private tryArchive(url: string): Promise<boolean> {
    const file = { ...fileOf(url, this.container), published: this.base, mustHoldRuns: true };
    return this.fetch(url, (chunks) => new Unpacker(this.receiver).stream(file, chunks));
  }

  /** False if the server has no such file. Any other failure is recorded. */
  private async fetch(url: string, read: (chunks: Chunks) => Promise<void>): Promise<boolean> {
    let opened;
    try {
      opened = await peek(download(url), 4);
      await read(opened.chunks);
    } catch (error) {
      if (error instanceof HttpStatusError && error.isAbsent) return false;
      this.problem(url, messageOf(error).replace(/\.?$/, '.'));
    } finally {
      await opened?.close();
    }
    return true;
  }

  private problem(label: string, message: string): void {
    this.receiver.ledger.bad({ label, container: this.container }, message);
  }
}
