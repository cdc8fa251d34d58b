/** The limits of the machine. These can cause any other error, so they come first. */
import { NEXTEST } from '../../log/tests/nextest/wording.js';
import { anyOf } from '../../util/text.js';
import { ANY_LINE, BUILDING, type Rule } from '../rule.js';

/** A petabyte or more has 16 digits. No machine could grant that, so it is a bug and no shortage. */
const ALLOCATION_FAILED = /^memory allocation of \d{1,15} bytes failed/;

export const MACHINE_LIMITS: Rule[] = [
  {
    id: 'disk-full',
    class: 'infra',
    cause: 'disk-full',
    speakers: ['cargo', 'git', 'docker', 'cargo-retry', 'supervisor'],
    osErrors: ['no-space'],
    pattern: anyOf(
      /[Nn]o space left on device|[Dd]is[kc] quota exceeded|[Tt]oo many links|database or disk is full/,
      /not enough space on the disk|^overridden task result to \S+:no-space/,
    ),
    advice: 'The disk was full. {Retry}.',
  },
  {
    id: 'disk-full-while-building',
    class: 'infra',
    cause: 'disk-full',
    steps: BUILDING,
    speakers: ['compiler', 'linker', 'build-script'],
    osErrors: ['no-space'],
    pattern: anyOf(
      /(?:: '?|\] |^|errno=28 \()(?:[Nn]o space left on device|Dis[kc] quota exceeded)|\bENOSPC: |not enough space on the disk/,
      /\bLNK(?:1180|1116|1108)\b|\bLNK1201\b|\bLNK1106\b|\bLNK1318\b.{0,80}FILE_SYSTEM|\bC108[58]\b.{0,400}No space|\berrno=28\b/,
    ),
    advice: 'The compiler, the linker or a build script could not write its output. {Retry}.',
  },
  {
    id: 'disk-full-in-test',
    class: 'infra',
    cause: 'disk-full',
    steps: ['test'],
    speakers: ['test'],
    osErrors: ['no-space'],
    advice: 'A test failed on the error of a full disk. {Retry}.',
  },
  {
    id: 'linker-bus-error',
    class: 'infra',
    cause: 'disk-full',
    steps: BUILDING,
    speakers: ['linker', 'build-script'],
    pattern:
      /terminated with signal 7 \[Bus error\]|unable to execute command: Bus error|^error: linking with `\S+` failed: signal: 7\b/,
    advice: 'The linker maps its output into memory, and dies of a bus error when the disk is full. {Retry}.',
  },
  {
    id: 'resource-limit',
    class: 'infra',
    cause: 'resource-limit',
    speakers: ['compiler', 'linker', 'build-script', 'cargo', 'git', 'docker', 'supervisor'],
    osErrors: ['exhausted', 'try-again'],
    pattern: anyOf(
      /: +(?:[Rr]esource temporarily unavailable|Too many open files)|Insufficient system resources exist|: (?:fork: retry|[Cc]annot fork|can't fork)/,
      /pthread_create failed|failed to (?:spawn|create) (?:\w+ ){0,2}thread|File size limit exceeded|\bSIGXFSZ\b/,
    ),
    advice: 'The machine ran out of processes, threads or file descriptors. {Retry}.',
  },
  {
    id: 'file-locked',
    class: 'infra',
    cause: 'resource-limit',
    speakers: ['compiler', 'linker', 'build-script', 'cargo', 'git', 'docker', 'supervisor'],
    osErrors: ['busy'],
    pattern: anyOf(
      /: +(?:Text file busy|Device or resource busy|No locks available|Stale (?:NFS )?file handle)|being used by another process|user-mapped section open/,
      /\bLNK1104: cannot open file '[^']{1,400}\.(?:exe|dll|pdb)'|\bLNK1168\b|\bC1041\b/,
      /failed to (?:remove|rename|move|link or copy|open) .{0,600}Access is denied|failed to write output '.{1,400}': [Pp]ermission denied/,
      /failed to (?:lock file|acquire package cache lock)|could not (?:create|acquire) session directory lock|^error: database is locked/,
    ),
    advice: 'A file was locked or busy. {Retry}.',
  },
  {
    id: 'file-held-open',
    class: 'infra',
    cause: 'resource-limit',
    speakers: ['cargo'],
    pattern:
      /^error: failed to (?:remove|rename|link or copy) (?:file |directory )?`.{1,400}\.(?:exe|dll|pdb)`/,
    advice: 'Windows cannot replace a program that is running or being scanned. {Retry}.',
  },
  {
    id: 'resource-limit-in-test',
    class: 'infra',
    cause: 'resource-limit',
    steps: ['test'],
    speakers: ['test'],
    osErrors: ['exhausted'],
    pattern: /failed to spawn thread: Os \{ code: (?:11|35|1450|1455),/,
    advice: 'A test could not open a file or start a thread, since the machine allows no more. {Retry}.',
  },
  {
    id: 'allocation-failed',
    class: 'infra',
    cause: 'out-of-memory',
    speakers: ['compiler', 'linker', 'build-script', 'cargo', 'git', 'docker', 'supervisor'],
    osErrors: ['no-memory'],
    pattern: anyOf(
      ALLOCATION_FAILED,
      /LLVM ERROR: out of memory|std::bad_alloc|: out of memory allocating \d{1,15} /,
      /: [Cc]annot allocate memory|(?:: |^virtual )memory exhausted|^fatal: Out of memory|failed to map segment from shared object/,
      /paging file is too small|Not enough (?:memory resources|storage) (?:are|is) available|\bLNK1102\b|\bC1060\b|\bC1002\b|\bC3859\b/,
      /\bSTATUS_(?:NO_MEMORY|COMMITMENT_LIMIT)\b/,
      /container ran out of memory|\bSandboxOOM\b|^overridden task result to \S+:oom/,
    ),
    advice: 'Memory could not be had. {Retry}.',
    craterNote: 'If only the end does this, the change may need more memory.',
  },
  {
    id: 'const-eval-out-of-memory',
    class: 'infra',
    cause: 'out-of-memory',
    steps: BUILDING,
    speakers: ['diagnostic'],
    pattern: /^error\[E0080\]: tried to allocate more memory than available to compiler/,
    advice: 'The compiler ran out of memory while evaluating a constant. {Retry}.',
  },
];

export const STOPPED: Rule[] = [
  {
    id: 'killed',
    class: 'infra',
    cause: 'out-of-memory',
    speakers: ['compiler', 'linker', 'test', 'cargo', 'git', 'supervisor'],
    pattern: anyOf(
      /^\(signal: 9\b|failed: signal: 9\b|terminated with signal 9\b|died of signal 9\b|exit (?:status:|code:?) 137\.?$/,
      /Killed signal terminated program|unable to execute command: Killed/,
      NEXTEST.testKilled,
      ALLOCATION_FAILED,
    ),
    fromTests: anyOf(/^(?:\(signal: |memory allocation )/, NEXTEST.testKilled),
    advice: 'A process was killed or refused memory, which is how a sandbox limits it. {Retry}.',
  },
  {
    id: 'killed-by-the-system',
    class: 'infra',
    cause: 'out-of-memory',
    speakers: ['supervisor'],
    pattern: /^(?:.{1,200}: +\d+ )?Killed\b/,
    advice: 'The shell says that cargo was killed, as the system does when memory runs out. {Retry}.',
  },
  {
    id: 'timeout',
    class: 'infra',
    cause: 'timeout',
    speakers: ['supervisor'],
    pattern: anyOf(
      /no output for \d+ seconds|command timed out after \d+ seconds|failed to kill the process with PID|process killed after (?:max time|not generating)/,
      /^(?:NoOutputFor|Timeout)\(\d+\)|^overridden task result to \S+:timeout/,
      /exit (?:status:|code) 124\.?$|has exceeded the maximum execution time|^The action .{1,400} has timed out/,
    ),
    advice: 'The command ran too long, or was silent too long. {Retry}.',
    craterNote: 'Many at one package suggest a hang.',
  },
  {
    id: 'docker',
    class: 'infra',
    cause: 'docker',
    speakers: ['docker'],
    pattern: ANY_LINE,
    advice: 'Docker failed. {Retry}.',
  },
  {
    id: 'sandbox',
    class: 'infra',
    cause: 'docker',
    speakers: ['supervisor'],
    pattern: anyOf(
      /Error response from daemon|Cannot connect to the Docker daemon|error during connect|OCI runtime |error waiting for container|No such container/,
      /sandbox container could not be created|failed to pull the sandbox image|sandbox image missing|workspace is not mounted from outside/,
      /invalid output of `docker inspect`|leaked sandbox container|^Sandbox(?:Container|Image)\w+|^overridden task result to \S+:docker/,
    ),
    advice: 'Crater could not set up or inspect the sandbox. Retry the crate.',
    adviceIsForCrater: true,
  },
];
