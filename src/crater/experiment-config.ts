/** A report's config.json, in all its spellings since 2018. */
import * as z from 'zod/mini';
import type { Settings } from '../model/scan-result.js';
import { modernSpelling } from './result.js';

const text = z.nullish(z.string());
const commit = z.object({ sha: z.string() });

const source = z.union([
  z.object({ type: z.literal('dist'), name: z.string() }),
  z.object({ type: z.literal('ci'), sha: z.string(), try: z.optional(z.boolean()) }),
  z.object({ Dist: z.string() }),
  z.object({ Master: commit }),
  z.object({ TryBuild: commit }),
]);

const withOptions = z.object({
  source,
  ci_try: z.optional(z.boolean()),
  target: text,
  rustflags: text,
  rustdocflags: text,
  cargoflags: text,
  patches: z.optional(z.array(z.object({ name: z.string(), repo: z.string(), branch: z.string() }))),
});

const toolchain = z.union([withOptions, source]);

const config = z.object({
  name: z.string(),
  toolchains: z.tuple([toolchain, toolchain]),
  mode: text,
  cap_lints: text,
  created_at: text,
  priority: z.nullish(z.number()),
  ignore_blacklist: z.nullish(z.boolean()),
  requirement: text,
});

export const CONFIG_FIELDS = Object.keys(config.shape);

export interface ExperimentConfig extends Settings {
  name: string;
  start: string;
  end: string;
}

export function parseExperimentConfig(json: unknown): ExperimentConfig | undefined {
  const { data } = config.safeParse(json);
  if (!data) return undefined;
  return {
    name: data.name,
    start: toolchainName(data.toolchains[0]),
    end: toolchainName(data.toolchains[1]),
    mode: data.mode ? modernSpelling(data.mode) : undefined,
    capLints: data.cap_lints?.toLowerCase(),
    createdAt: data.created_at ?? undefined,
    // What craterbot would choose anyway is left out.
    priority: data.priority || undefined,
    ignoreBlacklist: data.ignore_blacklist || undefined,
    requirement: data.requirement ?? undefined,
  };
}

/** The toolchain as headers and craterbot spell it, which config.json does not store. */
function toolchainName(described: z.infer<typeof toolchain>): string {
  if (!('source' in described)) return sourceName(described, false);
  const flags = (['target', 'rustflags', 'rustdocflags', 'cargoflags'] as const).flatMap((key) => {
    const value = described[key];
    return value ? [`${key}=${value}`] : [];
  });
  const patches = (described.patches ?? []).map(
    ({ name, repo, branch }) => `patch=${name}=${repo}=${branch}`,
  );
  return [sourceName(described.source, described.ci_try ?? false), ...flags, ...patches].join('+');
}

function sourceName(described: z.infer<typeof source>, isTry: boolean): string {
  if ('Dist' in described) return described.Dist;
  if ('Master' in described) return `master#${described.Master.sha}`;
  if ('TryBuild' in described) return `try#${described.TryBuild.sha}`;
  if (described.type === 'dist') return described.name;
  return `${isTry || described.try ? 'try' : 'master'}#${described.sha}`;
}
