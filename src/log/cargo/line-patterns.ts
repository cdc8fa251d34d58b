/** The lines of cargo, rustc and docker that give a log its structure. */
import { anyOf, indented } from '../../util/text.js';
import { NEXTEST } from '../tests/nextest/wording.js';

const VERBS =
  'Adding|Blocking|Checking|Compiling|Doc-tests|Documenting|Downgrading|Downloaded|Downloading|Executable|' +
  'Finished|Fixed|Fixing|Fresh|Generated|Installing|Locking|Migrating|Removing|Running|Scraping|Unpacking|Updating';

/** Cargo right-aligns these verbs to this column, which tells them from a nested cargo's. */
export const VERB_COLUMN = 12;
export const STATUS = indented(new RegExp(`(?:${VERBS}) `));
export const ANNOUNCEMENT = /^ *(?:Compiling|Checking|Documenting) (\S+) v(\d\S*)(?: \((.*)\))?/;
/** The second form is cargo-semver-checks'. */
export const FINISHED =
  /^ *Finished (?:(?:`[^`]+` profile|[\w-]+) \[[^\]]*\] target\(s\) in |\[ *[\d.]+s\] [\w-]+$)/;
export const SEMVER_BROKEN = /^--- failure \w+: |^ *(?:Summary|Final \[[^\]]*\]) semver requires new /;
/** Cargo-semver-checks puts these around the output of a build that failed. */
export const SEMVER_BUILD_FAILED =
  /^error: (?:running cargo-doc on|failed to build rustdoc for) (?:crate )?'?([\w-]+)/;
/** Miri reports in the compiler's voice, though the program compiled and was running. */
export const MIRI_ERROR =
  /error: (?:Undefined Behavior|unsupported operation|abnormal termination|memory leaked|resource exhaustion|deadlock): |error: the (?:evaluated program (?:leaked|deadlocked)|main thread terminated without)/;
export const FORMAT_DIFF = /^Diff in .+(?::| at line )\d+:$/;

/** Errors that are cargo's or the compiler's by their words, wherever they stand. */
export const CARGO_ERROR = anyOf(
  /error\[E\d{4}\]: |error: (?:[Cc]ould not (?:compile|document|execute process|find) `|linking with `|linker `|(?:doc)?test failed)/,
  /error: failed to (?:parse (?:manifest|lock file)|load (?:manifest|source|checksum)|select a version|run custom build|calculate checksum)/,
  /error: failed to (?:(?:get|download|download from|read|compile|run) `|download replaced source|verify the checksum)/,
  /error: (?:no matching package|package `|rustc \S+ is not supported|the lock file |the listed checksum|current package believes|manifest path `)/,
);
export const COULD_NOT_BUILD = /^error: [Cc]ould not (?:compile|document) `([^`]+)`(?: \(([^)]+)\))?/;
export const BUILD_FAILED =
  /^error: (?:[Cc]ould not (?:compile|document) `|failed to run custom build command for `|build script logged errors|build failed$)/;
export const SCRIPT_FAILED = 'error: failed to run custom build command';
/** Cargo rejects what a build script printed. */
export const SCRIPT_ERROR =
  /^error: (?:[\w-]+@\d\S*: |.{0,200}\b(?:in|from|by) build script of `|the `cargo::` syntax for build script)/;
export const TESTS_FAILED = new RegExp(
  `^(?:${anyOf(/error: (?:(?:doc)?test failed(?:, to rerun pass | *$)|bench failed|\d+ targets? failed)/, NEXTEST.runFailed).source})`,
);
export const PROCESS_EXITED = /^ *(?:process didn't exit successfully|failed to parse process output): `/;
export const NEVER_EXECUTED = /^ *could not execute process `/;
export const FETCH_RETRIED = 'warning: spurious network error';

/** A line of quoted source, or the markers under it. */
export const SNIPPET = indented(/\d+ *[|+~-](?: |$)|\||\.\.\.(?: *$| +\|)/);
export const LOCATION = /^ *(?:-->|:::) (.+?):(\d+):\d+/;
export const BACKTRACE = indented(
  /\d+: +\S|at [^ ]+$|[Ss]tack backtrace:|note: (?:[Rr]un with|Some details are omitted, run with) `RUST_BACKTRACE/,
);

export const DOCKER =
  /^(?:docker: |Error response from daemon|Cannot connect to the Docker daemon|error during connect|failed to connect to the docker API|(?:Got )?permission denied while trying to connect to the [Dd]ocker|Error(?::| response:) No such (?:container|image|object)|Error: failed to start containers|OCI runtime |standard_init_linux\.go|error waiting for container|ERRO\[\d+\] |time="[^"]+" level=(?:error|fatal) |request returned \S.* for API route|rpc error: |unable to upgrade to tcp|(?:error|Error) (?:attaching|sending stdin) to container)/;

/** Of a command that failed, only the way it ended counts. */
export function howItExited(text: string): string {
  return text.slice(text.lastIndexOf('` (') + 2);
}
