/** Between the code that finds bytes and the code that makes runs of them. */

export type Chunks = AsyncIterable<Buffer>;

/** One thing that the user asked us to read. */
export interface Source {
  /** As messages name it. */
  name: string;
  /** `container` stands for the source itself. */
  read(receiver: Receiver, container: number): Promise<void>;
}

/** Anything that a problem can be about. */
export interface InputPart {
  /** As the report shows it. */
  label: string;
  /** The source, artifact or archive that it is in. */
  container: number;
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

export interface Receiver {
  /** Where a zip that arrives as a stream is kept while it is read. */
  readonly scratchFolder: string;
  /** A file that may be a log. `damaged`: these are not all its bytes, or not the right ones. */
  file(place: InputFile, bytes: Buffer, damaged?: boolean): void;
  /** A JSON document. For a results.json, it gives each comparison and whether any run has it. */
  document(place: InputFile, chunks: Chunks): Promise<ReadonlyMap<string, boolean>>;
  /** A file that was not read, or that holds no text. */
  skipped(place: InputFile): void;
  /** A file that could not be read, and whose name is not a log's. The report names it. */
  passedOver(place: InputFile): void;
  /** A file that could not be read. */
  unreadable(place: InputFile, message: string): void;
  problem(subject: InputPart, message: string): void;
  /** Opens an archive or an artifact, which is bad input if nothing comes of it. */
  open(subject: InputPart): number;
  /** What the container holds has been read by another way. */
  alreadyRead(container: number): void;
  /** Called as reading goes on. A timer would not do: reading a folder never yields to it. */
  tick(doing?: string): void;
}

/** Gives the places of an archive's entries. Nothing is ever written by their names, so `..` and `/` are just text. */
export function placesWithin(archive: InputFile, inOrder: boolean): (entry: string) => InputFile {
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
