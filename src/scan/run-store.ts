/** Keeps in memory only what comparing needs. The rest of a run is its JSON; a plain pass has no rest. */
import { PLAIN_PASS } from '../classify/structural.js';
import { runFromJson, type RunJson } from '../model/run-json.js';
import type { Run } from '../model/run.js';
import type { RunStore, RunSummary, StoredRun } from '../model/stored-run.js';
import { getOrAdd } from '../util/collections.js';
import { ownCopy } from '../util/text.js';
import { packRun, summaryOf, type PackedRun } from './packed-run.js';
import { TextFile } from './text-file.js';

/** A pass at the first attempt with nothing to add, whose log is at `folder`, `crate`, `file`. */
export interface PlainPass {
  folder: string;
  /** The crate's id, and then its commit if it has one. */
  crate: string;
  file: string;
  hasCommit: boolean;
  checksum: number;
}

const COMMIT_LENGTH = 40;
/** Passes in a row lie in a few folders. */
const LATEST_PASSES = 32;

/** What many runs have in common. */
class Kind<Key> {
  /** The end of a run's JSON, after its own members. */
  readonly closing: string;
  readonly summary: RunSummary;
  private withResults?: Map<string, Kind<Key>>;

  constructor(
    summary: RunSummary,
    /** A run's JSON without the closing, from what its handle holds. */
    readonly members: (key: Key, hash: number) => string,
  ) {
    const { building, crater, disagrees } = summary;
    this.summary = { ...summary, building: building && ownCopy(building), crater: crater && ownCopy(crater) };
    this.closing = crater === undefined ? '}' : `,${JSON.stringify({ crater, disagrees }).slice(1)}`;
  }

  withCraterResult(crater: string, disagrees: boolean): Kind<Key> {
    return getOrAdd(
      (this.withResults ??= new Map<string, Kind<Key>>()),
      disagrees ? `${crater} disagrees` : crater,
      () => new Kind({ ...this.summary, crater, disagrees: disagrees || undefined }, this.members),
    );
  }
}

class Handle<Key> implements StoredRun {
  constructor(
    private readonly kind: Kind<Key>,
    /** The number of its text; or a plain pass's crate. */
    private readonly key: Key,
    /** A failure's fingerprint; or a plain pass's checksum. */
    private readonly hash: number,
  ) {}

  get class(): Run['class'] {
    return this.kind.summary.class;
  }
  get cause(): Run['cause'] {
    return this.kind.summary.cause;
  }
  get rule(): string {
    return this.kind.summary.rule;
  }
  get step(): Run['step'] {
    return this.kind.summary.step;
  }
  get building(): string | undefined {
    return this.kind.summary.building;
  }
  get crater(): string | undefined {
    return this.kind.summary.crater;
  }
  get disagrees(): Run['disagrees'] {
    return this.kind.summary.disagrees;
  }
  get partlyRead(): Run['partlyRead'] {
    return this.kind.summary.partlyRead;
  }
  get hasLog(): boolean {
    return this.kind.summary.hasLog;
  }
  get hasWarnings(): boolean {
    return this.kind.summary.hasWarnings;
  }
  get hasLibrariesBuilt(): boolean {
    return this.kind.summary.hasLibrariesBuilt;
  }
  get fingerprint(): number {
    return this.class === 'success' ? 0 : this.hash;
  }

  open(): Run {
    return runFromJson(JSON.parse(this.json()) as RunJson);
  }

  json(): string {
    return this.kind.members(this.key, this.hash) + this.kind.closing;
  }

  withCraterResult(crater: string, disagrees: boolean): StoredRun {
    if (crater === this.crater && disagrees === (this.disagrees ?? false)) return this;
    return new Handle(this.kind.withCraterResult(crater, disagrees), this.key, this.hash);
  }
}

export class Store implements RunStore {
  private readonly texts: TextFile;
  private readonly kindsByRule = new Map<string, Kind<number>[]>();
  private latestPasses: (Omit<PlainPass, 'crate' | 'checksum'> & { kind: Kind<string> })[] = [];

  constructor(scratchFolder: string) {
    this.texts = new TextFile(scratchFolder);
  }

  keep(run: Run): StoredRun {
    return this.keepPacked(packRun(run));
  }

  /** `opening` is the JSON that comes before the run's own members. */
  keepPacked({ summary, fingerprint, members }: PackedRun, opening = '{'): StoredRun {
    return new Handle(this.kindOf(summary), this.texts.add(opening, members), fingerprint);
  }

  keepPlainPass({ folder, crate, file, hasCommit, checksum }: PlainPass): StoredRun {
    let known = this.latestPasses.find(
      (other) => other.file === file && other.folder === folder && other.hasCommit === hasCommit,
    );
    if (!known) {
      known = { folder, file, hasCommit, kind: kindOfPass(folder, file, hasCommit) };
      this.latestPasses = [known, ...this.latestPasses.slice(0, LATEST_PASSES)];
    }
    return new Handle(known.kind, crate, checksum);
  }

  private kindOf(summary: RunSummary): Kind<number> {
    const { rule, building } = summary;
    const alike = getOrAdd(this.kindsByRule, building === undefined ? rule : `${rule} ${building}`, () => []);
    const known = alike.find(
      ({ summary: other }) =>
        other.crater === summary.crater &&
        other.cause === summary.cause &&
        other.class === summary.class &&
        other.step === summary.step &&
        other.disagrees === summary.disagrees &&
        other.partlyRead === summary.partlyRead &&
        other.hasLog === summary.hasLog &&
        other.hasWarnings === summary.hasWarnings &&
        other.hasLibrariesBuilt === summary.hasLibrariesBuilt,
    );
    if (known) return known;
    const added = new Kind<number>(summary, (index) => this.texts.get(index));
    alike.push(added);
    return added;
  }
}

function kindOfPass(folder: string, file: string, hasCommit: boolean): Kind<string> {
  const before = `{"log":"${escaped(folder)}`;
  const after = `${escaped(file)}",${JSON.stringify(PLAIN_PASS).slice(1, -1)},`;
  return new Kind(summaryOf({ ...PLAIN_PASS, log: folder }), (crate, checksum) => {
    const commit = hasCommit ? `"commit":"${crate.slice(-COMMIT_LENGTH)}",` : '';
    return `${before}${escaped(crate)}${after}${commit}"checksum":${checksum}`;
  });
}

function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}
