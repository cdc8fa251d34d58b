/** Accounts for every input: it was read, it was ignored, or it is bad. */
import type { InputCounts, Problem } from '../model/report.js';
import { orNothing, sortedUnique } from '../util/collections.js';
import { shortenMiddle } from '../util/text.js';
import { figure } from '../util/words.js';

const NO_LOGS =
  "no logs found. Give crater's logs or cargo's output, or a folder, archive or report that holds them.";
const MOST_PROBLEMS = 1000;
const MOST_NAMED = 20;

/** Anything that a problem can be about. */
export interface InputPart {
  /** As the report shows it. */
  label: string;
  /** The source, artifact or archive that it is in. */
  container: number;
}

/** A source, an artifact or an archive. */
interface Container {
  label: string;
  parent?: number;
  /** It gave a run or a problem. */
  accountedFor: boolean;
}

export class Ledger {
  private readonly counts = { read: 0, ignored: 0, bad: 0 };
  private readonly containers: Container[] = [];
  private readonly problems: Problem[] = [];
  private possibleLogs: string[] = [];
  private hasRuns = false;

  /** A container is bad input if nothing comes of it. */
  open(label: string, parent?: number): number {
    return this.containers.push({ label, parent, accountedFor: false }) - 1;
  }

  /** The container gave runs, in so many files. */
  read(container: number, files = 1): void {
    this.hasRuns = true;
    this.counts.read += files;
    this.accountFor(container);
  }

  /** Crater's JSON files add to logs, and are nothing without them. */
  readDescription(): void {
    this.counts.read++;
  }

  ignored({ label }: InputPart, mayBeLog: boolean): void {
    this.counts.ignored++;
    if (mayBeLog) this.name([label]);
  }

  bad({ label, container }: InputPart, message: string): void {
    this.accountFor(container);
    if (++this.counts.bad <= MOST_PROBLEMS)
      this.problems.push({ input: shortenMiddle(label, 400), message: shortenMiddle(message, 2000) });
  }

  /** A report stands for the files that it was made from. Its problems are added one by one. */
  inherit(container: number, { read, ignored, possibleLogs = [] }: InputCounts): void {
    this.read(container, read);
    this.counts.ignored += ignored;
    this.name(possibleLogs);
  }

  accountFor(container: number | undefined): void {
    for (let open; (open = this.containers[container ?? -1]) && !open.accountedFor; container = open.parent)
      open.accountedFor = true;
  }

  /** What was meant to hold runs and gave none is bad. The innermost is named. */
  close(): { inputs: InputCounts; problems: Problem[] } {
    if (!this.hasRuns && this.counts.bad === 0)
      for (const container of this.containers) container.accountedFor = false;
    for (const [index, container] of [...this.containers.entries()].reverse())
      if (!container.accountedFor) this.bad({ label: container.label, container: index }, NO_LOGS);
    const more = this.counts.bad - this.problems.length;
    const rest =
      more > 0 ? [{ input: 'other inputs', message: `${figure(more)} more problems are not listed.` }] : [];
    return {
      inputs: { ...this.counts, possibleLogs: orNothing(this.possibleLogs) },
      problems: [...this.problems, ...rest],
    };
  }

  private name(labels: string[]): void {
    this.possibleLogs = sortedUnique([...this.possibleLogs, ...labels]).slice(0, MOST_NAMED);
  }
}
