/** The variables that a dependent's build gets, with the sandbox or without. */

import type { DependentSettings } from '../../config/schema.js';
import { anyOf } from '../../util/text.js';
import { withoutWebPasswords, type Environment } from '../tools/processes.js';
import type { Toolchain } from '../tools/toolchain.js';

/** What compilers, linkers and build scripts need. A wrapper such as sccache is not among them. */
const PASSED = anyOf(
  /^(?:LANG|LC_[A-Z]+|TZ|TERM|CI|USER|LOGNAME|HOME|TMPDIR|RUST_BACKTRACE|RUST_MIN_STACK|RUST_TEST_THREADS|RUSTC_BOOTSTRAP|CARGO_BUILD_JOBS|CARGO_REGISTRIES_\w+_(?:INDEX|PROTOCOL))$/,
  /^(?:CC|CXX|AR|CFLAGS|CXXFLAGS|CPPFLAGS|LDFLAGS|CPATH|(?:LD_)?LIBRARY_PATH|PKG_CONFIG_(?:PATH|LIBDIR)|LIBCLANG_PATH|OPENSSL_(?:LIB_|INCLUDE_)?DIR|PROTOC|SDKROOT|DEVELOPER_DIR|MACOSX_DEPLOYMENT_TARGET|NIX_(?:CC|BINTOOLS|CFLAGS|LDFLAGS)\w*)$/,
  /^(?:SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|TEMP|TMP|USERPROFILE|(?:LOCAL)?APPDATA|PROGRAM(?:DATA|FILES.*)|INCLUDE|LIB|LIBPATH|VCINSTALLDIR|VCPKG_ROOT)$/,
);
const FOR_THE_NETWORK = /^(?:(?:HTTPS?|ALL|NO)_PROXY|SSL_CERT_(?:FILE|DIR))$/;
const WRAPPER = /^\S*(?:ccache|cachepot)(?:\.exe)? +/;
/** As crater does for a beta, so that a denied warning neither hides a break nor makes one. */
const CAP_LINTS = '--cap-lints=warn';

export interface VariableFacts {
  /** The builder's own variables, with cargo's and rustup's homes among them. */
  outside: Environment;
  toolchain: Toolchain;
  settings: DependentSettings;
  /** The `--cfg` flags of the dependent's cargo config. */
  ownFlags: string[];
  buildFolder: string;
}

export function buildVariables({
  outside,
  toolchain,
  settings,
  ownFlags,
  buildFolder,
}: VariableFacts): Environment {
  const isPassed = (name: string): boolean =>
    PASSED.test(name) || (settings.network === true && FOR_THE_NETWORK.test(name));
  const passed = Object.entries(outside)
    .filter(([name]) => isPassed(name.toUpperCase()))
    .map(([name, value = '']) => [name, withoutWebPasswords(value.replace(WRAPPER, ''))] as const);
  const flags = (name: string): string =>
    [CAP_LINTS, settings.env?.[name] ?? outside[name] ?? '', ...ownFlags].join(' ').trim();
  return {
    ...Object.fromEntries(passed),
    ...toolchain.env,
    // Only rustup's own `cargo` takes `+toolchain`.
    ...(settings.command?.includes('cargo +') && { PATH: outside.PATH }),
    CARGO_HOME: outside.CARGO_HOME,
    RUSTUP_HOME: outside.RUSTUP_HOME,
    CARGO_TERM_COLOR: 'never',
    CARGO_TERM_QUIET: 'false',
    CARGO_NET_OFFLINE: 'true',
    // Neither is of use to a build that is thrown away, and both cost time and disk.
    CARGO_INCREMENTAL: '0',
    CARGO_PROFILE_DEV_DEBUG: '0',
    CARGO_PROFILE_TEST_DEBUG: '0',
    ...settings.env,
    CARGO_TARGET_DIR: buildFolder,
    CARGO_BUILD_BUILD_DIR: buildFolder,
    RUSTFLAGS: flags('RUSTFLAGS'),
    RUSTDOCFLAGS: flags('RUSTDOCFLAGS'),
  };
}
