/** Cargo's build folder, as the units that it holds. A unit is one package compiled in one way, and is known by its hash. */

import { chmodSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { crc32 } from 'node:zlib';
import { getOrAdd } from '../../util/collections.js';
import { filesUnder, makeWritable } from '../tools/folders.js';

export interface Unit {
  /** Its package's name. */
  name?: string;
  /** Its files and folders, relative to the build folder. */
  paths: string[];
}

const PROFILES = ['debug', 'release'];
const HOLDERS = ['.fingerprint', 'deps', 'build'];
const HASHED = /^(.+)-([0-9a-f]{16})(?:\..*)?$/;

/** `loose` is all else: programs, documentation, and whatever a test left. No link is followed. */
export function listUnits(folder: string): { units: Map<string, Unit>; loose: string[] } {
  const units = new Map<string, Unit>();
  const loose: string[] = [];
  const enter = (path: string, visit: (entry: string, name: string) => void): void => {
    if (!lstatSync(join(folder, path)).isDirectory()) return void loose.push(path);
    chmodSync(join(folder, path), 0o755);
    for (const name of readdirSync(join(folder, path))) visit(posix.join(path, name), name);
  };
  const add = (path: string, unitHash: string, name: string | undefined): void => {
    const unit = getOrAdd(units, unitHash, (): Unit => ({ paths: [] }));
    unit.paths.push(path);
    unit.name ??= name;
  };
  const readHolder = (holder: string, holderName: string): void =>
    enter(holder, (path, name) => {
      const [, owner, unitHash] = HASHED.exec(name) ?? [];
      if (unitHash) add(path, unitHash, holderName === '.fingerprint' ? owner : undefined);
      // Newer cargo has a folder for each package, and in it one for each unit.
      else if (holderName === 'build') enter(path, (inner, innerHash) => add(inner, innerHash, name));
      else loose.push(path);
    });
  enter('.', (top, name) => {
    if (PROFILES.includes(name))
      enter(top, (path, inner) => (HOLDERS.includes(inner) ? readHolder(path, inner) : loose.push(path)));
    else loose.push(top);
  });
  return { units, loose };
}

/** Of every file's name and bytes. Nothing if one cannot be read. */
export function measureUnit(folder: string, unit: Unit): { bytes: number; checksum: number } | undefined {
  try {
    return measure(folder, unit);
  } catch {
    return undefined;
  }
}

function measure(folder: string, { paths }: Unit): { bytes: number; checksum: number } {
  let [bytes, checksum] = [0, 0];
  for (const path of paths.toSorted()) {
    makeWritable(join(folder, path));
    const stats = lstatSync(join(folder, path));
    const files = stats.isDirectory() ? filesUnder(folder, `${path}/`) : stats.isFile() ? [path] : [];
    for (const file of files) {
      const content = readFileSync(join(folder, file));
      bytes += content.length;
      checksum = crc32(content, crc32(`${file} ${statSync(join(folder, file)).mode & 0o100}`, checksum));
    }
  }
  return { bytes, checksum };
}

/** It changes whenever one of the unit's files is touched, since no program can set a file's time of change. Nothing if one cannot be read. */
export function stampOf(folder: string, { paths }: Unit): string | undefined {
  const stampAt = (path: string): string => {
    const stats = lstatSync(path, { bigint: true });
    return stats.isDirectory()
      ? `${stats.mode} (${readdirSync(path)
          .sort()
          .map((name) => `${name} ${stampAt(join(path, name))}`)
          .join()})`
      : `${stats.ino} ${stats.size} ${stats.ctimeNs}`;
  };
  try {
    return paths
      .toSorted()
      .map((path) => `${path} ${stampAt(join(folder, path))}`)
      .join();
  } catch {
    return undefined;
  }
}
