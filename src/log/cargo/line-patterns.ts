/** The lines of cargo, rustc and docker that give a log its structure. */

const VERBS =
  'Adding|Blocking|Checking|Compiling|Doc-tests|Documenting|Downgrading|Downloaded|Downloading|Executable|' +
  'Finished|Fixed|Fixing|Fresh|Generated|Locking|Migrating|Removing|Running|Scraping|Unpacking|Updating';

/** Cargo right-aligns these verbs to this column, which tells them from a nested cargo's. */
export const VERB_COLUMN = 12;
export const STATUS = new RegExp(`^( *(?:${VERBS})) `);
export const ANNOUNCEMENT = /^ *(?:Compiling|Checking|Documenting) (\S+) v(\d\S*)(?: \((.*)\))?/;
export const FINISHED = /^ *Finished (?:`[^`]+` profile|[\w-]+) \[[^\]]*\] target\(s\) in /;

export const BUILD_FAILED =
  /^error: (?:[Cc]ould not (?:compile|document) `|failed to run custom build command for `|build script logged errors|build failed$)/;
export const SCRIPT_FAILED = 'error: failed to run custom build command';
/** Cargo's report of a build script that exited well and still failed. */
export const SCRIPT_ERROR = /^error: (?:[\w-]+@\d\S*: |invalid output in build script)/;
export const TESTS_FAILED = /^error: (?:(?:doc)?test failed(?:, to rerun pass | *$)|\d+ targets? failed)/;
export const TESTS_BEGIN = /^running \d+ tests?\s*$/;

/** A line of quoted source, or the markers under it. */
export const SNIPPET = /^ *(?:\d+ *[|+~-](?: |$)|\||\.\.\.(?: *$| +\|))/;
export const BACKTRACE = /^ *(?:\d+: +\S|at \S+$|[Ss]tack backtrace:|note: [Rr]un with `RUST_BACKTRACE)/;

export const DOCKER =
  /^(?:docker: |Error response from daemon|Cannot connect to the Docker daemon|error during connect|failed to connect to the docker API|(?:Got )?permission denied while trying to connect to the [Dd]ocker|Error(?::| response:) No such (?:container|image|object)|Error: failed to start containers|OCI runtime |standard_init_linux\.go|error waiting for container|ERRO\[\d+\] |time="[^"]+" level=(?:error|fatal) |request returned \S.* for API route|rpc error: )/;
