/** What the builder writes and the triage reads: a plan, and a first line in each log that says whose it is. */

import * as z from 'zod/mini';
import { address, flag, text, texts } from '../util/schemas.js';
import { apiSchema } from './api-change.js';
import { placeSchema, runSchema } from './run.js';
import { SIDES } from './taxonomy.js';

export const BUILDER_HEADER = 'crater-triage-build: ';
/** Before each of the commands that follow that line. */
export const COMMAND_PROMPT = '$ ';
/** The `mode` of an experiment that the builder made. */
export const BUILDER_MODE = 'dependents';
/** What `lost` says of a run that the plan lists, and whose log is missing. */
export const PLANNED = 'planned';

/** Follows the name of a target that was compiled in the second pass. */
export const WITH_MORE_FEATURES = ' with more features';
/** In the error that the builder logs for cargo, where cargo passes the change over without one. */
export const CARGO_STAYS = ', so cargo stays';
/** The exit status of a build that ran too long, as `timeout` gives it. */
export const TIMED_OUT = 124;

/** `folder` is its place in the repository. */
export const librarySchema = z.object({ name: z.string(), folder: z.string() });
export type Library = z.infer<typeof librarySchema>;

/** Where an error is, and the other places that rustc gave for it. */
const errorPlacesSchema = z.object({ place: z.optional(placeSchema), related: z.array(placeSchema) });
export type ErrorPlaces = z.infer<typeof errorPlacesSchema>;

export const builderHeaderSchema = z.object({
  dependent: z.string(),
  side: z.enum(SIDES),
  round: z.number(),
  /** What that side is: a git commit, the work tree or a toolchain. */
  against: z.string(),
  source: address,
  commit: text,
  libraries: z.array(librarySchema),
  /** Why it was not built at all. */
  notTested: text,
  /** Where the library's packages were. The log need not show that: cargo says nothing of what it has built already. */
  packages: runSchema.shape.localPackages,
  builtTargets: runSchema.shape.builtTargets,
  builder: runSchema.shape.builder,
  errorPlaces: z.optional(z.array(errorPlacesSchema)),
  /** Warnings that the builder knows the start not to have. */
  newWarnings: z.optional(
    z.array(z.object({ message: z.string(), lint: text, place: z.optional(placeSchema) })),
  ),
  /** The middle of the output is left out. */
  shortened: flag,
});
export type BuilderHeader = z.infer<typeof builderHeaderSchema>;

const configChangeSchema = z.object({
  list: z.enum(['dependents', 'accept', 'rules']),
  what: z.enum(['added', 'removed', 'changed']),
  entry: z.string(),
});
export type ConfigChange = z.infer<typeof configChangeSchema>;

const notSearchedSchema = z.object({
  what: z.string(),
  why: z.string(),
  /** Another try may search it, so the verdict waits for that. */
  mayPass: flag,
});
export type NotSearched = z.infer<typeof notSearchedSchema>;

/** What `likely:N` looked through. It is the same in every share. */
const searchSchema = z.object({
  searched: z.number(),
  /** Those that matched, and were not checked. */
  pastTheLimit: z.number(),
  notSearched: z.optional(z.array(notSearchedSchema)),
});
export type Search = z.infer<typeof searchSchema>;

/** The first commit that shows a change, or why there is none. */
const bisectedSchema = z.object({
  ids: z.array(z.string()),
  commit: text,
  subject: text,
  /** So many commits just before it could not be built. */
  orEarlier: z.optional(z.number()),
  whyNot: text,
});
export type Bisected = z.infer<typeof bisectedSchema>;

/** One run of the builder. Reports keep these, so that a merge can tell whether it has every share. */
export const buildSchema = z.object({
  /** The names of the libraries or the toolchains, and a digest of both sides. */
  subject: z.string(),
  digest: z.string(),
  part: z.number(),
  of: z.number(),
  /** The change left the packages as they were, so nothing was built. */
  unchanged: flag,
  /** Candidates for `top:N` and `likely:N` that could not be tested. */
  passedOver: z.optional(z.array(z.object({ id: z.string(), reason: z.string() }))),
  /** Of each package that is tested. */
  versions: z.optional(z.array(z.object({ name: z.string(), from: z.string(), to: z.string() }))),
  api: z.optional(apiSchema),
  search: z.optional(searchSchema),
  commits: z.optional(z.array(bisectedSchema)),
  /** The options that it takes to build a dependent again in the same way. */
  flags: texts,
  /** What `rustc -vV` prints, where two toolchains are compared. */
  toolchains: z.optional(z.object({ start: z.string(), end: z.string() })),
  configChanges: z.optional(z.array(configChangeSchema)),
  /** Plan 2 has the changed lines. They are kept for whoever reads the JSON. */
  edits: z.optional(z.array(z.unknown())),
});
export type Build = z.infer<typeof buildSchema>;

export const PLAN_FORMAT = 3;

export const planSchema = z.object({
  builderPlan: z.literal([1, 2, PLAN_FORMAT]),
  libraries: z.array(librarySchema),
  start: z.string(),
  end: z.string(),
  /** With those of the other shares, where they are known. */
  dependents: z.array(z.string()),
  build: z.optional(buildSchema),
  /** The builder began, and did not get to its end. */
  unfinished: flag,
});
export type Plan = z.infer<typeof planSchema>;

export function builderExperiment(round: number): string {
  return round > 1 ? `${BUILDER_MODE}-${round}` : BUILDER_MODE;
}
