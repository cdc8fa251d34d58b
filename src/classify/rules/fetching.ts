/** What fails before anything is compiled: fetching, resolving, and reading manifests. */
import { FETCHED_SOURCES, REGISTRY_SOURCES } from '../../log/cargo/paths.js';
import type { Step } from '../../model/taxonomy.js';
import { anyOf } from '../../util/text.js';
import { ANY_LINE, BUILDING, type Rule } from '../rule.js';

const ON_HOST: Step[] = ['download', 'prepare'];
const IN_SANDBOX: Step[] = ['metadata', ...BUILDING];

export const NETWORK = anyOf(
  /(?:Could not|Couldn't) (?:resolve (?:host|proxy)|connect to server)|failed to (?:resolve address|lookup address)/,
  /Temporary failure in name resolution|Name or service not known|[Nn]etwork is unreachable|No route to host/,
  /[Cc]onnection (?:refused|reset|timed out|closed|aborted|was reset)|[Ff]ailed to connect to |[Oo]peration timed out/,
  /^\[(?:5|6|7|8|16|18|28|35|52|55|56|58|60|92)\] |network failure seems to have happened|class=(?:Net|Ssl) /,
  /, got (?:5\d\d|429|408)\b|(?:returned error|http status code|[Ss]tatus code):? (?:5\d\d|429|408)\b|HTTP status server error/,
  /RPC failed|early EOF|remote end hung up|unexpected disconnect|Empty reply from server|Recv failure|transfer closed with/,
  /gnutls_handshake\(\) failed|GnuTLS recv error|SSL_(?:read|connect|ERROR_SYSCALL)|SSL (?:error|certificate problem)|TLS (?:handshake|connection|Error)|certificate verification failed/,
  /remote: (?:Internal Server Error|Bad Gateway|Service Unavailable)|error sending request for url|CONNECT tunnel failed/,
);

export const FETCHING: Rule[] = [
  {
    id: 'toolchain-too-old',
    class: 'dependency',
    cause: 'toolchain-too-old',
    speakers: ['cargo', 'supervisor'],
    pattern: anyOf(
      /rustc \S+ is not supported by the following package|cannot be built because it requires rustc|version \S+ requires rustc \d|cannot install package .{1,200} it requires rustc/,
      /this version of Cargo is older than the|feature `edition\d+` is required|supported edition values are .{1,80}`20\d\d` is unknown/,
      /version \S+ requires cargo \d|version \S+ requires a Cargo version that supports/,
      /lock file version `?\d+`? (?:was found|requires)|`resolver` setting `\d` is not valid|feature `resolver` is required/,
    ),
    advice: 'A package, an edition or the lockfile needs a newer Rust than this toolchain.',
  },
  {
    id: 'cargo-too-old',
    class: 'dependency',
    cause: 'toolchain-too-old',
    speakers: ['cargo', 'supervisor'],
    within: new RegExp(FETCHED_SOURCES),
    pattern:
      /requires the Cargo feature called `|the cargo feature `\S+` requires a nightly|requires? (?:the )?`-Z ?[\w-]+`/,
    advice: 'A dependency needs a feature that this cargo lacks.',
  },
  {
    id: 'cache-lost-after-fetch',
    class: 'infra',
    cause: 'corrupt-cache',
    steps: IN_SANDBOX,
    speakers: ['cargo', 'supervisor'],
    pattern: anyOf(
      /attempting to make an HTTP request, but --(?:frozen|offline)|you(?: are in the|'re using) offline mode|attempting to update a git repository, but/,
      /^error: failed to download `|^unable to get packages from source/,
      new RegExp(String.raw`failed to parse manifest at \S{0,400}${REGISTRY_SOURCES}`),
    ),
    advice: 'What cargo had fetched was gone or damaged when the build began. {Retry}.',
  },
  {
    id: 'yanked',
    class: 'dependency',
    cause: 'yanked',
    speakers: ['cargo', 'supervisor'],
    pattern: /^version \S+ is yanked|^(?:all|the) (?:possible )?versions? .{0,100}(?:are|is|were|was) yanked/,
    advice: 'Every version that would do has been yanked.',
  },
  {
    id: 'missing-package',
    class: 'dependency',
    cause: 'missing',
    speakers: ['cargo', 'supervisor'],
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
    speakers: ['cargo', 'git', 'supervisor'],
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
    speakers: ['cargo', 'git', 'supervisor'],
    pattern: anyOf(NETWORK, /failed: (?:Io|Tls) Error: |^overridden task result to \S+:network-access/),
    advice: 'A download failed. {Retry}.',
  },
  {
    id: 'own-manifest-incomplete',
    class: 'genuine',
    cause: 'manifest',
    speakers: ['cargo', 'supervisor'],
    pattern:
      /^error: (?:failed to load manifest for workspace member|could not find `Cargo\.toml`|current package believes it's in a workspace|multiple workspace roots|manifest path `|root of a workspace inferred|two packages named `|failed searching for potential workspace)|is a member of the wrong workspace|is listed in (?:workspace's )?default-members/,
    advice: "The {crate}'s workspace is not whole.",
  },
  {
    id: 'missing-path',
    class: 'dependency',
    cause: 'missing',
    speakers: ['cargo', 'supervisor'],
    pattern: /^failed to read `\S{1,400}Cargo\.toml`|^failed to read root of directory source/,
    advice: 'A path dependency points at a folder that is not there.',
  },
  {
    id: 'vendored-files',
    class: 'dependency',
    cause: 'missing',
    speakers: ['cargo', 'supervisor'],
    pattern:
      /failed to calculate checksum of: |the listed checksum of `|failed to (?:load checksum|decode) `\.cargo-checksum\.json` of /,
    advice:
      'A file of a vendored package is missing or changed. Run `cargo vendor` again, and keep every file.',
  },
  {
    id: 'own-manifest',
    class: 'genuine',
    cause: 'manifest',
    speakers: ['cargo', 'supervisor'],
    pattern: anyOf(
      new RegExp(String.raw`^error: failed to parse manifest at (?!\S{0,400}${FETCHED_SOURCES})`),
      /^--> (?!\/|\.\.)\S{0,400}Cargo\.toml:\d|^error: could not parse `\S+` \(manifest\)|^error: (?:\S{1,400}[\\/])?Cargo\.toml: /,
      /^(?:caused by: |\d+: )?(?:invalid Cargo\.toml syntax|missing Cargo\.toml)|^(?:InvalidCargoTomlSyntax|MissingCargoToml)|broken:cargo-toml/,
    ),
    advice:
      "Cargo rejects the crate's own Cargo.toml. Crater hides the reason: run `cargo metadata` to see it.",
    adviceIsForCrater: true,
  },
  {
    id: 'own-settings',
    class: 'genuine',
    cause: 'manifest',
    speakers: ['cargo', 'supervisor'],
    pattern: anyOf(
      /^error: can't find [\w-]+ `.{1,200}` at path |^error: path `.{1,400} is a directory, but a source file|^error: no (?:\w+ target (?:named|matches)|library targets found|packages to compile)/,
      /^error: (?:document )?output filename collision|^error: target `\S+` in package `\S+` requires the features|^error: cannot produce \S+ for `/,
      /^error: (?:the package '\S+' does not|none of the selected packages) contains? (?:this|these) feature|^error: [Pp]ackage `.{1,400}` does not have (?:the |these )?(?:feature|a dependency named)/,
      /^error: package ID specification `|^error: invalid feature `|^error: cyclic feature dependency|^error: the crate `.{1,400} multiple times with different names/,
      /^error: (?:config )?profile (?:`|inheritance loop)|^error: multiple package overrides in profile/,
      /^error: failed to parse lock file/,
    ),
    advice: "Cargo rejects the {crate}'s own targets, features, profiles or lockfile.",
    adviceIsForCrater: true,
  },
  {
    id: 'conflict',
    class: 'dependency',
    cause: 'unresolvable',
    speakers: ['cargo', 'supervisor'],
    pattern: anyOf(
      /failed to select a version for|cyclic package dependency|package collision in the lockfile|more than one crate with links=|multiple packages link to native library/,
      /changed between lock files|^error: checksum for `|failed to parse manifest at|^--> \S{1,400}Cargo\.toml:\d|failed to resolve patches/,
      /^error: patch (?:for )?`|^error: several `\[patch\]` entries|requires a lock file to be present first|require a credential-provider/,
      /lock file .{1,400}(?:needs to be updated|because --(?:locked|frozen) was passed)/,
    ),
    advice: 'Cargo found no set of dependencies that works.',
    craterNote: 'With no lockfile, each toolchain resolves anew.',
  },
  {
    id: 'network-while-retrying',
    class: 'infra',
    cause: 'network',
    steps: ON_HOST,
    speakers: ['cargo-retry'],
    pattern: ANY_LINE,
    advice: 'A fetch met network errors, and then failed. {Retry}.',
  },
  {
    id: 'called-missing',
    class: 'dependency',
    cause: 'missing',
    speakers: ['supervisor', 'cargo'],
    pattern:
      /the crate depends on missing dependencies|^MissingDependencies|broken:missing-deps|failed to load source for dependency/,
    advice: "A dependency's source could not be loaded, for a reason that no other rule knows.",
  },
  {
    id: 'called-broken',
    class: 'dependency',
    cause: 'unresolvable',
    speakers: ['supervisor'],
    pattern:
      /depends on yanked dependencies|broken dependencies|has a broken lockfile|^(?:Yanked|Broken)Dependencies|broken:(?:yanked|broken-deps|invalid-cargo-lock)/,
    advice:
      'Crater could not resolve the dependencies. It says "yanked" of any requirement that cannot be met.',
    adviceIsForCrater: true,
  },
];
