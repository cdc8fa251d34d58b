/** Versions that `cargo update` moves between have one line: `1`, `0.4` or `0.0.7`. */
export function lineOf(version: string): string {
  return /^(?:0\.){0,2}\d+/.exec(version)?.[0] ?? version;
}
