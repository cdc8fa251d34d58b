/** Addresses: a published crater report, one of its archives, or any single file. */
import { isPass } from '../crater/result.js';
import { messageOf } from '../util/errors.js';
import { peek } from '../input/chunks.js';
import type { Collector } from './collector.js';
import { CraterResults } from './crater-results.js';
import { download, HttpStatusError } from '../input/download.js';
import { readJsonDocument } from './json-document.js';
import type { Chunks, Place, Source } from '../input/source.js';
import { Unpacker } from '../input/unpack.js';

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
    async read(collector) {
      const [, base, comparison] = ARCHIVE.exec(name) ?? [];
      if (!url) collector.problem(name, 'it is not a valid address.');
      else if (base && comparison && !url.search)
        await new PublishedReport(base, collector).readShare(comparison, name);
      else if (SINGLE_FILE.test(name)) await readFile(name, url.href, collector);
      else await new PublishedReport(name.replace(REPORT_PAGE, '').replace(/\/?$/, '/'), collector).readAll();
    },
  };
}

async function readFile(name: string, address: string, collector: Collector): Promise<void> {
  const place: Place = { ...placeOf(name), named: true, url: name };
  await new Unpacker(collector).stream(place, download(address));
}

function placeOf(url: string): Place {
  return { label: url, name: url.slice(url.lastIndexOf('/') + 1), path: url, root: '', entryPrefix: '' };
}

class PublishedReport {
  constructor(
    private readonly base: string,
    private readonly collector: Collector,
  ) {}

  async readAll(): Promise<void> {
    const results = await this.readResults(undefined);
    if (results) for (const comparison of [...results.withRuns].sort()) await this.readArchive(comparison);
    else
      this.collector.problem(
        this.base,
        'it has no results.json. Give the base address of a finished crater report, or its index.html.',
      );
  }

  /** One comparison, as `readAll` would read it, so that the shares of a matrix add up to the whole. */
  async readShare(comparison: string, address: string): Promise<void> {
    const isAll = comparison === 'all';
    const results = await this.readResults(isAll ? undefined : comparison);
    if (results && !isAll) {
      if (results.withRuns.has(comparison)) await this.readArchive(comparison);
    } else if (!(await this.tryArchive(address)))
      this.collector.problem(address, 'the server does not have it. Check the address.');
  }

  private async readResults(only: string | undefined): Promise<CraterResults | undefined> {
    const results = new CraterResults(this.collector, { published: this.base, only });
    const hasConfig = await this.tryJson('config.json');
    if (!(await this.tryJson('results.json', results))) return undefined;
    if (!hasConfig)
      this.collector.problem(
        `${this.base}config.json`,
        'the server does not have it, though every report does.',
      );
    if (results.size > 0) this.collector.found++;
    return results;
  }

  private async readArchive(comparison: string): Promise<void> {
    // Most of a run passes on both sides. Those crates are counted from results.json.
    if (isPass(comparison) || comparison === 'skipped') return;
    const archive = `${this.base}logs-archives/${encodeURIComponent(comparison)}.tar`;
    if ((await this.tryArchive(`${archive}.zst`)) || (await this.tryArchive(`${archive}.gz`))) return;
    this.collector.problem(
      `${archive}.zst`,
      `the server has neither it nor a .tar.gz, though results.json lists runs that are ${comparison}.`,
    );
  }

  private tryJson(file: string, results?: CraterResults): Promise<boolean> {
    const place = placeOf(this.base + file);
    return this.fetch(place.label, (chunks) => readJsonDocument(place, chunks, this.collector, results));
  }

  private tryArchive(url: string): Promise<boolean> {
    return this.fetch(url, (chunks) =>
      new Unpacker(this.collector).stream({ ...placeOf(url), published: this.base }, chunks),
    );
  }

  /** False if the server has no such file. Any other failure is recorded. */
  private async fetch(url: string, read: (chunks: Chunks) => Promise<void>): Promise<boolean> {
    let opened;
    try {
      opened = await peek(download(url), 1);
      await read(opened.chunks);
    } catch (error) {
      if (error instanceof HttpStatusError && error.isAbsent) return false;
      this.collector.problem(url, messageOf(error).replace(/\.?$/, '.'));
    } finally {
      await opened?.close();
    }
    return true;
  }
}
