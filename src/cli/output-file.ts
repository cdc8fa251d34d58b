/** Keeps the report from destroying what it was made from. */
import { fstatSync, statSync, type Stats } from 'node:fs';
import type { Report } from '../model/report.js';
import { UsageError } from '../util/errors.js';
import { beginningOf } from '../util/files.js';
import type { CliOptions } from './arguments.js';

/** How each format begins. A retry list is only names, and may be empty. */
const JSON_REPORT = /^\s*\{\s*"format"/;
const OTHER_REPORT =
  /^(?:<!doctype html>|#{2,3} |(?:PASS|FAIL|INCONCLUSIVE): |(?:[\w./@:+-]+\n)*[\w./@:+-]*$)/;

export class OutputFile {
  private readonly earlier?: Stats;
  private readonly isInput: boolean;
  private isInInputFolder = false;

  constructor(private readonly options: CliOptions) {
    const { output, logs, baseline, config, format } = options;
    this.earlier = output === undefined ? fstatSync(1) : statOrNothing(output);
    const inputs = [...logs, ...baseline, ...(config ? [config.file] : [])];
    this.isInput =
      output !== undefined &&
      inputs.some((input) => this.is(input === '-' ? fstatSync(0) : statOrNothing(input)));
    if (this.isInput && !(format === 'json' && JSON_REPORT.test(this.beginning())))
      throw this.refusal('it is also an input');
  }

  /** Asked of each file in an input folder, so that an earlier report is not read back. */
  readonly isFound = (file: Stats): boolean => {
    const found = this.is(file);
    this.isInInputFolder ||= found;
    return found;
  };

  /** Why the file that is there must stay as it is, if it must. */
  reasonToKeep({ crates, problems }: Report): UsageError | undefined {
    if (!this.earlier?.isFile()) return undefined;
    if (this.isInInputFolder && ![JSON_REPORT, OTHER_REPORT].some((report) => report.test(this.beginning())))
      return this.refusal('it is among the inputs, and is no report');
    const wouldLose = problems.length > 0 && (crates.length === 0 || this.isInput);
    return wouldLose
      ? new UsageError(`${this.options.output ?? ''} is left as it was, since the input was not whole.`)
      : undefined;
  }

  private is(file: Stats | undefined): boolean {
    return (
      file !== undefined && file.isFile() && file.ino === this.earlier?.ino && file.dev === this.earlier.dev
    );
  }

  private beginning(): string {
    return new TextDecoder().decode(beginningOf(this.options.output ?? '', 200));
  }

  private refusal(why: string): UsageError {
    return new UsageError(
      `${this.options.output ?? ''}: the report would overwrite it, and ${why}. Choose another file.`,
    );
  }
}

/** An input may be a URL or a pattern, and a path that is wrong is reported when it is used. */
function statOrNothing(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
