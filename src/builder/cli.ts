import manifest from '../../package.json' with { type: 'json' };
import { EXIT_CODES, wantsColour } from '../cli/run.js';
import { parseFlags } from '../config/options.js';
import { DEFAULT_CONFIG } from '../config/schema.js';
import { writeToStandardError, writeToStandardOutput } from '../output/write.js';
import { safeLine } from '../report/safe-text.js';
import { renderText } from '../report/text/text.js';
import { messageOf } from '../util/errors.js';
import { shorten } from '../util/text.js';
import { DEFAULT_DEPENDENTS, DEFAULTS, OPTION_NAMES, type OptionName } from './options.js';
import { startProgress } from './progress.js';
import { runBuilder } from './run.js';
import { reproduce } from './trace/reproduce.js';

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
  --features <list>         Turned on in each dependent, in place of those that the
                            builder would choose.
  --timeout <seconds>       For one build (default: ${DEFAULTS.timeout}).
  --share <k/n>             Build only this part of the dependents.
  --sandbox <on|off>        Off gives dependents all your rights (default: on).
  --cache <folder|off>      Keeps compiled dependencies (default: your cache folder).
  --cache-size <MiB>        The most that it keeps (default: ${DEFAULTS['cache-size']}).
  --config <file>           Lists dependents (default: ${DEFAULT_CONFIG}).
  -o, --output <folder>     Where the logs go (default: ${DEFAULTS.output}).
  --fail-on <when>          Exit as the triage would: inconclusive, regression or never.
  --bisect <on|off>         Finds the commit behind each break (default: on).
  --keep <folder>           Leaves each regressed dependent there, with a reproduce.sh.
  --fill-cache <on|off>     Compiles dependencies even if nothing changed (default: off).
  -h, --help                Show this help.
  -V, --version             Show the version.

Exit code: 0 if every log was written, and otherwise 2. With --fail-on, 1 if the gate failed.
`;

const text = { type: 'string' } as const;
const OPTIONS = {
  ...(Object.fromEntries(OPTION_NAMES.map((name) => [name, text])) as Record<OptionName, typeof text>),
  output: { ...text, short: 'o' },
  reproduce: text,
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
    if (values.help ?? values.version) {
      await writeToStandardOutput([values.help ? HELP : `${manifest.version}\n`]);
      return 0;
    }
    if (values.reproduce !== undefined) return await reproduce(values.reproduce, progress);
    const { report, gate } = await runBuilder(
      { valueOf: (name) => values[name], dependents: positionals, prefix: '--' },
      progress,
    );
    progress.stop();
    if (report) await writeToStandardOutput([renderText(report, wantsColour())]);
    return EXIT_CODES[gate];
  } catch (error) {
    progress.stop();
    await say(`error: ${messageOf(error)}`);
    return 2;
  } finally {
    progress.stop();
  }
}
