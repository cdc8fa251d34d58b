/** Decides who printed each line of a block, and drops the lines that prove nothing. */
import { packageId } from '../model/errors.js';
import { getOrAdd } from '../util/collections.js';
import { anyOf } from '../util/text.js';
import { groupBlocks, type Block } from './cargo/blocks.js';
import { isCrateWritten, readDiagnostics, type Diagnostic } from './cargo/diagnostics.js';
import {
  BUILD_FAILED,
  DOCKER,
  FETCH_RETRIED,
  howItExited,
  NEVER_EXECUTED,
  PROCESS_EXITED,
  SCRIPT_ERROR,
  SCRIPT_FAILED,
  SNIPPET,
  TESTS_FAILED,
} from './cargo/line-patterns.js';
import type { BuiltPackage, Packages } from './cargo/packages.js';
import { isBlank, type Line } from './line.js';
import type { Speaker, Statement } from './statement.js';
import { findPanics, withoutBacktrace } from './tests/panics.js';
import type { FailedTest } from './tests/runner.js';

const C_COMPILER_EXITED = /^ *error occurred(?: in cc-rs)?: [Cc]ommand (?:.*(?=\(status code )|.*)/;
const QUOTES_A_COMMAND = anyOf(PROCESS_EXITED, C_COMPILER_EXITED);
const FETCH_FAILED =
  /^error: (?:failed to (?:get|download|load source|fetch|update|query)|download of|[Uu]nable to update)/;
export const LINKING = /^(?:linking with `|linker `|could not exec the linker)/;
const LINKER_COMMAND = /^ *= note: +(?:[A-Z_]+="|"|env |some arguments are omitted)/;
const SCRIPT_NOISE =
  /^ *(?:cargo::?(?!warning|error)|running: |(?:cargo::?warning=)? *\d* *\||left: |right: |assertion |--- std|-- )|\bwarning: |panicked at 'assertion /;
/** A macro that panics, or a file that cannot be loaded, may have met a fault of the machine. */
const NOTE_ON_THE_MACHINE =
  /^ *= (?:help: message: |note: (?:the `\S+` target may not|failed to (?:mmap|open|read)|.*\(os error \d+\)))/;
/** What the runtime or the loader prints as a test binary dies. */
const LAST_WORDS =
  /^memory allocation of |: error while loading shared libraries: |: version `GLIBC|^dyld(?:\[\d+\])?: Library not loaded/;
const DOCTEST = /\(line \d+\)$/;
const UNNAMED = '?';

export class SpeakerAttribution {
  readonly statements: Statement[] = [];

  /** What build scripts said through cargo's warnings, by package. It counts if that script then fails. */
  private readonly scriptWarnings = new Map<string, Line[]>();

  constructor(private readonly packages: Packages) {}

  add(speaker: Speaker, lines: Line[], context: Line[], about?: BuiltPackage, diagnostic?: Diagnostic): void {
    for (const { number, text } of lines) {
      const printed = (QUOTES_A_COMMAND.test(text) ? withoutCommand(text) : text).trim();
      if (printed === '' || SNIPPET.test(text)) continue;
      this.statements.push({ speaker, number, text: printed, context, about, diagnostic });
    }
  }

  addDiagnostic(diagnostic: Diagnostic, about: BuiltPackage | undefined): void {
    const { head, lines, notes, message, place, isLint } = diagnostic;
    const add = (speaker: Speaker, printed: Line[]): void =>
      this.add(speaker, printed, lines, about, diagnostic);
    if (isLint) add('lint', [head]);
    else if (LINKING.test(message))
      add(
        'linker',
        lines.filter(({ text }) => !LINKER_COMMAND.test(text)),
      );
    else if (place === undefined) add('compiler', withoutBacktrace(lines));
    else if (message.startsWith('internal compiler error') && !isCrateWritten(lines)) add('compiler', [head]);
    else {
      add('diagnostic', [head]);
      add(
        'compiler',
        notes.filter(({ text }) => NOTE_ON_THE_MACHINE.test(text)),
      );
    }
  }

  addBuildOutput(blocks: Block[], program: Speaker): void {
    let retries: Line[] = [];
    for (const block of blocks) {
      const { kind, head, lines } = block;
      if (kind === 'loose') this.addLooseLines(lines, program);
      else if (kind === 'status' && head.text.includes('Updating ')) retries = [];
      else if (kind === 'warning' && head.text.startsWith(FETCH_RETRIED)) retries.push(head);
      else if (kind === 'warning') this.noteScriptWarning(head);
      else if (kind === 'error') {
        if (program === 'git') this.add('git', lines, lines);
        else this.addCargoError(block);
        if (FETCH_FAILED.test(head.text)) this.add('cargo-retry', retries, retries);
        retries = [];
      }
    }
  }

  addFailedTest({ name, output, exit }: FailedTest, newlinesLost: boolean): void {
    // A binary that died may have printed the panics of tests that then passed.
    const panics = findPanics(output).filter(({ thread = 'main' }) => !exit || thread === (name ?? 'main'));
    for (const { lines, isAssertion } of panics) if (!isAssertion) this.add('test', lines, lines);
    if (name !== undefined && DOCTEST.test(name)) this.addDoctestBuild(output, newlinesLost);
    if (!exit) return;
    const last = withoutBacktrace(output)
      .filter(({ text }) => !isBlank(text))
      .slice(-4);
    this.add('test', [...last.filter(({ text }) => LAST_WORDS.test(text)), exit], last);
  }

  /** A doctest is compiled as it runs. Its errors are the test's, but the compiler and the linker can still fail. */
  private addDoctestBuild(output: Line[], newlinesLost: boolean): void {
    const errors = groupBlocks(output, newlinesLost).filter(({ kind }) => kind === 'error');
    for (const diagnostic of readDiagnostics(errors)) {
      if (diagnostic.place === undefined || diagnostic.message.startsWith('internal compiler'))
        this.addDiagnostic(diagnostic, undefined);
    }
  }

  private addCargoError(block: Block): void {
    const { head, lines } = block;
    const failed = this.packages.failedIn(block);
    const printed = withoutBacktrace(lines).filter(
      ({ text }) => !text.startsWith('note: To improve backtraces'),
    );
    const body = printed.slice(1);
    this.add('cargo', [head], printed, failed);
    if (NEVER_EXECUTED.test(firstCause(body))) this.add('cargo', body, printed, failed);
    else if (head.text.startsWith(SCRIPT_FAILED)) {
      const output = [
        ...this.takeScriptWarnings(failed ? packageId(failed) : ''),
        ...this.takeScriptWarnings(UNNAMED),
        ...body,
      ];
      const telling = output.filter(({ text }) => PROCESS_EXITED.test(text) || !SCRIPT_NOISE.test(text));
      this.add('build-script', telling, printed, failed);
    } else if (SCRIPT_ERROR.test(head.text)) this.add('build-script', [head], printed, failed);
    else if (TESTS_FAILED.test(head.text)) this.add('test', body, printed);
    else this.add(BUILD_FAILED.test(head.text) ? 'compiler' : 'cargo', body, printed, failed);
  }

  private noteScriptWarning({ number, text }: Line): void {
    const { 1: id, 2: printed = '' } = /^warning: (?:([\w-]+@\d\S*): )?(.*)/s.exec(text) ?? [];
    // Older cargo names no package, and lists the warnings under this heading just before the failure.
    if (printed.startsWith('The following warnings were emitted')) this.scriptWarnings.set(UNNAMED, []);
    const warnings = id ? getOrAdd(this.scriptWarnings, id, () => []) : this.scriptWarnings.get(UNNAMED);
    warnings?.push({ number, text: printed });
  }

  private takeScriptWarnings(id: string): Line[] {
    const warnings = this.scriptWarnings.get(id) ?? [];
    this.scriptWarnings.delete(id);
    return warnings;
  }

  private addLooseLines(lines: Line[], program: Speaker): void {
    const printed = withoutBacktrace(lines).filter(
      ({ text }) => !/^(?:WARNING: |info: |For more information|Some errors have)/.test(text),
    );
    for (const line of printed) this.add(DOCKER.test(line.text) ? 'docker' : program, [line], printed);
  }
}

function withoutCommand(text: string): string {
  return PROCESS_EXITED.test(text) ? howItExited(text) : text.replace(C_COMPILER_EXITED, '');
}

function firstCause(body: Line[]): string {
  return body.find(({ text }) => !isBlank(text) && !text.startsWith('Caused by:'))?.text ?? '';
}
