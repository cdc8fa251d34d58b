import { tmpdir } from 'node:os';
import manifest from '../../package.json' with { type: 'json' };
import { gateOf } from '../compare/gate.js';
import { sourcesOf } from '../input/sources.js';
import { render } from '../output/formats.js';
import { writeToFile, writeToStandardError, writeToStandardOutput } from '../output/write.js';
import { remedyForInconclusive } from '../report/phrases.js';
import { safeLine, sentenceAsText } from '../report/safe-text.js';
import { triage } from '../triage.js';
import { messageOf } from '../util/errors.js';
import { HELP, parseArguments, type CliOptions } from './arguments.js';
import { OutputFile } from './output-file.js';

export const EXIT_CODES = { passed: 0, failed: 1, 'bad-input': 2 };

export type Streams = Record<'out' | 'error', (pieces: Iterable<string>) => Promise<void>>;

/** Gives the exit code once all output is written. */
export async function runCli(
  args: string[],
  streams: Streams = { out: writeToStandardOutput, error: writeToStandardError },
): Promise<number> {
  try {
    const options = parseArguments(args);
    if (typeof options !== 'string') return await triageAndPrint(options, streams);
    await streams.out([options === 'help' ? HELP : `${manifest.version}\n`]);
    return 0;
  } catch (error) {
    await streams.error([message('error', messageOf(error))]);
    return EXIT_CODES['bad-input'];
  }
}

async function triageAndPrint(options: CliOptions, streams: Streams): Promise<number> {
  const { format, output, failOn } = options;
  const outputFile = new OutputFile(options);
  const report = await triage({
    ...options,
    logs: sourcesOf(options.logs, outputFile.isFound),
    baseline: sourcesOf(options.baseline, outputFile.isFound),
    scratchFolder: tmpdir(),
    onProgress: (progress) => void streams.error([`${progress}\n`]),
  });

  const remedy = remedyForInconclusive(report, failOn, '--fail-on');
  const pieces = render(report, format, { failOn, colour: output === undefined && wantsColour() });
  try {
    if (output !== undefined) {
      const reason = outputFile.reasonToKeep(report);
      if (reason) throw reason;
      await writeToFile(output, pieces);
      // With nothing read, a person needs the error alone. A script still gets its report.
    } else if (format !== 'text' || report.crates.length > 0 || report.problems.length === 0)
      await streams.out(pieces);
  } finally {
    await streams.error([
      ...(report.crates.length > 0 ? report.warnings : []).map((warning) =>
        message('warning', sentenceAsText(warning)),
      ),
      ...(remedy === undefined ? [] : [message('note', sentenceAsText(remedy))]),
      ...report.problems.map((problem) => message('error', `${problem.input}: ${problem.message}`)),
    ]);
  }
  return EXIT_CODES[gateOf(report, failOn)];
}

function message(level: string, text: string): string {
  return `${level}: ${safeLine(text)}\n`;
}

export function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY && TERM !== 'dumb';
}
