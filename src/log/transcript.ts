/** A failed step as statements: each line that can prove something, with who printed it. */
import { SpeakerAttribution } from './attribute-speakers.js';
import { groupBlocks, type Block } from './cargo/blocks.js';
import { placeOf, readDiagnostics, type Diagnostic } from './cargo/diagnostics.js';
import {
  BUILD_FAILED,
  COULD_NOT_BUILD,
  DOCKER,
  SCRIPT_ERROR,
  SEMVER_BUILD_FAILED,
  STATUS,
  TESTS_FAILED,
} from './cargo/line-patterns.js';
import { Packages } from './cargo/packages.js';
import type { Statement, StepOutput } from './statement.js';
import { withoutBacktrace } from './tests/panics.js';

export interface Transcript extends Pick<
  StepOutput,
  'step' | 'sandboxed' | 'partlyRead' | 'tests' | 'build'
> {
  statements: Statement[];
  diagnostics: Diagnostic[];
  packages: Packages;
  /** The same error at two places is two errors, since the other side has the same source. */
  keepsEveryPlace?: boolean;
}

const QUOTED_WARNING = /^ *(?:\d+: )?warning: /;

export function transcribe(output: StepOutput): Transcript {
  const { step, sandboxed, newlinesLost, partlyRead, tests } = output;
  const build = groupBlocks(output.build, newlinesLost);
  const messages = groupBlocks(output.messages, newlinesLost);
  const fromCompiler = new Set(compilerErrors(build, output));
  const diagnostics = readDiagnostics([...messages.filter(({ kind }) => kind === 'error'), ...fromCompiler]);
  const packages = new Packages(build, diagnostics, sandboxed);

  const speakers = new SpeakerAttribution(packages);
  for (const diagnostic of diagnostics) speakers.addDiagnostic(diagnostic, packages.ownerOf(diagnostic));
  speakers.addBuildOutput(
    build.filter((block) => !fromCompiler.has(block)),
    output.program,
  );
  // `docker exec` reports its own failure on standard output.
  for (const { kind, lines } of messages)
    if (kind === 'loose')
      speakers.add(
        'docker',
        lines.filter(({ text }) => DOCKER.test(text)),
        lines,
      );
  for (const { failed } of tests?.binaries ?? [])
    for (const test of failed) speakers.addFailedTest(test, newlinesLost);
  const supervisor = withoutBacktrace(output.supervisor).filter(
    ({ text }) => !QUOTED_WARNING.test(text) && !STATUS.test(text),
  );
  speakers.add('supervisor', supervisor, supervisor);
  const { laterFailures = [] } = output;
  speakers.add('wrapper', laterFailures, laterFailures);
  return {
    step,
    sandboxed,
    partlyRead,
    tests,
    build: output.build,
    statements: speakers.statements,
    diagnostics,
    packages,
  };
}

/** Where both share a stream, an error is the compiler's if it points at source or cargo later says that the compiler failed. */
function compilerErrors(blocks: Block[], { program }: StepOutput): Block[] {
  if (program !== 'compiler') return [];
  const lastFailure = blocks.findLastIndex(
    ({ kind, head }) => kind === 'error' && COULD_NOT_BUILD.test(head.text),
  );
  return blocks.filter((block, index) => {
    const { text } = block.head;
    if (block.kind !== 'error' || BUILD_FAILED.test(text) || TESTS_FAILED.test(text)) return false;
    const file = placeOf(block)?.file;
    if (file !== undefined) return !file.endsWith('.toml');
    if (SCRIPT_ERROR.test(text) || SEMVER_BUILD_FAILED.test(text)) return false;
    return (
      text.startsWith('error[') ||
      (index < lastFailure && !block.lines.some((line) => line.text.startsWith('Caused by:')))
    );
  });
}
