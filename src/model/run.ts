/** One build of one crate. These schemas give its type, and check it when a stored report is read. */
import * as z from 'zod/mini';
import { address, flag, text, texts } from '../util/schemas.js';
import { ALL_CAUSES, CLASSES, STEPS } from './taxonomy.js';

const packageSchema = z.object({ name: z.string(), version: text });
export const placeSchema = z.object({ file: z.string(), line: z.number() });
/** A line of the log, by its number. */
export const evidenceSchema = z.object({ line: z.number(), text: z.string() });

const note = z.object({
  text: z.string(),
  place: z.optional(placeSchema),
  /** The source line that it points at, where rustc quotes it. */
  source: text,
});

/** A part of a source line that rustc underlines, as `source.slice(from, to)`. */
const span = z.object({ source: z.string(), from: z.number(), to: z.number(), label: text });

const ERROR_KINDS = [
  'compile',
  'lint',
  'link',
  'build-script',
  'compiler-bug',
  'test',
  'test-crash',
  'other',
] as const;

const runError = z.object({
  kind: z.enum(ERROR_KINDS),
  /** An error code or a lint's name. */
  code: text,
  /** The line that says why. Absent where only crater's result is known. */
  evidence: z.optional(evidenceSchema),
  /** The line that states the error, where that is not the evidence. */
  headline: text,
  /** Set where it does not follow from the headline, as an ICE's place in the compiler does not. */
  signature: text,
  package: z.optional(packageSchema),
  inDependency: flag,
  /** As cargo names it: `lib`, `lib test`, `test "name"`. */
  target: text,
  place: z.optional(placeSchema),
  /** The primary one first. */
  spans: z.optional(z.array(span)),
  notes: z.optional(z.array(note)),
  /** Every place in the library that rustc gave for it. Only the builder has these. */
  related: z.optional(z.array(placeSchema)),
  test: text,
  binary: text,
  excerpt: text,
});

const testBinary = z.object({
  name: z.string(),
  /** Every test in it was run. */
  finished: flag,
  passed: texts,
});

const warning = z.object({
  lint: text,
  /** In crater's logs, which are many, only where it foretells an error. */
  message: text,
  place: z.optional(placeSchema),
  /** The builder found that the start does not have it. */
  isNew: flag,
  /** It says that the code will stop compiling. */
  futureIncompatible: flag,
  /** The address of the issue that it cites for that. */
  issue: text,
  /** The name that std is about to take, and the variable that the call's result goes into. */
  collides: text,
  binds: text,
  /** A dependency that cargo names as future-incompatible. */
  package: z.optional(packageSchema),
});

/** A part of a dependent that fails whatever the change is. The rest is judged without it. */
export const setAsideSchema = z.object({
  kind: z.enum(['target', 'feature', 'dev-dependency', 'tests']),
  name: z.string(),
  why: z.string(),
});

/** How the builder made a run. */
const builder = z.object({
  /** The dependent as it was listed, and what names just these files to the builder. */
  entry: z.string(),
  argument: z.string(),
  /** The user's own settings. */
  features: texts,
  skipped: texts,
  command: text,
  commands: z.array(z.string()),
  setAside: z.optional(z.array(setAsideSchema)),
  /** Its dependencies are older than cargo would take, so that the toolchain can build them. */
  resolvedForOlder: flag,
  /** It fails alike on both sides, and builds with the library's published release. */
  leftBehind: flag,
  /** As its manifest gives it; and those of the dependencies that failed, by name. */
  repository: text,
  repositories: z.optional(z.record(z.string(), z.string())),
  /** `likely:N` chose it, for a name that it mentions or else for a new impl. It was checked, and its tests were not run. */
  chosenFor: z.optional(z.object({ mention: text })),
});

export const runSchema = z.object({
  /** Absent when only crater's result is known. */
  log: text,
  url: address,
  /** Where the builder got the crate. */
  source: address,
  builder: z.optional(builder),
  class: z.enum(CLASSES),
  cause: z.enum(ALL_CAUSES),
  rule: z._default(z.string(), 'unknown'),
  step: z.optional(z.enum(STEPS)),
  attempts: z.optional(z.number()),
  /** The one that decided comes first. */
  errors: z.optional(z.array(runError)),
  /** The test binaries that began. Crater's passes have none. */
  binaries: z.optional(z.array(testBinary)),
  /** Cargo stopped at the first test binary that failed. */
  failedFast: flag,
  /** Its log has more errors or tests than can be read. */
  partlyRead: flag,
  /** The crate's packages whose library built, where only their other targets did not. */
  librariesBuilt: texts,
  /** The crate's targets that did not compile, as in `app (test "it")`. */
  failedTargets: texts,
  /** The targets that can use the library and did compile, where the builder tried every one. */
  builtTargets: texts,
  /** In plain cargo output: how many commands finished their build, and that nothing shows the log to be whole. */
  buildsFinished: z.optional(z.number()),
  noExitStatus: flag,
  warnings: z.optional(z.array(warning)),
  /** In plain cargo output: what was built from a folder, and the patches that were not used. */
  localPackages: z.optional(z.array(z.object({ name: z.string(), folder: z.string(), version: text }))),
  unusedPatches: texts,
  /** Of its culprits: those that a fresh resolution held back from a newer version, and those that it has in several versions. */
  heldBack: texts,
  inSeveralVersions: texts,
  /** The dependency being fetched, or the package being built, when the machine failed. */
  fetching: text,
  building: text,
  /** Crater's own result. */
  crater: text,
  disagrees: flag,
  commit: text,
  /** Tells a log that was given twice from two different logs. */
  checksum: z.optional(z.number()),
  /** Of the log's text alone, where `checksum` covers an error too. */
  textChecksum: z.optional(z.number()),
});

export type Package = z.infer<typeof packageSchema>;
export type SourcePlace = z.infer<typeof placeSchema>;
export type Evidence = z.infer<typeof evidenceSchema>;
export type Note = z.infer<typeof note>;
export type Span = z.infer<typeof span>;
export type RunError = z.infer<typeof runError>;
export type TestBinary = z.infer<typeof testBinary>;
export type Warning = z.infer<typeof warning>;
export type SetAside = z.infer<typeof setAsideSchema>;
export type Run = z.infer<typeof runSchema>;

/** What is asked of nearly every run, and so is kept in memory. */
export interface RunSummary extends Pick<Run, 'class' | 'cause' | 'rule' | 'step' | 'crater' | 'disagrees'> {
  hasLog: boolean;
  hasWarnings: boolean;
}

export function summaryOf(run: Run): RunSummary {
  const { cause, rule, step, crater, disagrees } = run;
  const [hasLog, hasWarnings] = [run.log !== undefined, run.warnings !== undefined];
  return { class: run.class, cause, rule, step, crater, disagrees, hasLog, hasWarnings };
}

/** A run in the store. A full crater run has too many to hold whole, so the rest is read when it is asked for. */
export interface StoredRun extends Readonly<RunSummary> {
  open(): Run;
  /** As a JSON report has it. */
  json(): string;
}

export interface RunStore {
  keep(run: Run): StoredRun;
  /** The same run with a few fields changed, which costs no copy. Give values that many runs share. */
  amend(run: StoredRun, changes: Partial<Run>): StoredRun;
}

/** What a verdict says of a run. All else is about the log itself. */
const VERDICT_FIELDS = new Set<string>(
  'step errors binaries failedFast partlyRead librariesBuilt failedTargets builtTargets buildsFinished noExitStatus warnings heldBack inSeveralVersions fetching building crater disagrees'.split(
    ' ',
  ),
);

/** The same log, judged otherwise. A field that is added to a run is kept. */
export function withVerdict(run: Run, verdict: Run): Run {
  return {
    ...Object.fromEntries(Object.entries(run).filter(([field]) => !VERDICT_FIELDS.has(field))),
    ...verdict,
  };
}
