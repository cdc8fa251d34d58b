/** What fails while a crate is compiled, linked or tested. */
import { MIRI_ERROR, SEMVER_BROKEN, TESTS_FAILED } from '../../log/cargo/line-patterns.js';
import { anyOf } from '../../util/text.js';
import { ANY_LINE, BUILDING, type Rule } from '../rule.js';
import { NETWORK } from './fetching.js';

/** Programs that build scripts commonly run. */
const TOOL =
  '(?:protoc|cmake|nasm|yasm|perl|python3?|clang|llvm-config|ninja|meson|autoreconf|flatc|capnp|bison|nvcc|npm)';

export const COMPILER_BUGS: Rule[] = [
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
    advice: 'The compiler panicked. Report it, with the {crate} that shows it.',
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
    advice: 'The compiler died by a signal or an LLVM error. Report it, with the {crate} that shows it.',
  },
];

export const BUILD_ERRORS: Rule[] = [
  {
    id: 'miri',
    class: 'genuine',
    cause: 'test-failure',
    speakers: ['diagnostic', 'compiler', 'cargo'],
    pattern: new RegExp(`^(?:${MIRI_ERROR.source})`),
    advice: 'The {crate} compiled, and Miri stopped it as it ran.',
  },
  {
    id: 'dependency-error',
    class: 'dependency',
    cause: 'dependency-compile',
    steps: BUILDING,
    speakers: ['diagnostic', 'lint'],
    about: 'a dependency',
    pattern: ANY_LINE,
    advice: 'A dependency does not compile. One fix there mends all its dependents.',
    adviceIsForCrater: true,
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
    advice: 'A build script or its C compiler was killed, which is how the sandbox limits memory. {Retry}.',
  },
  {
    id: 'build-script-download',
    class: 'infra',
    cause: 'network',
    steps: BUILDING,
    speakers: ['build-script'],
    outsideCrater: true,
    pattern: anyOf(
      NETWORK,
      /kind: (?:ConnectionReset|ConnectionAborted|TimedOut)\b|source: TimedOut|\bdns error|Dns Failed|^curl: \((?:6|7|18|28|35|52|56|92)\)/,
      /HTTP Error (?:5\d\d|429)|Status\((?:5\d\d|429)\b|urlopen error/,
    ),
    advice: "A build script's download failed. {Retry}.",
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
      /Could not find directory of OpenSSL|Unable to find libclang|couldn't find any valid shared libraries|^Could NOT find \w|Could not find a package configuration file/,
      /fatal error: (?:\S+\.h(?:pp)?: No such file or directory|'\S+\.h(?:pp)?' file not found)|\bld: cannot find -l|\bC1083: Cannot open include file/,
      /: error while loading shared libraries: /,
    ),
    advice: 'A build script needs a library that the machine lacks. Install it, or skip the {crate}.',
  },
  {
    id: 'tool-not-found',
    class: 'dependency',
    cause: 'system-library',
    steps: BUILDING,
    speakers: ['build-script'],
    pattern: anyOf(
      /[Cc]ould not find `(?:protoc|[\w+-]+` (?:installation|binary|executable))|[Ii]s `[\w.+-]+` (?:not )?installed\?|[Ff]ailed to find tool\b/,
      /\b(?:installed|PATH)\b.{0,200}Os \{ code: 2, kind: NotFound/,
      /: (?:line \d+: |\d+: )?[\w.+-]+: (?:command not found|not found)$|^make(?:\[\d+\])?: [\w.+-]+: (?:No such file or directory|Command not found)/,
      /is not recognized as an internal or external command|^(?:\S*\/)?env: .{1,80}: No such file or directory|Can't locate \S+\.pm in @INC/,
      /No CMAKE_\w+_COMPILER could be found|CMake was unable to find a build program|^configure: error: .{0,200}(?:not found|no acceptable|is required)/,
      new RegExp(String.raw`\b${TOOL}\b.{0,120}(?:\bnot (?:be )?found|not installed|kind: NotFound)`),
      new RegExp(
        String.raw`(?:[Uu]nable to|[Cc]ould not|[Cc]ouldn't|[Cc]annot) (?:find|locate) .{0,30}\b${TOOL}\b`,
      ),
    ),
    advice: 'A build script needs a program that the machine lacks. Install it, or skip the {crate}.',
  },
  {
    id: 'system-library-not-linked',
    class: 'dependency',
    cause: 'system-library',
    steps: BUILDING,
    speakers: ['linker', 'compiler'],
    pattern:
      /(?:cannot find|unable to find library|library not found for) -l\S|library not found: |ld: library '\S+' not found|ld: framework (?:'\S+' )?not found|LNK1181|LNK1104: cannot open file '[\w.-]+\.lib'|^error: could not find native static library/,
    advice: 'The linker needs a library that the machine lacks. Install it, or skip the {crate}.',
  },
  {
    id: 'system-library-not-loaded',
    class: 'dependency',
    cause: 'system-library',
    steps: ['test'],
    speakers: ['test'],
    pattern:
      /^\S{1,400}: error while loading shared libraries: |^dyld(?:\[\d+\])?: Library not loaded|^\(exit code: 0xc0000135\b/,
    advice: 'A test binary needs a shared library that the machine lacks. Install it, or skip the {crate}.',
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
    advice: "The {crate}'s own code does not compile.",
    adviceIsForCrater: true,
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
  {
    id: 'warnings-denied',
    class: 'genuine',
    cause: 'lint',
    speakers: ['cargo'],
    pattern: /^error: warnings are denied by `build\.warnings`/,
    advice: "Cargo's `build.warnings` setting turns the {crate}'s warnings into a failure.",
  },
  {
    id: 'semver-broken',
    class: 'genuine',
    cause: 'lint',
    speakers: ['compiler'],
    pattern: SEMVER_BROKEN,
    advice: 'Cargo-semver-checks found a change that the new version number does not allow.',
  },
];

export const OTHER_BUILD_FAILURES: Rule[] = [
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
      "The crate's own build script failed. Crater's sandbox has no network and a read-only source, on purpose.",
    adviceIsForCrater: true,
  },
  {
    id: 'test-failure',
    class: 'genuine',
    cause: 'test-failure',
    steps: ['test'],
    speakers: ['cargo'],
    pattern: anyOf(/^error: (?:(?:doc)?test failed|bench failed|\d+ targets? failed)/, TESTS_FAILED),
    advice: 'A test failed or crashed. A second round shows whether it is flaky.',
  },
  {
    id: 'link-error',
    class: 'genuine',
    cause: 'link-error',
    steps: BUILDING,
    speakers: ['linker'],
    pattern: ANY_LINE,
    advice: 'The {crate} compiles, and does not link.',
  },
  {
    id: 'compile-error-without-source',
    class: 'genuine',
    cause: 'compile-error',
    steps: BUILDING,
    speakers: ['compiler', 'cargo'],
    pattern: /^error\[E\d+\]: |^error: could not compile `.{1,200} due to (?:\d+ )?previous error/,
    advice: 'The compiler rejects the {crate} as a whole.',
    adviceIsForCrater: true,
  },
];
