/** A toolchain as crater spells it: `beta-2025-07-01`, `try#<commit>`, and options such as `+rustflags=…`. */

export interface Toolchain {
  /** What rustup calls it once it is installed. Absent if the text names no toolchain. */
  name?: string;
  /** Of a build by the Rust project's CI. */
  commit?: string;
  isTryBuild: boolean;
  options: Partial<Record<string, string>>;
  /** The only option that can be given more than once. */
  patches: { name: string; repository: string; branch: string }[];
}

export function parseToolchain(text: string): Toolchain {
  const [source = '', ...options] = text.split('+');
  const [, branch, commit] = /^(\w+)#([0-9a-f]{7,40})$/.exec(source) ?? [];
  return {
    name: commit ?? /^(?:stable|beta|nightly|1\.\d+)[\w.-]*$/.exec(source)?.[0],
    commit,
    isTryBuild: branch === 'try',
    patches: options.flatMap((option) => {
      const [, name, repository = '', patchBranch = ''] = /^patch=([^=]+)=(.+)=([^=]+)$/.exec(option) ?? [];
      return name === undefined ? [] : { name, repository, branch: patchBranch };
    }),
    options: Object.fromEntries(
      options.map((option) => [option.split('=', 1).join(''), option.slice(option.indexOf('=') + 1)]),
    ),
  };
}
