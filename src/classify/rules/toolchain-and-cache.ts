/** A toolchain that cannot run, and files that were damaged after they were fetched or built. */
import { FETCHED_SOURCES, REGISTRY_SOURCES } from '../../log/cargo/paths.js';
import { anyOf } from '../../util/text.js';
import { BUILDING, type Rule } from '../rule.js';

export const TOOLCHAIN_AND_CACHE: Rule[] = [
  {
    id: 'wrapper-failed',
    class: 'infra',
    cause: 'broken-toolchain',
    speakers: ['cargo', 'compiler', 'build-script'],
    pattern: anyOf(
      /^(?:sccache|ccache|cachepot): (?:error|caused by|encountered fatal error)/,
      /could not execute process `(?:\S{0,400}[\\/])?(?:sccache|cachepot)|could not execute process `\S{1,400} \S{0,400}rustc(?:\.exe)? /,
    ),
    advice:
      'A wrapper around the compiler, such as sccache, is absent or failed. {Retry}, or build without it.',
  },
  {
    id: 'toolchain-cannot-start',
    class: 'infra',
    cause: 'broken-toolchain',
    speakers: ['cargo', 'compiler', 'linker', 'build-script', 'docker', 'supervisor'],
    pattern: anyOf(
      /\b(?:rustc|cargo|rustdoc|clippy-driver): (?:error while loading shared libraries|symbol lookup error|\S+: version `GLIBC|(?:command )?not found|cannot execute binary)/,
      /^error: (?:override )?toolchain '\S+' is not install|^error: (?:the )?'(?:cargo|rustc|rustdoc|cargo-clippy|cargo-fmt)(?:\.exe)?'.{0,80} is not (?:installed|applicable)/,
      /^error: (?:rustup could not choose a version|no (?:default toolchain|override and no default)|command failed: '(?:cargo|rustc)|[Mm]issing manifest in toolchain|no such (?:sub)?command: `)/,
      /could not execute process `(?:[^`]{0,400}[\\/])?(?:rustc|rustdoc|clippy-driver)(?:\.exe)? |(?:process didn't exit successfully|could not execute process):? `[^`]{0,400} -vV`/,
      /^error: (?:failed to run `rustc` to learn about|(?:failed to load|couldn't load) codegen backend)/,
      /^error: `rustc -vV` didn't have a line|^error: .{0,80} when learning about (?:crate-type|target-specific)/,
      /the `\w+-[\w.-]+` target may not be installed|exec:? \\?"?\S{0,200}\/cargo\\?"?: /,
      /^xcrun: error: invalid active developer path|not agreed to the Xcode licen/,
    ),
    advice:
      'Cargo or rustc could not start. Check that the toolchain is installed whole, and takes the flags given.',
  },
  {
    id: 'linker-not-installed',
    class: 'infra',
    cause: 'broken-toolchain',
    speakers: ['linker', 'compiler', 'cargo'],
    pattern: anyOf(
      /^error: (?:linker `[^`]{1,400}` not found|the self-contained linker was requested, but|Error calling dlltool '[^']{1,400}': (?:program not found|No such file))/,
      /\bcollect2(?:\.exe)?: fatal error: cannot find ['‘`]?ld|: invalid linker name in argument|: unrecognized command.line option ['‘]-fuse-ld=/,
      /Executable "[\w.-]{0,80}(?:ld|link)[\w.-]{0,20}" doesn't exist|: cannot execute ['‘](?:collect2|ld)['’]: \w+: No such file/,
    ),
    advice: 'The linker that the build asks for is not on the machine. Install it, and {retry}.',
  },
  {
    id: 'tool-cannot-read-rustdoc',
    class: 'infra',
    cause: 'broken-toolchain',
    speakers: ['cargo', 'compiler'],
    pattern: /^[Ee]rror: (?:unsupported rustdoc format v\d|rustc version is not high enough)/,
    advice: 'This release of cargo-semver-checks does not go with the toolchain. Update it, and {retry}.',
  },
  {
    id: 'rustup-failed',
    class: 'infra',
    cause: 'broken-toolchain',
    steps: ['download', 'prepare'],
    speakers: ['cargo'],
    pattern: anyOf(
      /^error: component (?:download failed|'.{1,200}' .{0,100}(?:is|are) unavailable)|^error: some components (?:are )?unavailable/,
      /^error: could not (?:download (?:file from|nonexistent rust version)|rename (?:'\w+' |component )?(?:file|directory)|(?:remove|create|read|copy) '?\w+'? (?:file|directory))/,
      /^error: failed to (?:install component|extract package)|^error: failure removing component|^error: no release found for/,
      /^error: checksum failed for|^error: toolchain '\S+' does not (?:contain component|support)|^error: (?:invalid toolchain name|rustup is not installed)/,
    ),
    advice: 'Rustup could not install or find the toolchain. {Retry}.',
  },
  {
    id: 'damaged-download',
    class: 'infra',
    cause: 'corrupt-cache',
    speakers: ['cargo', 'git', 'supervisor'],
    osErrors: ['io-error'],
    pattern: anyOf(
      /failed to verify the checksum of|failed to unpack (?:package|entry)|failed to iterate over archive|invalid gzip header|corrupt (?:deflate|gzip) stream/,
      /config\.json not found(?: in registry|$)|failed to read `\S{0,400}[\\/]registry[\\/](?:src|cache|index)[\\/]/,
      /object file \S+ is empty|loose object \S+ .{0,300}is corrupt|index file (?:corrupt|smaller than expected)|^fatal: bad object|class=(?:Zlib|Index) /,
      /exists and is not an empty directory|could not find repository (?:at|from) '\S{0,400}\/git\/(?:db|checkouts)\/|^fatal: not a git repository|\.lock': File exists/,
      /^unable to download \S+ version \S+$|database disk image is malformed/,
    ),
    advice: "A download or cargo's cache is damaged. Clear the cache and {retry}.",
  },
  {
    id: 'damaged-manifest',
    class: 'infra',
    cause: 'corrupt-cache',
    speakers: ['cargo'],
    within: new RegExp(REGISTRY_SOURCES),
    pattern: anyOf(
      /unexpected character found: `\\u\{0\}`|^no targets specified in the manifest|^manifest is missing either a|^can't find library `/,
      new RegExp(String.raw`^--> \S{0,400}${REGISTRY_SOURCES}[^\\/]{1,200}[\\/]Cargo\.toml:1:`),
    ),
    advice: "A published package's unpacked files are damaged. Clear cargo's cache and {retry}.",
  },
  {
    id: 'damaged-build-output',
    class: 'infra',
    cause: 'corrupt-cache',
    steps: BUILDING,
    speakers: ['compiler', 'diagnostic', 'linker', 'cargo'],
    osErrors: ['io-error'],
    pattern: anyOf(
      /^error\[E0(?:786|514|460)\]: |^error: extern location for \S+ does not exist|failed to mmap (?:rmeta|file)/,
      /^error: (?:failed to (?:write|open|build archive|create|remove|copy)|could not (?:write|copy|create|parse\/generate dep)|couldn't create a temp dir|error writing dependencies).{0,600}(?:No such file or directory|cannot find the (?:path|file))/,
      /^error: .{0,200}[\\/]incremental[\\/].{0,600}(?:No such file or directory|\(os error [23]\))|^error: cached cgu \S+ should have an object file/,
      /(?:cannot (?:find|open)|error:) \S{1,400}\.(?:rlib|rcgu\.o): No such file|\.(?:rlib|rcgu\.o)\b.{0,200}(?:file truncated|[Mm]alformed archive|truncated or malformed|file format not recognized|unknown file type)/,
      /\.so: (?:file too short|invalid ELF header)|\bLNK(?:1107|1136|1285)\b|^error: .{0,400}version `GLIBC_[\d.]+' not found/,
      /^could not execute process `(?:[A-Z]:|\/)[^`]{1,400}[\\/](?:build[-_]script[-_][\w-]+|(?:deps|out)[\\/][\w-]+-[0-9a-f]{16})(?:\.exe)?[` ]/,
    ),
    advice: 'A file that the build had made is damaged or gone. Clear the target folder and {retry}.',
  },
  {
    id: 'stale-program',
    class: 'infra',
    cause: 'corrupt-cache',
    steps: BUILDING,
    speakers: ['build-script', 'test'],
    pattern:
      /^\S{1,400}[\\/](?:build[-_]script[-_][\w-]+|(?:deps|out)\/[\w-]+-[0-9a-f]{16}): (?:\S+: version `GLIBC|cannot execute binary file|1: )/,
    advice: 'A program from the cache was built for another machine. Clear the target folder and {retry}.',
  },
  {
    id: 'vanished-source',
    class: 'infra',
    cause: 'corrupt-cache',
    steps: BUILDING,
    speakers: ['compiler'],
    pattern: new RegExp(String.raw`^error: couldn't read \S{0,400}${FETCHED_SOURCES}`),
    advice: "A dependency's unpacked source cannot be read. Clear cargo's cache and {retry}.",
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
    advice: "A published dependency has lost a module or holds junk. Clear cargo's cache and {retry}.",
  },
];
