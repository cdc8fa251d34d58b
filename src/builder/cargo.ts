/** What cargo says of a folder's packages. */
import { runTool, type Place } from './processes.js';

export interface CargoPackage {
  name: string;
  version: string;
  /** `null` for a package in a folder. */
  source: string | null;
  manifest_path: string;
  /** The registries that it may go to, or `null` for any. */
  publish: string[] | null;
  targets: { kind: string[] }[];
  dependencies: { name: string; req: string; source: string | null; path?: string }[];
}

export interface Metadata {
  packages: CargoPackage[];
  workspace_root: string;
  target_directory: string;
}

/** Resolves nothing, and so writes nothing. */
export function readWorkspace(place: Place): Promise<Metadata> {
  return metadata('--no-deps', place);
}

/** Brings the lockfile up to date too. */
export function resolveDependencies(place: Place): Promise<Metadata> {
  return metadata('--all-features', place);
}

async function metadata(flag: string, place: Place): Promise<Metadata> {
  return JSON.parse(await runTool('cargo', ['metadata', '--format-version=1', flag], place)) as Metadata;
}
