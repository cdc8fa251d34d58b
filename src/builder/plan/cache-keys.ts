/** What the cache keeps things under. A part that is left out of a key would let one build pass for another. */

import { hash } from 'node:crypto';
import type { DependentSettings } from '../../config/schema.js';
import type { Table } from '../tools/toml.js';

export function keyOf(parts: Record<string, unknown>): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, 32);
}

export interface OwnInfluence {
  id: string;
  settings: DependentSettings;
  /** The `[env]` tables of its cargo config. */
  variables: Table[];
}

/** Cargo does not know what a build script read, so a dependent that can tell one something has a folder of its own. */
export function buildFolderName({ id, settings, variables }: OwnInfluence): string {
  const { env = {}, network = false } = settings;
  const isPlain = !network && [env, ...variables].every((table) => Object.keys(table).length === 0);
  return isPlain ? 'shared' : keyOf({ id, env, network, variables });
}

export interface StartFacts {
  /** Digests of the base and of the dependent's files. */
  base: string;
  dependent: string;
  settings: DependentSettings;
  /** The arguments that compile it. */
  commands: string[];
  toolchain: string;
  rustflags?: string;
}

export function startWarningsKey(facts: StartFacts): string {
  return keyOf({ warnings: facts });
}

export interface ApiFacts {
  name: string;
  /** Digests of the package, and of the members that it needs. */
  sources: string[];
  flags: string[];
  toolchain: string;
  rustflags: (string | undefined)[];
}

export function apiKey(facts: ApiFacts): string {
  return keyOf({ api: facts });
}
