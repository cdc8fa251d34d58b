/** The config file's place and shape. config.schema.json is generated from this. */
import * as z from 'zod/mini';
import { ALL_CAUSES, CAUSES, TAGS, type Cause, type RunClass } from '../model/taxonomy.js';
import { MATCH_KEYS } from './entries.js';

export const DEFAULT_CONFIG = '.github/crater-triage.yml';

const REAL_CAUSES = [...CAUSES.dependency, ...CAUSES.genuine];
const RULE_CLASSES = ['infra', 'dependency', 'genuine', 'incomplete'] as const;

const words = (description: string): z.ZodMiniString =>
  z
    .string()
    .check(
      z.regex(/\S/, 'must not be empty'),
      z.maxLength(1000, 'must be at most 1,000 characters'),
      z.describe(description),
    );

const changeId = words("A change's id, as the report gives it.");

const matchKeys = {
  change: z.optional(z.union([changeId, z.array(changeId).check(z.minLength(1, 'needs at least one id'))])),
  crate: z.optional(words('A crate id or a glob of ids, such as reg/tempo/* or gh/org/repo.')),
  culprit: z.optional(
    words('A broken dependency: name@version, a glob of those, or a name for every version.'),
  ),
  code: z.optional(words("An error code or a lint's name, in the crate's own code.")),
  test: z.optional(words("A failed test's name, or a glob of names.")),
  cause: z.optional(z.enum(REAL_CAUSES)),
  signature: z.optional(words('An error as the report gives it, with names, paths and numbers masked.')),
  tag: z.optional(z.enum(TAGS)),
};

const needsAKey = [
  z.refine<object>(
    (entry) => MATCH_KEYS.some((key) => key in entry),
    `needs something to match. Add one of: ${MATCH_KEYS.join(', ')}`,
  ),
  z.meta({ anyOf: MATCH_KEYS.map((key) => ({ required: [key] })) }),
];

const acceptEntry = z
  .strictObject({
    ...matchKeys,
    reason: words('Why this breakage is accepted. The report shows it.'),
    until: z.optional(
      z.iso
        .date('must be a date, written as YYYY-MM-DD')
        .check(z.describe('The last day on which the entry holds, in UTC.')),
    ),
  })
  .check(...needsAKey);

const issueEntry = z
  .strictObject({
    ...matchKeys,
    url: words('The address of the issue.').check(
      z.regex(/^https?:\/\/\S+$/, 'must be an address that starts with https://'),
    ),
    title: z.optional(words('What the report calls the changes that it matches.')),
  })
  .check(...needsAKey);

function isCauseOf(runClass: RunClass, cause: Cause): boolean {
  return (CAUSES[runClass] as readonly Cause[]).includes(cause);
}

const rule = z
  .strictObject({
    id: z
      .string()
      .check(z.regex(/^[\w.-]{1,64}$/, 'must be up to 64 letters, digits, dots, dashes or underscores')),
    contains: z
      .array(words('Text to find, exactly as written.'))
      .check(
        z.minLength(1, 'needs at least one string'),
        z.describe('All of these must be on one line of the failed step.'),
      ),
    class: z.enum(RULE_CLASSES),
    cause: z.enum(ALL_CAUSES.filter((cause) => cause !== 'none')),
  })
  .check(
    z.superRefine(({ class: runClass, cause }, context) => {
      if (isCauseOf(runClass, cause)) return;
      context.addIssue({
        code: 'custom',
        path: ['cause'],
        message: `is not a cause of class ${runClass}. Use one of: ${CAUSES[runClass].join(', ')}`,
      });
    }),
    z.meta({
      anyOf: RULE_CLASSES.map((name) => ({
        properties: { class: { const: name }, cause: { enum: CAUSES[name] } },
      })),
    }),
  );

export const dependentSettings = z
  .strictObject({
    name: words('owner/repo[@ref], a git URL, a folder, name[@version] from crates.io, top:N or likely:N.'),
    package: z.optional(words('The one member of its workspace to build.')),
    features: z.optional(
      z.array(words('A feature to turn on, in place of those that the builder would choose.')),
    ),
    'skip-tests': z.optional(z.array(words("A test's name, or a glob of names."))),
    toolchain: z.optional(words("A rustup toolchain, in place of the library's.")),
    patch: z.optional(words('A diff that brings it up to date, by its path in the repository.')),
    command: z.optional(words('The bash script that builds and tests it.')),
    env: z.optional(
      z.record(z.string(), z.string()).check(z.describe('Variables for its build and its tests.')),
    ),
    network: z.optional(z.boolean().check(z.describe('Lets its build and its tests use the network.'))),
  })
  .check(
    z.refine(
      (entry) => entry.command === undefined || (entry.features ?? entry['skip-tests']) === undefined,
      'has a "command", so "features" and "skip-tests" would do nothing. Put them in the command',
    ),
  );
export type DependentSettings = z.infer<typeof dependentSettings>;

const dependentEntry = z.union([dependentSettings.shape.name, dependentSettings]);

export const configSchema = z
  .strictObject({
    accept: z.nullish(z.array(acceptEntry).check(z.describe('Breakage that does not fail the gate.'))),
    rules: z.nullish(z.array(rule).check(z.describe('Tried in order, before the built-in rules.'))),
    issues: z.nullish(z.array(issueEntry).check(z.describe('Issues that were filed. They accept nothing.'))),
    dependents: z.nullish(z.array(dependentEntry).check(z.describe('What the builder builds.'))),
  })
  .check(z.meta({ title: 'crater-triage config' }));

/** The keys allowed at the top, and in each list. */
export const KNOWN_KEYS: Record<string, string[]> = {
  '': Object.keys(configSchema.shape),
  accept: Object.keys(acceptEntry.shape),
  rules: Object.keys(rule.shape),
  issues: Object.keys(issueEntry.shape),
  dependents: Object.keys(dependentSettings.shape),
};
