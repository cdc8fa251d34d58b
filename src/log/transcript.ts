/** A failed step as statements: each line that can prove something, with who printed it. */
import type { Step } from '../model/taxonomy.js';
import { groupBlocks, type Block } from './cargo/blocks.js';
import { locationOf, readDiagnostics, type Diagnostic } from './cargo/diagnostics.js';
import { Packages } from './cargo/packages.js';
import { withoutBacktrace } from './tests/panics.js';
import { SpeakerAttribution } from './attribute-speakers.js';
import type { Statement } from './statement.js';
import type { StepOutput } from './step-output.js';
import { readTestOutput, type TestOutput } from './tests/libtest.js';
import { BUILD_FAILED, DOCKER, SCRIPT_ERROR, STATUS, TESTS_FAILED } from './cargo/line-patterns.js';

export interface Transcript {
  step: Step;
  statements: Statement[];
  diagnostics: Diagnostic[];
  packages: Packages;
  tests?: TestOutput;
}

const QUOTED_WARNING = /^ *(?:\d+: )?warning: /;

export function transcribe(output: StepOutput, sandboxed: boolean): Transcript {
  const build = groupBlocks(output.build, output.newlinesLost);
  const messages = groupBlocks(output.messages, output.newlinesLost);
  const fromCompiler = new Set([
    ...messages.filter(({ kind }) => kind === 'error'),
    ...compilerErrors(build, output),
  ]);
  const diagnostics = readDiagnostics([...fromCompiler]);
  const packages = new Packages(build, diagnostics, sandboxed);
  const tests = output.step === 'test' ? readTestOutput(output.tests) : undefined;

  const speakers = new SpeakerAttribution(packages);
  for (const diagnostic of diagnostics) speakers.diagnostic(diagnostic, packages.culpritOf(diagnostic));
  speakers.build(
    build.filter((block) => !fromCompiler.has(block)),
    output.program,
  );
  // `docker exec` reports its own failure on standard output.
  for (const { kind, lines } of messages)
    if (kind === 'loose')
      speakers.say(
        'docker',
        lines.filter(({ text }) => DOCKER.test(text)),
        lines,
      );
  if (tests) speakers.tests(tests, output.newlinesLost);
  const crater = withoutBacktrace(output.crater).filter(
    ({ text }) => !QUOTED_WARNING.test(text) && !STATUS.test(text),
  );
  speakers.say('crater', crater, crater);
  return { step: output.step, statements: speakers.statements, diagnostics, packages, tests };
}

/** Where both share a stream, an error is the compiler's if it points at source or cargo later says that the compiler failed. */
function compilerErrors(blocks: Block[], { program }: StepOutput): Block[] {
  if (program !== 'compiler') return [];
  const lastFailure = blocks.findLastIndex(({ head }) =>
    /^error: [Cc]ould not (?:compile|document) `/.test(head.text),
  );
  return blocks.filter((block, index) => {
    const { text } = block.head;
    if (
      block.kind !== 'error' ||
      BUILD_FAILED.test(text) ||
      TESTS_FAILED.test(text) ||
      SCRIPT_ERROR.test(text)
    )
      return false;
    const file = locationOf(block);
    if (file !== undefined && !file.endsWith('Cargo.toml')) return true;
    return (
      text.startsWith('error[') ||
      (index < lastFailure && !block.lines.some((line) => line.text.startsWith('Caused by:')))
    );
  });
}
