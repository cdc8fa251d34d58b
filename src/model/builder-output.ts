/** What the builder writes and the triage reads: a plan, and a first line in each log that says whose it is. */
import * as z from 'zod/mini';
import { SIDES } from './taxonomy.js';

export const BUILDER_HEADER = 'crater-triage-build: ';
/** The `mode` of an experiment that the builder made. */
export const BUILDER_MODE = 'dependents';
/** What `lost` says of a run that the plan lists, and whose log is missing. */
export const PLANNED = 'planned';

const text = z.optional(z.string());

/** `folder` is its place in the repository. */
export const librarySchema = z.object({ name: z.string(), folder: z.string() });
export type Library = z.infer<typeof librarySchema>;

export const builderHeaderSchema = z.object({
  dependent: z.string(),
  side: z.enum(SIDES),
  round: z.number(),
  /** What that side is: a git commit, the work tree or a toolchain. */
  against: z.string(),
  source: z.optional(z.string().check(z.regex(/^https?:\/\//))),
  commit: text,
  libraries: z.array(librarySchema),
  /** Why it was not built at all. */
  notTested: text,
});
export type BuilderHeader = z.infer<typeof builderHeaderSchema>;

export const planSchema = z.object({
  builderPlan: z.literal(1),
  libraries: z.array(librarySchema),
  start: z.string(),
  end: z.string(),
  /** Those of every share, so that any one share shows that another is lost. */
  dependents: z.array(z.string()),
});
export type Plan = z.infer<typeof planSchema>;

export function builderExperiment(round: number): string {
  return round > 1 ? `${BUILDER_MODE}-${round}` : BUILDER_MODE;
}
