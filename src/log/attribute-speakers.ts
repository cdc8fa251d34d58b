/** Decides who printed each line of a block, and drops the lines that prove nothing. */
import { getOrAdd } from '../util/collections.js';
import { groupBlocks, type Block } from './cargo/blocks.js';
import { isCrateWritten, readDiagnostics, type Diagnostic } from './cargo/diagnostics.js';
import { isBlank, type Line } from './line.js';
import type { Packages } from './cargo/packages.js';
import { findPanics, withoutBacktrace } from './tests/panics.js';
import type { Speaker, Statement } from './statement.js';
import type { TestOutput } from './tests/libtest.js';
import {
  BUILD_FAILED,
  DOCKER,
  SCRIPT_ERROR,
  SCRIPT_FAILED,
  SNIPPET,
  TESTS_FAILED,
} from './cargo/line-patterns.js';

const EXITED = /^ *(?:process didn't exit successfully|failed to parse process output): `/;
const NEVER_RAN = /^ *could not execute process `/;
const C_COMPILER_EXITED = /^ *error occurred: Command (?:.*(?=\(status code )|.*)/;
const FETCH_FAILED =
  /^error: (?:failed to (?:get|download|load source|fetch|update|query)|download of|[Uu]nable to update)/;
const LINKING = /^(?:linking with `|linker `|could not exec the linker)/;
const LINKER_COMMAND = /^ *= note: +(?:[A-Z_]+="|"|env |some arguments are omitted)/;
const SCRIPT_NOISE =
  /^ *(?:cargo::?(?!warning|error)|running: |(?:cargo::?warning=)? *\d* *\||left: |right: |assertion |--- std)|\bwarning: |panicked at 'assertion /;
const DOCTEST = /\(line \d+\)$/;
const UNNAMED = '?';

export class SpeakerAttribution {
  readonly statements: Statement[] = [];

  /** What build scripts said through cargo's warnings, by package. It counts if that script then fails. */
  private readonly scriptWarnings = new Map<string, Line[]>();

  constructor(private readonly packages: Packages) {}

  say(speaker: Speaker, lines: Line[], context: Line[], culprit?: string, diagnostic?: Diagnostic): void {
    for (const { number, text } of lines) {
      const said = withoutCommand(text).trim();
      if (said === '' || SNIPPET.test(text)) continue;
      this.statements.push({ speaker, number, text: said, context, culprit, diagnostic });
    }
  }

  diagnostic(diagnostic: Diagnostic, culprit: string | undefined): void {
    const { head, lines, message, file, isLint } = diagnostic;
    const say = (speaker: Speaker, said: Line[]): void => this.say(speaker, said, lines, culprit, diagnostic);
    if (isLint) say('lint', [head]);
    else if (LINKING.test(message))
      say(
        'linker',
        lines.filter(({ text }) => !LINKER_COMMAND.test(text)),
      );
    else if (file === undefined) say('compiler', withoutBacktrace(lines));
    else if (message.startsWith('internal compiler error') && !isCrateWritten(diagnostic))
      say('compiler', [head]);
    else {
      say('diagnostic', [head]);
      // A macro that panics may have met a fault of the machine, and a missing `std` is one.
      say(
        'compiler',
        lines.filter(({ text }) => /^ *= (?:help: message: |note: the `\S+` target may not)/.test(text)),
      );
    }
  }

  build(blocks: Block[], program: Speaker): void {
    let retries: Line[] = [];
    for (const block of blocks) {
      const { kind, head, lines } = block;
      if (kind === 'loose') this.loose(lines, program);
      else if (kind === 'status' && head.text.includes('Updating ')) retries = [];
      else if (kind === 'warning' && head.text.includes('spurious network error')) retries.push(head);
      else if (kind === 'warning') this.noteScriptWarning(head);
      else if (kind === 'error') {
        if (program === 'git') this.say('git', lines, lines);
        else this.cargoError(block);
        if (FETCH_FAILED.test(head.text)) this.say('cargo-retry', retries, retries);
        retries = [];
      }
    }
  }

  tests({ failed, uncaptured }: TestOutput, newlinesLost: boolean): void {
    const names = new Set(failed.map(({ name }) => name));
    const complain = (lines: Line[], counts: (thread?: string) => boolean): void => {
      for (const panic of findPanics(lines)) {
        if (!panic.isAssertion && counts(panic.thread)) this.say('test', panic.lines, panic.lines);
      }
    };
    for (const { name, captured } of failed) {
      complain(captured, () => true);
      if (DOCTEST.test(name)) this.doctestBuild(captured, newlinesLost);
    }
    complain(uncaptured, (thread = 'main') => (names.size > 0 ? names.has(thread) : thread === 'main'));
    // The runtime prints this as it aborts, so it can only be the last word of the last program.
    const lastWords = withoutBacktrace(uncaptured)
      .filter(({ text }) => !isBlank(text))
      .slice(-2);
    this.say(
      'test',
      lastWords.filter(({ text }) => text.startsWith('memory allocation of ')),
      lastWords,
    );
  }

  /** A doctest is compiled as it runs. Its errors are the test's, but the compiler and the linker can still fail. */
  private doctestBuild(captured: Line[], newlinesLost: boolean): void {
    const errors = groupBlocks(captured, newlinesLost).filter(({ kind }) => kind === 'error');
    for (const diagnostic of readDiagnostics(errors)) {
      if (diagnostic.file === undefined || diagnostic.message.startsWith('internal compiler'))
        this.diagnostic(diagnostic, undefined);
    }
  }

  private cargoError(block: Block): void {
    const { head, lines } = block;
    const failed = this.packages.failedIn(block);
    const culprit = failed?.own === false ? failed.id : undefined;
    const said = withoutBacktrace(lines).filter(
      ({ text }) => !text.startsWith('note: To improve backtraces'),
    );
    const body = said.slice(1);
    this.say('cargo', [head], said, culprit);
    if (NEVER_RAN.test(firstCause(body))) this.say('cargo', body, said, culprit);
    else if (head.text.startsWith(SCRIPT_FAILED)) {
      const output = [
        ...this.takeScriptWarnings(failed?.id ?? ''),
        ...this.takeScriptWarnings(UNNAMED),
        ...body,
      ];
      this.say(
        'build-script',
        output.filter(({ text }) => EXITED.test(text) || !SCRIPT_NOISE.test(text)),
        said,
        culprit,
      );
    } else if (SCRIPT_ERROR.test(head.text)) this.say('build-script', [head], said, culprit);
    else if (TESTS_FAILED.test(head.text)) this.say('test', body, said);
    else this.say(BUILD_FAILED.test(head.text) ? 'compiler' : 'cargo', body, said, culprit);
  }

  private noteScriptWarning({ number, text }: Line): void {
    const [, id, said = ''] = /^warning: (?:([\w-]+@\d\S*): )?(.*)/s.exec(text) ?? [];
    // Older cargo names no package, and lists the warnings under this heading just before the failure.
    if (said.startsWith('The following warnings were emitted')) this.scriptWarnings.set(UNNAMED, []);
    const warnings = id ? getOrAdd(this.scriptWarnings, id, () => []) : this.scriptWarnings.get(UNNAMED);
    warnings?.push({ number, text: said });
  }

  private takeScriptWarnings(id: string): Line[] {
    const warnings = this.scriptWarnings.get(id) ?? [];
    this.scriptWarnings.delete(id);
    return warnings;
  }

  private loose(lines: Line[], program: Speaker): void {
    const said = withoutBacktrace(lines).filter(
      ({ text }) => !/^(?:WARNING: |For more information|Some errors have)/.test(text),
    );
    for (const line of said) this.say(DOCKER.test(line.text) ? 'docker' : program, [line], said);
  }
}

/** Of a command that failed, only the way it ended counts. */
function withoutCommand(text: string): string {
  return EXITED.test(text) ? text.slice(text.lastIndexOf('` (') + 2) : text.replace(C_COMPILER_EXITED, '');
}

function firstCause(body: Line[]): string {
  return body.find(({ text }) => !isBlank(text) && !text.startsWith('Caused by:'))?.text ?? '';
}
