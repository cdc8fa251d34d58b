import {
  compilerExit,
  couldNotCompile,
  craterLog,
  dependencyError,
  diagnostic,
  FINISHED,
  linkFailure,
  lint,
  own,
  ownError,
  REGISTRY,
  scriptFailure,
  stderr,
  stdout,
  testRun,
  TIMEOUT,
} from './logs.js';

const check = (output) => craterLog({ at: 'check', output });
const build = (output) => craterLog({ at: 'build', output });
const tests = (output) => craterLog({ at: 'test', output });
const script = (printed, options?) => check(scriptFailure(printed, options));
const compiler = (message) => check(own() + stdout(`${message}\n`) + couldNotCompile());
const inDependency = (headline) => check(dependencyError('rowset', '0.2.3', headline));
const fetch = (printed, trailer = 'uncategorized prepare error') =>
  craterLog({ at: 'prepare', output: stderr(printed), trailer });
const clone = (printed) =>
  craterLog({
    crate: 'org/repo',
    at: 'download',
    output: stderr(printed),
    trailer: 'this task or one of its parent failed: failed to clone https://github.com/org/repo',
  });
const trailer = (text, at = 'metadata') => craterLog({ at, trailer: text });
const chain = (...causes) => causes.join('\n\nCaused by:\n  ');
const gitDependency = (...causes) =>
  chain(
    'error: failed to get `rowset` as a dependency of package `demo v1.0.0`',
    'failed to load source for dependency `rowset`',
    ...causes,
  );
const download = (cause) =>
  fetch(
    chain('error: failed to download from `https://registry.example/crates/rowset/0.2.3/download`', cause),
  );
const retried = (why) => `warning: spurious network error (3 tries remaining): ${why}\n`;
const neverRan = (head, command) =>
  stderr(
    chain(
      `error: ${head}`,
      `could not execute process \`${command}\` (never executed)`,
      'No such file or directory (os error 2)',
    ),
  );
const OS_ERROR_28 = 'Os { code: 28, kind: StorageFull, message: "No space left on device" }';
const DEPENDENCY = { of: 'rowset v0.2.3' };

/** For each rule, logs that it must decide, and near misses with the rule that decides those. */
export const CASES = {
  'disk-full': {
    hits: [
      fetch(gitDependency("could not write to 'a.rs': No space left on device; class=Os (2)")),
      fetch(
        `${retried('failed to write: No space left on device')}${gitDependency("'x' exists and is not an empty directory")}`,
      ),
      fetch('error: Disk quota exceeded (os error 122)'),
      fetch(chain('error: failed to create directory `x`', 'Too many links (os error 31)')),
      clone('fatal: write error: No space left on device'),
      check(stderr('Error response from daemon: mkdir /var/lib/docker/x: no space left on device')),
      trailer('overridden task result to prepare-fail:no-space', 'prepare'),
    ],
    misses: {
      'missing-package': fetch(
        `${retried('No space left on device')}error: no matching package named \`x\` found`,
      ),
      'compile-error': check(
        stderr('warning: failed to save last-use data\n  database or disk is full\n') + ownError(),
      ),
    },
  },
  'disk-full-while-building': {
    hits: [
      compiler('error: failed to write to `lib.rmeta`: No space left on device (os error 28)'),
      build(linkFailure('/usr/bin/ld: final link failed: No space left on device')),
      script("OSError: [Errno 28] No space left on device: 'out.c'"),
      script(
        `thread 'main' panicked at build.rs:3:5:\ncalled \`Result::unwrap()\` on an \`Err\` value: ${OS_ERROR_28}`,
      ),
      check(ownError('error: proc macro panicked', { note: `help: message: ${OS_ERROR_28}` })),
    ],
    misses: {
      'compile-error': check(
        ownError('error: No space left on device (os error 28)', {
          source: 'compile_error!("No space left on device (os error 28)");',
        }),
      ),
      'build-script': script(
        'assertion `left == right` failed\n  left: "No space left on device (os error 28)"\n right: ""',
      ),
    },
  },
  'disk-full-in-test': {
    hits: [tests(testRun({ saves: `called \`Result::unwrap()\` on an \`Err\` value: ${OS_ERROR_28}` }))],
    misses: {
      'test-failure': tests(
        stdout(`thread 'survives' panicked at src/lib.rs:1:1:\n${OS_ERROR_28}`) +
          testRun({ adds: 'wrong' }, ['survives']),
      ),
    },
  },
  'linker-bus-error': {
    hits: [build(linkFailure('collect2: fatal error: ld terminated with signal 7 [Bus error]'))],
    misses: {
      'link-error': build(
        linkFailure('collect2: fatal error: ld terminated with signal 11 [Segmentation fault]'),
      ),
    },
  },
  'allocation-failed': {
    hits: [
      check(
        stderr('memory allocation of 3221225472 bytes failed') +
          compilerExit('signal: 6, SIGABRT: process abort signal'),
      ),
      check(
        stderr('rustc-LLVM ERROR: out of memory\nAllocation failed') +
          compilerExit('signal: 6, SIGABRT: process abort signal'),
      ),
      build(linkFailure('/usr/bin/ld: final link failed: memory exhausted')),
      script('cargo:warning=cc1plus: out of memory allocating 65536 bytes'),
      script('virtual memory exhausted: Cannot allocate memory'),
      trailer('container ran out of memory'),
    ],
    misses: { 'test-failure': tests(testRun({ limits: 'expected the error "out of memory"' })) },
  },
  'const-eval-out-of-memory': {
    hits: [check(ownError('error[E0080]: tried to allocate more memory than available to compiler'))],
    misses: { 'compile-error': check(ownError('error[E0080]: evaluation panicked: out of memory')) },
  },
  'toolchain-cannot-start': {
    hits: [
      check(
        stderr(
          '/opt/rustup/bin/rustc: error while loading shared libraries: libLLVM.so: cannot open shared object file',
        ),
      ),
      check(stderr("error: toolchain 'beta-x86_64-unknown-linux-gnu' is not installed")),
      check(stderr("error: 'cargo-clippy' is not installed for the toolchain 'beta'")),
      check(
        stderr(
          chain(
            'error: could not execute process `rustc -vV` (never executed)',
            'No such file or directory (os error 2)',
          ),
        ),
      ),
      compiler(
        "error[E0463]: can't find crate for `std`\n  |\n  = note: the `x86_64-unknown-linux-gnu` target may not be installed",
      ),
      'bash: line 1: cargo: command not found\n',
      tests(neverRan('doctest failed, to rerun pass `--doc`', '/opt/rustup/bin/rustdoc --test src/lib.rs')),
      "error: process didn't exit successfully: `/opt/rustup/bin/rustc -vV` (exit status: 1)\n",
      "error: rustup could not choose a version of cargo to run, because one wasn't specified explicitly\n",
      "error: 'cargo-clippy' is not installed for the toolchain 'beta'\n",
    ],
    misses: {
      'build-script': script("error: 'rustfmt' is not installed for the toolchain 'beta'"),
      'test-failure': tests(
        stderr('expected: rustc failed to start\nerror: test failed, to rerun pass `--lib`'),
      ),
    },
  },
  'damaged-download': {
    hits: [
      fetch('error: failed to verify the checksum of `rowset v0.2.3`'),
      fetch(
        chain(
          'error: failed to download `rowset v0.2.3`',
          'failed to unpack package `rowset v0.2.3`',
          'invalid gzip header',
        ),
      ),
      fetch(
        chain(
          'error: failed to download `rowset v0.2.3`',
          `failed to read \`${REGISTRY}/rowset-0.2.3/Cargo.toml\``,
        ),
      ),
      clone('error: object file objects/1a/2b is empty\nfatal: bad object HEAD'),
      trailer('unable to download demo version 1.0.0', 'prepare'),
    ],
    misses: { conflict: fetch('error: checksum for `rowset v0.2.3` changed between lock files') },
  },
  'damaged-build-output': {
    hits: [
      check(ownError('error[E0786]: found invalid metadata files for crate `rowset`')),
      check(
        ownError(
          'error: extern location for rowset does not exist: /opt/rustwide/target/debug/deps/librowset.rmeta',
        ),
      ),
      compiler(
        'error: could not write output to /opt/rustwide/target/debug/deps/demo.o: No such file or directory',
      ),
      build(
        linkFailure(
          '/usr/bin/ld: cannot find /opt/rustwide/target/debug/deps/librowset.rlib: No such file or directory',
        ),
      ),
      check(
        neverRan(
          'failed to run custom build command for `rowset v0.2.3`',
          '/opt/rustwide/target/debug/build/rowset-86b1ea07dd7a6eb3/build-script-build',
        ),
      ),
      tests(
        neverRan(
          'test failed, to rerun pass `--lib`',
          '/opt/rustwide/target/debug/deps/demo-dc95d9be4af5dc32',
        ),
      ),
    ],
    misses: {
      'compile-error': check(ownError("error[E0463]: can't find crate for `test`")),
      'build-script': script('could not execute process `/opt/sdk/build-script-gen` (never executed)'),
      'test-failure': tests(
        neverRan('test failed, to rerun pass `--lib`', 'my-runner target/debug/deps/demo-dc95d9be4af5dc32'),
      ),
    },
  },
  'vanished-source': {
    hits: [
      check(
        stdout(
          `error: couldn't read \`${REGISTRY}/rowset-0.2.3/src/lib.rs\`: No such file or directory (os error 2)\n`,
        ) + couldNotCompile('rowset'),
      ),
    ],
    misses: {
      'dependency-error': inDependency(
        `error: couldn't read \`${REGISTRY}/rowset-0.2.3/README.md\`: No such file or directory (os error 2)`,
      ),
    },
  },
  'damaged-source': {
    hits: [
      inDependency('error[E0583]: file not found for module `rows`'),
      inDependency('error: unknown start of token: \\u{0}'),
    ],
    misses: { 'compile-error': check(ownError('error[E0583]: file not found for module `rows`')) },
  },
  ice: {
    hits: [
      check(ownError('error: internal compiler error: broken MIR')),
      check(
        stderr("thread 'rustc' (15) panicked at compiler/rustc_hir/src/def.rs:1:2:\nindex out of bounds") +
          compilerExit('exit status: 101'),
      ),
      check(
        stderr('error: the compiler unexpectedly panicked. This is a bug') + compilerExit('exit status: 101'),
      ),
      check(ownError() + stdout('error: internal compiler error: no type for `x`\n')),
    ],
    misses: {
      'compile-error': check(
        ownError('error: internal compiler error: not really', {
          source: 'compile_error!("internal compiler error: not really");',
        }),
      ),
      'test-failure': tests(testRun({ quotes: 'error: internal compiler error: quoted' })),
    },
  },
  'compiler-crash': {
    hits: [
      check(compilerExit('signal: 11, SIGSEGV: invalid memory reference')),
      check(
        stderr('error: rustc interrupted by SIGSEGV, printing backtrace') +
          compilerExit('signal: 11, SIGSEGV: invalid memory reference'),
      ),
      build(stderr('rustc-LLVM ERROR: Cannot select: intrinsic') + compilerExit('exit status: 101')),
    ],
    misses: {
      'build-script': script('', { how: 'signal: 11, SIGSEGV: invalid memory reference' }),
      killed: check(compilerExit('signal: 9, SIGKILL: kill')),
    },
  },
  'dependency-error': {
    hits: [
      check(dependencyError()),
      check(ownError() + dependencyError()),
      check(dependencyError() + TIMEOUT),
    ],
    misses: {
      'compile-error': check(
        stderr('    Checking rowset v0.2.3') +
          ownError(undefined, { file: `${REGISTRY}/rowset-0.2.3/src/macros.rs` }),
      ),
    },
  },
  'build-script-killed': {
    hits: [
      script('', { how: 'signal: 9, SIGKILL: kill' }),
      script(
        'error occurred: Command "cc" "-c" "a.c" with args "cc" did not execute successfully (status code signal: 9 (SIGKILL)).',
      ),
      check(
        stderr('warning: rowset@0.2.3: c++: fatal error: Killed signal terminated program cc1plus') +
          scriptFailure('failed', DEPENDENCY),
      ),
      check(
        stderr(
          'warning: The following warnings were emitted during compilation:\n\nwarning: clang: error: unable to execute command: Killed\n',
        ) + scriptFailure('failed'),
      ),
    ],
    misses: {
      'build-script': check(
        stderr('warning: rowset@0.2.3: cc: fatal error: Killed signal terminated program cc1') +
          scriptFailure('no SDK'),
      ),
    },
  },
  'system-library-not-found': {
    hits: [
      script('Package alsa was not found in the pkg-config search path.', DEPENDENCY),
      script('Could not find directory of OpenSSL installation'),
      script('Unable to find libclang: "none"'),
      script('cargo:warning=shim.c:1:10: fatal error: zlib.h: No such file or directory'),
    ],
    misses: {
      'dependency-build-script': script(
        'cargo:rerun-if-env-changed=PKG_CONFIG\nthe schema is invalid',
        DEPENDENCY,
      ),
    },
  },
  'system-library-not-linked': {
    hits: [
      build(linkFailure('/usr/bin/ld: cannot find -lSDL2: No such file or directory')),
      build(linkFailure('rust-lld: error: unable to find library -lSDL2')),
      compiler('error: could not find native static library `z`, perhaps an -L flag is missing?'),
    ],
    misses: { 'link-error': build(linkFailure('rust-lld: error: undefined symbol: SDL_Init')) },
  },
  'dependency-build-script': {
    hits: [
      script('<urlopen error [Errno -3] Temporary failure in name resolution>', DEPENDENCY),
      script('no SDK', { of: 'rowset v0.2.3 (https://git.example/rowset#1a2b3c)' }),
    ],
    misses: { 'build-script': script('no SDK', { of: 'member v1.0.0 (/opt/rustwide/workdir/member)' }) },
  },
  'compile-error': {
    hits: [
      check(ownError()),
      check(lint('unused_imports') + ownError('error: expected one of `;` or `}`, found `let`')),
      check(ownError() + compilerExit('signal: 9, SIGKILL: kill')),
    ],
    misses: { 'no-diagnostic': check(own() + diagnostic('warning: error[E0308]: mismatched types')) },
  },
  lint: {
    hits: [
      check(lint('dead_code', 'function `a` is never used') + ownError('error: field `b` is never read')),
      check(
        ownError('error: unused variable: `n`', {
          note: 'note: requested on the command line with `-D unused-variables`',
        }),
      ),
      check(
        ownError('error[E0170]: pattern binding `A` is named as a variant', {
          note: 'note: `#[deny(bindings_with_variant_name)]` on by default',
        }),
      ),
    ],
    misses: {
      'compile-error': check(
        lint('dead_code', 'function `a` is never used') +
          ownError('error: lifetime may not live long enough'),
      ),
    },
  },
  killed: {
    hits: [
      check(compilerExit('signal: 9, SIGKILL: kill')),
      build(linkFailure('collect2: fatal error: ld terminated with signal 9 [Killed]')),
      tests(
        stderr(
          chain(
            'error: test failed, to rerun pass `--lib`',
            "process didn't exit successfully: `demo` (signal: 9, SIGKILL: kill)",
          ),
        ),
      ),
      trailer('command failed: exit status: 137'),
    ],
    misses: { 'test-failure': tests(testRun({ kills: 'the child ended with (signal: 9, SIGKILL: kill)' })) },
  },
  timeout: {
    hits: [
      check(TIMEOUT),
      tests('[ERROR] error running command: command timed out after 900 seconds\n'),
      check('[INFO] error running command: process killed after not generating output for  300s\n'),
    ],
    misses: { 'test-failure': tests(stdout(TIMEOUT) + testRun({ waits: 'no output for 300 seconds' })) },
  },
  docker: {
    hits: [
      check(stderr('Error response from daemon: failed to create task for container')),
      craterLog({
        at: 'check',
        framing: '0.25',
        output: stdout('OCI runtime exec failed: unable to start container process'),
      }),
      tests(
        stdout('running 2 tests') +
          stderr('time="2026-01-01T00:00:00Z" level=error msg="error waiting for container: unexpected EOF"'),
      ),
    ],
    misses: {
      'compile-error': check(
        stderr('WARNING: Your kernel does not support swap limit capabilities') + ownError(),
      ),
    },
  },
  sandbox: {
    hits: [
      trailer('command failed: exit status: 1\n\nError response from daemon: gone'),
      trailer('sandbox image missing from the local system: x'),
    ],
    misses: { 'no-diagnostic': trailer('command failed: exit status: 1') },
  },
  'toolchain-too-old': {
    hits: [
      check(stderr('error: package `rowset v0.2.3` cannot be built because it requires rustc 1.99 or newer')),
      fetch(
        chain(
          'error: failed to download `rowset v0.2.3`',
          `failed to parse manifest at \`${REGISTRY}/rowset-0.2.3/Cargo.toml\``,
          'feature `edition2024` is required',
        ),
      ),
      fetch(
        chain(
          'error: failed to parse lock file at: Cargo.lock',
          'lock file version 4 requires `-Znext-lockfile-bump`',
        ),
      ),
    ],
    misses: {
      'compile-error': check(stderr('      Adding rowset v0.2.3 (requires Rust 1.99)') + ownError()),
    },
  },
  'cache-lost-after-fetch': {
    hits: [
      check(
        stderr(
          chain(
            'error: failed to download `rowset v0.2.3`',
            'attempting to make an HTTP request, but --frozen was specified',
          ),
        ),
      ),
      check(
        stderr(
          "error: no matching package named `rowset` found\nAs a reminder, you're using offline mode (--frozen)",
        ),
      ),
    ],
    misses: {
      network: fetch(chain('error: failed to download `rowset v0.2.3`', '[28] Timeout was reached')),
    },
  },
  yanked: {
    hits: [
      fetch(
        'error: failed to select a version for the requirement `rowset = "^0.2"`\n  version 0.2.3 is yanked',
      ),
    ],
    misses: {
      conflict: fetch(
        'error: failed to select a version for the requirement `rowset = "^9"`',
        'overridden task result to broken:yanked',
      ),
    },
  },
  'missing-package': {
    hits: [
      fetch('error: no matching package named `rowset` found'),
      download('failed to get successful HTTP response from `x`, got 404'),
      trailer(
        'this task or one of its parent failed: Status code 403 Forbidden indicates failure',
        'download',
      ),
    ],
    misses: { network: download('failed to get successful HTTP response from `x`, got 503') },
  },
  'missing-repository': {
    hits: [
      clone("fatal: credential helper '/workspace/git-credential-null' told us to quit"),
      fetch(gitDependency('failed to find branch `gone`')),
      fetch(gitDependency('unexpected http status code: 404; class=Http (34)')),
    ],
    misses: { network: fetch(gitDependency('unexpected http status code: 502; class=Http (34)')) },
  },
  network: {
    hits: [
      clone("fatal: unable to access 'https://github.com/org/repo/': Could not resolve host: github.com"),
      clone('error: RPC failed; curl 92 HTTP/2 stream 0 was not closed cleanly\nfatal: early EOF'),
      download('[35] SSL connect error'),
      download('failed to get successful HTTP response from `x`, got 429'),
      trailer(
        'this task or one of its parent failed: Io Error: Connection reset by peer (os error 104)',
        'download',
      ),
    ],
    misses: {
      'test-failure': tests(testRun({ fetches: 'Connection refused (os error 111)' })),
      'build-script': script('Could not resolve host: example.org'),
    },
  },
  'own-manifest-incomplete': {
    hits: [
      fetch(
        chain('error: failed to load manifest for workspace member `a`', 'failed to read `a/Cargo.toml`'),
      ),
      "error: current package believes it's in a workspace when it's not:\ncurrent:   /a/b/Cargo.toml\n",
      'error: multiple workspace roots found in the same workspace:\n  /a\n  /a/b\n',
    ],
    misses: { 'missing-path': fetch(gitDependency('failed to read `../a/Cargo.toml`')) },
  },
  'vendored-files': {
    hits: [
      'error: failed to calculate checksum of: /app/vendor/zipkit/Cargo.toml.orig\n\nCaused by:\n  No such file or directory (os error 2)\n',
      'error: the listed checksum of `/app/vendor/zipkit/src/lib.rs` has changed:\nexpected: 1\n',
      fetch(gitDependency('failed to load checksum `.cargo-checksum.json` of zipkit v1.0.0')),
    ],
    misses: { 'damaged-download': fetch('error: failed to verify the checksum of `zipkit v1.0.0`') },
  },
  'missing-path': {
    hits: [
      fetch(
        gitDependency(
          'failed to read `/workspace/shared/Cargo.toml`',
          'No such file or directory (os error 2)',
        ),
      ),
    ],
    misses: {
      'disk-full': fetch(
        gitDependency(
          'failed to read `/workspace/shared/Cargo.toml`',
          'No space left on device (os error 28)',
        ),
      ),
    },
  },
  'own-manifest': {
    hits: [
      trailer(
        'overridden task result to broken:cargo-toml\n\nCaused by:\n    invalid Cargo.toml syntax',
        'prepare',
      ),
      trailer(
        'command failed: exit status: 101\n\nerror: failed to parse manifest at `/opt/rustwide/workdir/Cargo.toml`',
      ),
    ],
    misses: { conflict: fetch(`error: failed to parse manifest at \`${REGISTRY}/rowset-0.2.3/Cargo.toml\``) },
  },
  conflict: {
    hits: [
      fetch('error: cyclic package dependency: package `a v1.0.0` depends on itself'),
      check(
        stderr(
          'error: the lock file /opt/rustwide/workdir/Cargo.lock needs to be updated but --frozen was passed to prevent this',
        ),
      ),
      fetch(`${retried('[28] Timeout was reached')}error: failed to select a version for \`rowset\`.`),
    ],
    misses: { 'build-script': script('error: failed to select a version for `rowset`.') },
  },
  'network-while-retrying': {
    hits: [fetch(`${retried('an odd reply')}${gitDependency('an odd reply')}`)],
    misses: {
      'called-missing': fetch(
        `${retried('an odd reply')}    Updating git repository \`https://git.example/b\`\n${gitDependency('odd')}`,
      ),
    },
  },
  'called-missing': {
    hits: [trailer('MissingDependencies\n\noverridden task result to broken:missing-deps', 'prepare')],
    misses: {
      network: fetch(
        gitDependency('network failure seems to have happened'),
        'overridden task result to broken:missing-deps',
      ),
    },
  },
  'called-broken': {
    hits: [
      trailer(
        'overridden task result to broken:yanked\n\nCaused by:\n    the crate depends on yanked dependencies',
        'prepare',
      ),
    ],
    misses: {
      yanked: trailer(
        'overridden task result to broken:yanked\n\nCaused by:\n      version 0.2.3 is yanked',
        'prepare',
      ),
    },
  },
  'dependency-failed': {
    hits: [check(stderr('   Compiling rowset v0.2.3') + linkFailure('undefined reference to `x`', 'rowset'))],
    misses: {
      killed: check(
        stderr('   Compiling rowset v0.2.3') + compilerExit('signal: 9, SIGKILL: kill', 'rowset'),
      ),
    },
  },
  'build-script': {
    hits: [
      script('Read-only file system (os error 30)'),
      script('    Finished `dev` profile [unoptimized] target(s) in 1s'),
    ],
    misses: { 'compile-error': check(ownError(undefined, { file: 'build.rs' })) },
  },
  'test-failure': {
    hits: [
      tests(testRun({ adds: 'wrong' })),
      tests(stderr('error: doctest failed, to rerun pass `--doc`')),
      tests(stderr('error: 2 targets failed:')),
    ],
    misses: {
      passed: tests(
        stdout('error: test failed, to rerun pass `--lib`') +
          stderr('error: could not compile `nested`') +
          testRun({}, ['adds']),
      ),
    },
  },
  'linker-not-installed': {
    hits: [compiler('error: linker `cc` not found'), compiler('error: linker `clang-99` not found')],
    misses: { 'system-library-not-linked': build(own() + linkFailure('/usr/bin/ld: cannot find -ldl')) },
  },
  'link-error': {
    hits: [build(own() + linkFailure('undefined reference to `x`'))],
    misses: {
      'toolchain-cannot-start': build(
        stdout('error: could not execute process `rustc --crate-name demo` (never executed)\n') +
          couldNotCompile(),
      ),
    },
  },
  'compile-error-without-source': {
    hits: [
      compiler('error: `#[panic_handler]` function required, but not found'),
      compiler("error[E0463]: can't find crate for `core`"),
    ],
    misses: { unrecognised: check(own() + compilerExit('exit status: 1')) },
  },
  'checkout-failed': {
    hits: [trailer('failed to checkout https://github.com/org/repo', 'prepare')],
    misses: {
      'disk-full': trailer(
        'failed to checkout https://github.com/org/repo\n\nCaused by:\n    No space left on device',
        'prepare',
      ),
    },
  },
  'clean-up-failed': {
    hits: [
      craterLog({ trailer: "failed to remove '/workspace/builds/worker-1-tc2/source' : Permission denied" }),
    ],
    misses: {
      'compile-error': craterLog({
        at: 'check',
        output: ownError(),
        trailer: "failed to remove '/workspace/source' : Permission denied",
      }),
    },
  },
  'output-lost': {
    hits: [tests('[ERROR] error running command: stream did not contain valid UTF-8\n')],
    misses: { 'test-failure': tests(testRun({ decodes: 'stream did not contain valid UTF-8' })) },
  },
  unrecognised: {
    hits: [check(stderr('error: something new went wrong')), clone('fatal: something new went wrong')],
    misses: { 'no-diagnostic': check(own() + stderr('something was printed')) },
  },
  'failed-after-build': {
    hits: [
      'Error: failed to execute `wasm-opt`',
      'make: *** [all] Error 2',
      'Segmentation fault (core dumped)',
    ].map((line) => `${FINISHED}\n${line}\n`),
    misses: { passed: `${FINISHED}\nErrors found: 0\nAborted transactions: none\n` },
  },
  'unrecognised-by-crater': {
    hits: [trailer('re-entrant sandboxed commands are not supported')],
    misses: {
      'no-diagnostic': trailer(
        'overridden task result to prepare-fail:unknown\n\nCaused by:\n    0: uncategorized prepare error',
        'prepare',
      ),
    },
  },
};
