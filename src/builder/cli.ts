import manifest from '../../package.json' with { type: 'json' };
import { parseFlags } from '../config/options.js';
import { DEFAULT_CONFIG } from '../config/schema.js';
import { writeToStandardError, writeToStandardOutput } from '../output/write.js';
import { safeLine } from '../report/safe-text.js';
import { messageOf } from '../util/errors.js';
import { shorten } from '../util/text.js';
import { DEFAULT_DEPENDENTS, DEFAULTS, OPTION_NAMES } from './options.js';
import { startProgress } from './progress.js';
import { runBuilder } from './run.js';

const HELP = `Builds a library's dependents before and after a change, and keeps the logs
for crater-triage. It runs other people's code, in a sandbox.

Usage: crater-triage-build [options] [<dependent>...]

A <dependent> is owner/repo[@ref], a git URL, a folder, name[@version] from
crates.io, top:N by downloads, or likely:N by the change to the API
(default: the config file's, or else ${DEFAULT_DEPENDENTS.join(' ')}).

Options:
  --library <folder>        The library, or its workspace (default: ${DEFAULTS.library}).
  --base <ref>              What the work tree is compared with (default: where the
                            branch left the default branch; on that branch, HEAD).
  --start-toolchain <name>  With the next, compare two rustup toolchains instead.
  --end-toolchain <name>    The toolchain under test.
  --command <command>       Run by bash in each dependent, in place of building
                            and testing all that uses the library.
  --timeout <seconds>       For one build (default: ${DEFAULTS.timeout}).
  --share <k/n>             Build only this part of the dependents.
  --sandbox <on|off>        Off gives dependents all your rights (default: on).
  --cache <folder|off>      Keeps compiled dependencies (default: your cache folder).
  --cache-size <MiB>        The most that it keeps (default: ${DEFAULTS['cache-size']}).
  --config <file>           Lists dependents (default: ${DEFAULT_CONFIG}).
  -o, --output <folder>     Where the logs go (default: ${DEFAULTS.output}).
  -h, --help                Show this help.
  -V, --version             Show the version.

Exit code: 0 if every log was written, whatever it shows, and otherwise 2.
`;

const text = { type: 'string' } as const;
const OPTIONS = {
  ...(Object.fromEntries(OPTION_NAMES.map((name) => [name, text])) as Record<
    (typeof OPTION_NAMES)[number],
    typeof text
  >),
  output: { ...text, short: 'o' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'V' },
} as const;

/** Gives the exit code. */
export async function runBuildCli(args: string[]): Promise<number> {
  const say = (message: string): Promise<void> => writeToStandardError([`${safeLine(message)}\n`]);
  const { isTTY, columns } = process.stderr;
  const showInPlace = (line: string): void =>
    void writeToStandardError([`\r${shorten(safeLine(line), (columns || 80) - 1)}\x1b[K`]);
  const progress = startProgress((line) => void say(line), isTTY ? showInPlace : undefined);
  try {
    const { values, positionals } = parseFlags(args, OPTIONS);
    if (values.help ?? values.version)
      await writeToStandardOutput([values.help ? HELP : `${manifest.version}\n`]);
    else
      await runBuilder({ valueOf: (name) => values[name], dependents: positionals, prefix: '--' }, progress);
    return 0;
  } catch (error) {
    progress.stop();
    await say(`error: ${messageOf(error)}`);
    return 2;
  } finally {
    progress.stop();
  }
}
