import { choice, parseFlags, readGateOptions, type GateOptions } from '../config/options.js';
import { DEFAULT_CONFIG } from '../config/schema.js';
import { FORMATS, type Format } from '../output/formats.js';
import { UsageError } from '../util/errors.js';

export const HELP = `Sorts crater's build logs into real regressions and noise.

Usage: crater-triage [options] <logs>...

<logs> are files, folders, globs, archives (zip, tar, gzip, zstd), the URL of a
published crater report, earlier JSON reports, or - for standard input.

Options:
  --baseline <logs>         The start runs; <logs> are then the end. May be repeated.
  --library <name>[=<dir>]  The library whose change is under test, and its folder
                            in the repository. May be repeated.
  --config <file>           Accepted breakage and extra rules
                            (default: ${DEFAULT_CONFIG}, if it is there).
  --fail-on <when>          inconclusive (default), regression or never.
  --max-inconclusive <n>    Percent of crates that may be inconclusive (default: 10).
  --expect <n>              Least number of crates with an end run, so that
                            a lost job is noticed.
  --format <format>         text (default), json, markdown, html, retry-list, issues
                            or notices.
  -o, --output <file>       Write the report there, not to standard output.
  -h, --help                Show this help.
  -V, --version             Show the version.

Exit code: 0 if the gate passed, 1 if it failed, 2 for bad usage or input.

Examples:
  crater-triage regressed.tar.zst
  crater-triage round-1.json round-2/ --format html --output report.html
  cargo test 2>&1 | crater-triage - --baseline before.log
`;

export interface CliOptions extends GateOptions {
  logs: string[];
  baseline: string[];
  format: Format;
  output?: string;
}

const OPTIONS = {
  baseline: { type: 'string', multiple: true },
  library: { type: 'string', multiple: true },
  config: { type: 'string' },
  'fail-on': { type: 'string' },
  'max-inconclusive': { type: 'string' },
  expect: { type: 'string' },
  format: { type: 'string' },
  output: { type: 'string', short: 'o' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'V' },
} as const;

export function parseArguments(args: string[]): CliOptions | 'help' | 'version' {
  const { values, positionals: logs } = parseFlags(args, OPTIONS);
  if (values.help) return 'help';
  if (values.version) return 'version';
  const format = choice('--format', values.format, FORMATS);
  const gate = readGateOptions((name) => values[name], values.library ?? [], '--');
  if (logs.length === 0)
    throw new UsageError('no logs were given. Name a file, a folder, an archive or a URL, or see --help.');
  return {
    ...gate,
    logs,
    baseline: values.baseline ?? [],
    format,
    output: values.output === '-' ? undefined : values.output,
  };
}
