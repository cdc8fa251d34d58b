/** Between the code that finds bytes and the code that makes runs of them. */

import { Ledger, type InputPart } from './ledger.js';

export type Chunks = AsyncIterable<Buffer>;

/** One thing that the user asked us to read. */
export interface Source {
  /** As messages name it. */
  name: string;
  /** `container` stands for the source itself. */
  read(receiver: Receiver, container: number): Promise<void>;
}

/** Where a file is, on disk or inside other files. */
export interface InputFile extends InputPart {
  /** The path within the input, which names a log that names no crate. */
  name: string;
  /** The path that may be in one of crater's layouts, and what it is relative to. Neither is shown. */
  path: string;
  root: string;
  /** The folder that was given, if the file was found in one. */
  folder?: string;
  /** The user named this very file. */
  named?: boolean;
  /** It was compressed or downloaded for its runs, so it is bad input if it has none. */
  mustHoldRuns?: boolean;
  /** Entries are named by their own paths alone, after this prefix. */
  entryPrefix?: string;
  /** Entries of a tar archive come in the order that they were written. */
  inOrder?: boolean;
  url?: string;
  /** The base address of the published report that it belongs to. */
  published?: string;
  /** The one comparison to take from that report's results.json. */
  share?: string;
}

/** One that the user named. */
export function namedFile(label: string, container: number, name: string, path: string): InputFile {
  return { label, container, name, path, root: '', named: true, entryPrefix: '' };
}

export interface Receiver {
  readonly ledger: Ledger;
  /** Where a zip that arrives as a stream is kept while it is read. */
  readonly scratchFolder: string;
  /** A file that may be a log. `damaged`: these are not all its bytes, or not the right ones, so they prove no success. */
  log(file: InputFile, bytes: Buffer, damaged?: boolean): void;
  /** A JSON document. For a results.json, it gives each comparison and whether any run has it. */
  document(file: InputFile, chunks: Chunks): Promise<ReadonlyMap<string, boolean>>;
  /** A file that was not read, or that holds no log. */
  skipped(file: InputFile): void;
  unreadable(file: InputFile, message: string): void;
  /** Called as reading goes on. A timer would not do: reading a folder never yields to it. */
  tick(doing?: string): void;
}

/** Says where each of an archive's entries is. Nothing is ever written by their names, so `..` and `/` are just text. */
export function filesWithin(archive: InputFile, inOrder: boolean): (entry: string) => InputFile {
  const { container, published, entryPrefix = `${archive.name}/` } = archive;
  const folder = `${archive.label}/`;
  const root = `${archive.root}${archive.path}/`;
  return (entry) => {
    const path = entry.startsWith('.') || entry.startsWith('/') ? entry.replace(/^(?:\.?\/)+/, '') : entry;
    return { label: folder + path, container, name: entryPrefix + path, path, root, inOrder, published };
  };
}

/** A failure that ends the reading of a whole input, where others end only the entry that has them. */
export class InputLimitError extends Error {}

/** An archive's entries up to this size are read whole. */
export const SMALL_ENTRY = 4 * 1024 * 1024;

export interface EntryVisitor {
  small(name: string, bytes: Buffer): Promise<void> | undefined;
  large(name: string, chunks: Chunks): Promise<void>;
  link(name: string, target: string): void;
  /** A file that is not stored byte for byte, such as a sparse one. */
  unknownForm(name: string): void;
}
