/**
 * Every built-in rule, in order: the first that matches decides. The groups go from faults that can cause any
 * other error, through errors that stand whatever else happened, to the vaguest signs.
 *
 * Patterns see one trimmed line of at most 4,000 bytes. Keep them free of unbounded `.*` between literals.
 */
import type { Step } from '../model/taxonomy.js';
import { anyOf, type Rule } from './rule.js';

const ON_HOST: Step[] = ['download', 'prepare'];
const BUILDING: Step[] = ['check', 'clippy', 'fix', 'build', 'test-build', 'test', 'doc', 'docs-rs'];
const IN_SANDBOX: Step[] = ['metadata', ...BUILDING];
const ANY_LINE = /^/;

const NETWORK = anyOf(
  /(?:Could not|Couldn't) (?:resolve (?:host|proxy)|connect to server)|failed to (?:resolve address|lookup address)/,
  /Temporary failure in name resolution|Name or service not known|[Nn]etwork is unreachable|No route to host/,
  /[Cc]onnection (?:refused|reset|timed out|closed|aborted|was reset)|[Ff]ailed to connect to |[Oo]peration timed out/,
  /^\[(?:5|6|7|8|16|18|28|35|52|55|56|58|60|92)\] |network failure seems to have happened|class=(?:Net|Ssl) /,
  /, got (?:5\d\d|429|408)\b|(?:returned error|http status code|[Ss]tatus code):? (?:5\d\d|429|408)\b|HTTP status server error/,
  /RPC failed|early EOF|remote end hung up|unexpected disconnect|Empty reply from server|Recv failure|transfer closed with/,
  /gnutls_handshake\(\) failed|GnuTLS recv error|SSL_(?:read|connect|ERROR_SYSCALL)|SSL (?:error|certificate problem)|TLS (?:handshake|connection|Error)|certificate verification failed/,
  /remote: (?:Internal Server Error|Bad Gateway|Service Unavailable)|error sending request for url|CONNECT tunnel failed/,
);

const MACHINE_FAULTS: Rule[] = [
  {
    id: 'disk-full',
    class: 'infra',
    cause: 'disk-full',
    speakers: ['cargo', 'git', 'docker', 'cargo-retry', 'crater'],
    pattern: anyOf(
      /[Nn]o space left on device|[Dd]isk quota exceeded|[Tt]oo many links|database or disk is full/,
      /not enough space on the disk|kind: StorageFull|^overridden task result to \S+:no-space/,
    ),
    advice: 'The disk was full. Retry the crate.',
  },
  {
    id: 'disk-full-while-building',
    class: 'infra',
    cause: 'disk-full',
    steps: BUILDING,
    speakers: ['compiler', 'linker', 'build-script'],
    pattern: anyOf(
      /(?:: '?|\] |^|errno=28 \()(?:No space left on device|Disk quota exceeded)|\bENOSPC: /,
      /\(os error (?:28|122)\)|code: (?:28|122), kind|not enough space on the disk/,
    ),
    advice: 'The compiler, the linker or a build script could not write its output. Retry the crate.',
  },
  {
    id: 'disk-full-in-test',
    class: 'infra',
    cause: 'disk-full',
    steps: ['test'],
    speakers: ['test'],
    pattern: /\(os error (?:28|122)\)|code: (?:28|122), kind|\[Errno 28\]/,
    advice: 'A test failed on the error of a full disk. Retry the crate.',
  },
  {
    id: 'linker-bus-error',
    class: 'infra',
    cause: 'disk-full',
    steps: BUILDING,
    speakers: ['linker', 'build-script'],
    pattern:
      /terminated with signal 7 \[Bus error\]|unable to execute command: Bus error|^error: linking with `\S+` failed: signal: 7\b/,
    advice:
      'The linker maps its output into memory, and dies of a bus error when the disk is full. Retry the crate.',
  },
  {
    id: 'allocation-failed',
    class: 'infra',
    cause: 'out-of-memory',
    speakers: ['compiler', 'linker', 'build-script', 'cargo', 'git', 'docker', 'crater'],
    pattern: anyOf(
      /^memory allocation of \d+ bytes failed|LLVM ERROR: out of memory|std::bad_alloc|: out of memory allocating \d/,
      /: [Cc]annot allocate memory|Cannot allocate memory \(os error|code: 12, kind|(?:: |^virtual )memory exhausted|^fatal: Out of memory/,
      /Resource temporarily unavailable \(os error 11\)|(?:fork|posix_spawnp?|spawn (?:work )?thread)\b.{0,80}Resource temporarily unavailable/,
      /container ran out of memory|\bSandboxOOM\b|^overridden task result to \S+:oom/,
    ),
    advice:
      'Memory could not be had. Retry the crate; if only the end toolchain does this, it may need more memory.',
  },
  {
    id: 'const-eval-out-of-memory',
    class: 'infra',
    cause: 'out-of-memory',
    steps: BUILDING,
    speakers: ['diagnostic'],
    pattern: /^error\[E0080\]: tried to allocate more memory than available to compiler/,
    advice: 'The compiler ran out of memory while evaluating a constant. Retry the crate.',
  },
  {
    id: 'toolchain-cannot-start',
    class: 'infra',
    cause: 'broken-toolchain',
    speakers: ['cargo', 'compiler', 'linker', 'build-script', 'docker', 'crater'],
    pattern: anyOf(
      /\b(?:rustc|cargo|rustdoc|clippy-driver): (?:error while loading shared libraries|symbol lookup error|\S+: version `GLIBC|(?:command )?not found|cannot execute binary)/,
      /^error: toolchain '\S+' is not install|^error: (?:the )?'(?:cargo|rustc|rustdoc|cargo-clippy)'.{0,80} is not (?:installed|applicable)/,
      /^error: (?:rustup could not choose a version|no (?:default toolchain|override and no default)|command failed: '(?:cargo|rustc)'|[Mm]issing manifest in toolchain|no such command: `clippy`)/,
      /could not execute process `(?:\S{0,400}\/)?(?:rustc|rustdoc|clippy-driver) |^error: process didn't exit successfully: `\S*rustc -vV`/,
      /^error: (?:failed to run `rustc` to learn about|linker `cc` not found|(?:failed to load|couldn't load) codegen backend)/,
      /the `(?:x86_64|aarch64)-unknown-linux-gnu` target may not be installed|exec:? \\?"?\S{0,200}\/cargo\\?"?: /,
    ),
    advice:
      'Cargo or rustc could not start. Check that the toolchain is installed whole, and takes the flags given.',
  },
  {
    id: 'damaged-download',
    class: 'infra',
    cause: 'corrupt-cache',
    speakers: ['cargo', 'git', 'crater'],
    pattern: anyOf(
      /failed to verify the checksum of|failed to unpack (?:package|entry)|failed to iterate over archive|invalid gzip header|corrupt (?:deflate|gzip) stream/,
      /config\.json not found in registry|failed to read `\S{0,400}\/registry\/(?:src|cache|index)\/|the listed checksum of `/,
      /object file \S+ is empty|loose object \S+ .{0,300}is corrupt|index file (?:corrupt|smaller than expected)|^fatal: bad object|class=(?:Zlib|Index) /,
      /exists and is not an empty directory|could not find repository (?:at|from) '\S{0,400}\/git\/(?:db|checkouts)\/|^fatal: not a git repository|\.lock': File exists/,
      /^unable to download \S+ version \S+$/,
    ),
    advice: "A download or cargo's cache is damaged. Clear the cache and retry the crate.",
  },
  {
    id: 'damaged-build-output',
    class: 'infra',
    cause: 'corrupt-cache',
    steps: BUILDING,
    speakers: ['compiler', 'diagnostic', 'linker', 'cargo'],
    pattern: anyOf(
      /^error\[E0(?:786|514|460)\]: |^error: extern location for \S+ does not exist|failed to mmap (?:rmeta|file)/,
      /^error: (?:failed to (?:write|open|build archive|create|remove|copy)|could not (?:write|copy|create|parse\/generate dep)|couldn't create a temp dir|error writing dependencies).{0,600}No such file or directory/,
      /(?:cannot (?:find|open)|error:) \S{1,400}\.(?:rlib|rcgu\.o): No such file|\.rlib\b.{0,200}(?:file truncated|[Mm]alformed archive|truncated or malformed|file format not recognized)|\.so: (?:file too short|invalid ELF header)/,
      /^could not execute process `\S{1,400}\/(?:build[-_]script[-_][\w-]+|deps\/[\w-]+-[0-9a-f]{16})[` ]/,
    ),
    advice: 'A file that the build had made is damaged or gone. Clear the target folder and retry the crate.',
  },
  {
    id: 'vanished-source',
    class: 'infra',
    cause: 'corrupt-cache',
    steps: BUILDING,
    speakers: ['compiler'],
    pattern: /^error: couldn't read `?\S{0,400}\/(?:registry\/src|git\/checkouts)\//,
    advice: "A dependency's unpacked source cannot be read. Clear cargo's cache and retry the crate.",
  },
  {
    id: 'damaged-source',
    class: 'infra',
    cause: 'corrupt-cache',
    steps: BUILDING,
    speakers: ['diagnostic'],
    about: 'a registry dependency',
    pattern:
      /^error\[E0583\]: file not found for module|^error: (?:unknown start of token: \\u\{0\}|couldn't read `?\S{1,400}\.rs`?: stream did not)/,
    advice:
      "A published dependency has lost a module or holds junk. Clear cargo's cache and retry the crate.",
  },
];

const COMPILER_BUGS: Rule[] = [
  {
    id: 'ice',
    class: 'genuine',
    cause: 'ice',
    steps: BUILDING,
    speakers: ['compiler', 'cargo'],
    pattern: anyOf(
      /^error: (?:internal compiler error|the compiler unexpectedly panicked)|^query stack during panic:/,
      /^thread '[^']{1,80}'(?: \(\d+\))? panicked at .{0,400}(?:compiler\/rustc_|librustc|librustdoc\/|src\/tools\/clippy\/)/,
    ),
    advice: 'The compiler panicked. Report it, with the crate that shows it.',
  },
  {
    id: 'compiler-crash',
    class: 'genuine',
    cause: 'compiler-crash',
    steps: BUILDING,
    speakers: ['compiler'],
    pattern: anyOf(
      /^\(signal: (?!9\b)\d+|^\(exit code: 0xc0000|^error: rustc interrupted by SIG/,
      /^(?:rustc|rustdoc): \S+: .{0,1000}Assertion [`']|^(?:rustc-)?LLVM ERROR: |^thread '(?:rustc|opt \S+)'(?: \(\d+\))? has overflowed its stack/,
    ),
    advice: 'The compiler died by a signal or an LLVM error. Report it, with the crate that shows it.',
  },
];

const BUILD_ERRORS: Rule[] = [
  {
    id: 'dependency-error',
    class: 'dependency',
    cause: 'dependency-compile',
    steps: BUILDING,
    speakers: ['diagnostic', 'lint'],
    about: 'a dependency',
    pattern: ANY_LINE,
    advice: 'A dependency does not compile. One fix there mends all its dependents.',
  },
  {
    id: 'build-script-killed',
    class: 'infra',
    cause: 'out-of-memory',
    steps: BUILDING,
    speakers: ['build-script'],
    pattern: anyOf(
      /\(signal: 9\b|signal: 9 \(SIGKILL\)|unix_wait_status\(9\)|terminated with signal 9\b/,
      /Killed signal terminated program|internal compiler error: Killed|unable to execute command: Killed|\*\*\* \[.{1,300}\] (?:Killed|Error 137)/,
    ),
    advice:
      'A build script or its C compiler was killed, which is how the sandbox limits memory. Retry the crate.',
  },
  {
    id: 'system-library-not-found',
    class: 'dependency',
    cause: 'system-library',
    steps: BUILDING,
    speakers: ['build-script'],
    pattern: anyOf(
      /[Cc]ould not find system library|The system library `\S+` required by|was not found in the pkg-config search path/,
      /No package '\S+' found|Package '\S+', required by '\S+', not found|Requested '\S+ [<>=]+ \S+' but version of|pkg-config command could not be found/,
      /Could not find directory of OpenSSL|Unable to find libclang|couldn't find any valid shared libraries|Could NOT find \w|Could not find a package configuration file/,
      /fatal error: (?:\S+\.h(?:pp)?: No such file or directory|'\S+\.h(?:pp)?' file not found)|\bld: cannot find -l/,
    ),
    advice: 'A build script needs a library that the machine lacks. Install it, or skip the crate.',
  },
  {
    id: 'system-library-not-linked',
    class: 'dependency',
    cause: 'system-library',
    steps: BUILDING,
    speakers: ['linker', 'compiler'],
    pattern:
      /(?:cannot find|unable to find library|library not found for) -l\S|library not found: |ld: library '\S+' not found|LNK1181|^error: could not find native static library/,
    advice: 'The linker needs a library that the machine lacks. Install it, or skip the crate.',
  },
  {
    id: 'dependency-build-script',
    class: 'dependency',
    cause: 'dependency-build-script',
    steps: BUILDING,
    speakers: ['build-script'],
    about: 'a dependency',
    pattern: ANY_LINE,
    advice: "A dependency's build script failed. Its output says why.",
  },
  {
    id: 'compile-error',
    class: 'genuine',
    cause: 'compile-error',
    steps: BUILDING,
    speakers: ['diagnostic'],
    pattern: ANY_LINE,
    advice: "The crate's own code does not compile.",
  },
  {
    id: 'lint',
    class: 'genuine',
    cause: 'lint',
    steps: BUILDING,
    speakers: ['lint'],
    pattern: ANY_LINE,
    advice:
      'Every error is a lint that is denied. Dependents are not affected, since cargo caps their lints.',
  },
];

const STOPPED: Rule[] = [
  {
    id: 'killed',
    class: 'infra',
    cause: 'out-of-memory',
    speakers: ['compiler', 'linker', 'test', 'cargo', 'git', 'crater'],
    pattern: anyOf(
      /^\(signal: 9\b|failed: signal: 9\b|terminated with signal 9\b|died of signal 9\b|exit status: 137$/,
      /Killed signal terminated program|unable to execute command: Killed|^memory allocation of \d+ bytes failed/,
    ),
    advice: 'A process was killed or refused memory, which is how the sandbox limits it. Retry the crate.',
  },
  {
    id: 'timeout',
    class: 'infra',
    cause: 'timeout',
    speakers: ['crater'],
    pattern: anyOf(
      /no output for \d+ seconds|command timed out after \d+ seconds|failed to kill the process with PID|process killed after (?:max time|not generating)/,
      /^(?:NoOutputFor|Timeout)\(\d+\)|^overridden task result to \S+:timeout|^exit status: 124$/,
    ),
    advice:
      'The command ran too long, or was silent too long. Retry the crate; many at one package suggest a hang.',
  },
  {
    id: 'docker',
    class: 'infra',
    cause: 'docker',
    speakers: ['docker'],
    pattern: ANY_LINE,
    advice: 'Docker failed. Retry the crate.',
  },
  {
    id: 'sandbox',
    class: 'infra',
    cause: 'docker',
    speakers: ['crater'],
    pattern: anyOf(
      /Error response from daemon|Cannot connect to the Docker daemon|error during connect|OCI runtime |error waiting for container|No such container/,
      /sandbox container could not be created|failed to pull the sandbox image|sandbox image missing|workspace is not mounted from outside/,
      /invalid output of `docker inspect`|leaked sandbox container|^Sandbox(?:Container|Image)\w+|^overridden task result to \S+:docker/,
    ),
    advice: 'Crater could not set up or inspect the sandbox. Retry the crate.',
  },
];

const FETCHING: Rule[] = [
  {
    id: 'toolchain-too-old',
    class: 'dependency',
    cause: 'toolchain-too-old',
    speakers: ['cargo', 'crater'],
    pattern: anyOf(
      /rustc \S+ is not supported by the following package|cannot be built because it requires rustc|version \S+ requires rustc \d/,
      /this version of Cargo is older than the|feature `edition\d+` is required|supported edition values are .{1,80} is unknown/,
      /lock file version `?\d+`? (?:was found|requires)|`resolver` setting `\d` is not valid|feature `resolver` is required/,
    ),
    advice: 'A package, an edition or the lockfile needs a newer Rust than this toolchain.',
  },
  {
    id: 'cache-lost-after-fetch',
    class: 'infra',
    cause: 'corrupt-cache',
    steps: IN_SANDBOX,
    speakers: ['cargo', 'crater'],
    pattern: anyOf(
      /attempting to make an HTTP request, but --(?:frozen|offline)|you(?: are in the|'re using) offline mode|attempting to update a git repository, but/,
      /^error: failed to download `|^unable to get packages from source|failed to parse manifest at `\S{0,400}\/registry\/src\//,
    ),
    advice: 'What cargo had fetched was gone or damaged when the build began. Retry the crate.',
  },
  {
    id: 'yanked',
    class: 'dependency',
    cause: 'yanked',
    speakers: ['cargo', 'crater'],
    pattern: /^version \S+ is yanked|^(?:all|the) (?:possible )?versions? .{0,100}(?:are|is|were|was) yanked/,
    advice: 'Every version that would do has been yanked.',
  },
  {
    id: 'missing-package',
    class: 'dependency',
    cause: 'missing',
    speakers: ['cargo', 'crater'],
    pattern: anyOf(
      /no matching package (?:named|found|for override)|does not (?:appear to )?contain (?:any )?packages matching|[Cc]ould not find Cargo\.toml in `/,
      /, got (?:403|404|410)\b|[Ss]tatus code (?:403|404|410)\b|HTTP status client error \(40[34]|registry index was not found in any configuration|no index found for registry/,
    ),
    advice: 'There is no such package.',
  },
  {
    id: 'missing-repository',
    class: 'dependency',
    cause: 'missing',
    speakers: ['cargo', 'git', 'crater'],
    pattern: anyOf(
      /^fatal: credential helper .{1,400} told us to quit|can't fetch private git repositories|broken:missing-git-repository|^PrivateGitRepository/,
      /failed to authenticate when downloading|could not read Username|Authentication failed for|Permission denied \(publickey|Host key verification failed|unknown SSH host key|class=(?:Http|Ssh) \(\d+\); code=Auth/,
      /[Rr]epository (?:'\S+' )?not found|does not appear to be a git repository|(?:http status code|returned error): (?:40[134]|410|451)\b|failed to resolve path '/,
      /failed to find (?:branch|tag) `|revspec '\S+' not found|couldn't find remote ref|object not found - no match for id|not our ref|class=Reference \(4\); code=NotFound|unable to capture sha for/,
    ),
    advice: 'The repository, branch or commit is gone or private.',
  },
  {
    id: 'network',
    class: 'infra',
    cause: 'network',
    steps: ON_HOST,
    speakers: ['cargo', 'git', 'crater'],
    pattern: anyOf(NETWORK, /failed: (?:Io|Tls) Error: |^overridden task result to \S+:network-access/),
    advice: 'A download failed. Retry the crate.',
  },
  {
    id: 'own-manifest-incomplete',
    class: 'genuine',
    cause: 'manifest',
    speakers: ['cargo', 'crater'],
    pattern:
      /^error: (?:failed to load manifest for workspace member|could not find `Cargo\.toml`|current package believes it's in a workspace|multiple workspace roots|manifest path `)/,
    advice: "The crate's workspace is not whole.",
  },
  {
    id: 'missing-path',
    class: 'dependency',
    cause: 'missing',
    speakers: ['cargo', 'crater'],
    pattern: /^failed to read `\S{1,400}Cargo\.toml`|^failed to read root of directory source/,
    advice: 'A path dependency points at a folder that is not there.',
  },
  {
    id: 'own-manifest',
    class: 'genuine',
    cause: 'manifest',
    speakers: ['cargo', 'crater'],
    pattern: anyOf(
      /^error: failed to parse manifest at `(?!\S{0,400}\/(?:registry\/src|git\/checkouts)\/)|^--> (?!\/|\.\.)\S{0,400}Cargo\.toml:\d/,
      /^(?:caused by: |\d+: )?(?:invalid Cargo\.toml syntax|missing Cargo\.toml)|^(?:InvalidCargoTomlSyntax|MissingCargoToml)|broken:cargo-toml/,
    ),
    advice:
      "Cargo rejects the crate's own Cargo.toml. Crater hides the reason: run `cargo metadata` to see it.",
  },
  {
    id: 'conflict',
    class: 'dependency',
    cause: 'unresolvable',
    speakers: ['cargo', 'crater'],
    pattern: anyOf(
      /failed to select a version for|cyclic (?:package|feature) dependency|package collision in the lockfile|more than one crate with links=|multiple packages link to native library/,
      /failed to parse lock file|changed between lock files|failed to parse manifest at|^--> \S{1,400}Cargo\.toml:\d|failed to resolve patches/,
      /lock file .{1,400}(?:needs to be updated|because --(?:locked|frozen) was passed)/,
    ),
    advice: 'Cargo found no set of dependencies that works. With no lockfile, each toolchain resolves anew.',
  },
  {
    id: 'network-while-retrying',
    class: 'infra',
    cause: 'network',
    steps: ON_HOST,
    speakers: ['cargo-retry'],
    pattern: ANY_LINE,
    advice: 'A fetch met network errors, and then failed. Retry the crate.',
  },
  {
    id: 'called-missing',
    class: 'dependency',
    cause: 'missing',
    speakers: ['crater', 'cargo'],
    pattern:
      /the crate depends on missing dependencies|^MissingDependencies|broken:missing-deps|failed to load source for dependency/,
    advice: "A dependency's source could not be loaded, for a reason that no other rule knows.",
  },
  {
    id: 'called-broken',
    class: 'dependency',
    cause: 'unresolvable',
    speakers: ['crater'],
    pattern:
      /depends on yanked dependencies|broken dependencies|has a broken lockfile|^(?:Yanked|Broken)Dependencies|broken:(?:yanked|broken-deps|invalid-cargo-lock)/,
    advice:
      'Crater could not resolve the dependencies. It says "yanked" of any requirement that cannot be met.',
  },
];

const OTHER_FAILURES: Rule[] = [
  {
    id: 'dependency-failed',
    class: 'dependency',
    cause: 'dependency-compile',
    steps: BUILDING,
    speakers: ['linker', 'compiler', 'cargo'],
    about: 'a dependency',
    pattern: /^error/,
    advice: 'A dependency could not be built or linked, with no error in its source.',
  },
  {
    id: 'build-script',
    class: 'genuine',
    cause: 'build-script',
    steps: BUILDING,
    speakers: ['build-script'],
    pattern: ANY_LINE,
    advice:
      "The crate's own build script failed. The sandbox has no network and a read-only source, on purpose.",
  },
  {
    id: 'test-failure',
    class: 'genuine',
    cause: 'test-failure',
    steps: ['test'],
    speakers: ['cargo'],
    pattern: /^error: (?:(?:doc)?test failed|\d+ targets? failed)/,
    advice: 'A test failed or crashed. A second round shows whether it is flaky.',
  },
  {
    id: 'link-error',
    class: 'genuine',
    cause: 'link-error',
    steps: BUILDING,
    speakers: ['linker'],
    pattern: ANY_LINE,
    advice: 'The crate compiles, and does not link.',
  },
  {
    id: 'compile-error-without-source',
    class: 'genuine',
    cause: 'compile-error',
    steps: BUILDING,
    speakers: ['compiler', 'cargo'],
    pattern: /^error\[E\d+\]: |^error: could not compile `.{1,200} due to (?:\d+ )?previous error/,
    advice: 'The compiler rejects the crate as a whole.',
  },
  {
    id: 'checkout-failed',
    class: 'infra',
    cause: 'corrupt-cache',
    steps: ['prepare'],
    speakers: ['crater'],
    pattern: /^(?:\d+: )?failed to checkout http/,
    advice: 'Crater could not copy the repository out of its own cache. Retry the crate.',
  },
  {
    id: 'clean-up-failed',
    class: 'infra',
    cause: 'docker',
    speakers: ['crater'],
    pattern: /^failed to remove '/,
    advice:
      'Crater could not delete what the sandbox left behind, and threw the result away. Retry the crate.',
  },
  {
    id: 'output-lost',
    class: 'incomplete',
    cause: 'cut-off',
    speakers: ['crater'],
    pattern: /^error running command: stream did not contain valid UTF-8/,
    advice: 'Crater stops reading at output that is not UTF-8, so the rest is lost. Run the crate by hand.',
  },
  {
    id: 'unrecognised',
    class: 'genuine',
    cause: 'unrecognised',
    speakers: ['compiler', 'cargo', 'git'],
    pattern: /^(?:error|fatal)(?:\[\w+\])?: |^thread '[^']{1,80}'(?: \(\d+\))? panicked at /,
    advice: 'No rule knows this error. If it is spurious, add a rule to the config file.',
  },
  {
    id: 'unrecognised-by-crater',
    class: 'genuine',
    cause: 'unrecognised',
    speakers: ['crater'],
    // Anything but the words that only frame an error.
    pattern:
      /^(?!(?:caused by: |\d+: )?(?:command (?:`.*` )?failed|uncategorized prepare error)|Caused by:|overridden task|this task or one of its parent failed!|no backtrace|exit status: |Process completed|failed to delete container)/,
    advice:
      "Crater's trailer holds an error that no rule knows. If it is spurious, add a rule to the config file.",
  },
];

export const RULES: readonly Rule[] = [
  ...MACHINE_FAULTS,
  ...COMPILER_BUGS,
  ...BUILD_ERRORS,
  ...STOPPED,
  ...FETCHING,
  ...OTHER_FAILURES,
];
