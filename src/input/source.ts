import type { Collector } from '../scan/collector.js';

/** One thing that the user asked us to read. */
export interface Source {
  /** As messages name it. */
  name: string;
  read(collector: Collector): Promise<void>;
}

/** Where a file is, on disk or inside other files. */
export interface Place {
  /** As the report shows it. */
  label: string;
  /** The path within the input, which names a log that names no crate. */
  name: string;
  /** The path that may be in one of crater's layouts, and what it is relative to. Neither is shown. */
  path: string;
  root: string;
  /** The folder that was given, if the file was found in one. */
  folder?: string;
  /** The user named this very file, so it is an error if it holds nothing. */
  named?: boolean;
  /** Entries are named by their own paths alone, after this prefix. */
  entryPrefix?: string;
  /** Entries of a tar archive come in the order that they were written. */
  inOrder?: boolean;
  url?: string;
  /** The base address of the published report that it belongs to. */
  published?: string;
}

/** A chunk may be only lent: see lent-chunks.ts. */
export type Chunks = AsyncIterable<Buffer>;

/** The place of an archive's entry. Nothing is ever written by that name, so `..` and `/` are just text. */
export function placeWithin(archive: Place, entry: string, inOrder: boolean): Place {
  const cleaned = entry.startsWith('.') || entry.startsWith('/') ? entry.replace(/^(?:\.?\/)+/, '') : entry;
  // One flat string, of which the crate's id is then a slice: a run keeps both.
  const label = [archive.label, cleaned].join('/');
  const path = label.slice(archive.label.length + 1);
  return {
    label,
    name: (archive.entryPrefix ?? `${archive.name}/`) + path,
    path,
    root: `${archive.root}${archive.path}/`,
    inOrder,
    published: archive.published,
  };
}

/** A fault that ends the reading of a whole input, where others end only the entry that has them. */
export class InputLimitError extends Error {}
