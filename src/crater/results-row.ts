/** One crate of a report's results.json. */
import * as z from 'zod/mini';
import { escapeForId, percentDecode, registryId, repositoryId } from './crate-id.js';
import { modernSpelling } from './result.js';

const sha = z.nullish(z.string());
const run = z.nullable(z.object({ res: z.string(), log: z.optional(z.string()) }));

const row = z.object({
  name: z.optional(z.string()),
  url: z.optional(z.string()),
  krate: z.optional(
    z.partial(
      z.object({
        Registry: z.object({ name: z.string(), version: z.string() }),
        GitHub: z.object({ org: z.string(), name: z.string(), sha }),
        Git: z.object({ url: z.string(), sha }),
        Local: z.string(),
        Path: z.string(),
      }),
    ),
  ),
  status: z.nullish(z.string()),
  res: z.string(),
  runs: z.tuple([run, run]),
});

let compiledRow: typeof row | undefined;

export interface ListedRun {
  result: string;
  /** The folder of its log in the report's tree. */
  log?: string;
}

export interface ResultsRow {
  id: string;
  commit?: string;
  comparison: string;
  /** Set for a version that is not the crate's current one. */
  status?: 'outdated' | 'yanked';
  start?: ListedRun;
  end?: ListedRun;
}

export function parseResultsRow(json: unknown): ResultsRow | undefined {
  const { data } = (compiledRow ??= z.compile(row)).safeParse(json);
  const id = data && idOf(data);
  if (!id) return undefined;
  return {
    id,
    commit: (data.krate?.GitHub ?? data.krate?.Git)?.sha ?? undefined,
    comparison: modernSpelling(data.res),
    status: data.status === 'outdated' || data.status === 'yanked' ? data.status : undefined,
    start: listedRun(data.runs[0]),
    end: listedRun(data.runs[1]),
  };
}

function idOf({ krate, url = '', name = '' }: z.infer<typeof row>): string | undefined {
  // A join gives one flat string, where a template would keep every part alive.
  if (krate?.Registry) return ['reg', krate.Registry.name, krate.Registry.version].join('/');
  if (krate?.GitHub) return ['gh', krate.GitHub.org, krate.GitHub.name].join('/');
  if (krate?.Git) return `git/${escapeForId(krate.Git.url)}`;
  if (krate?.Local) return `local/${krate.Local}`;
  if (krate?.Path) return `path/${escapeForId(krate.Path)}`;
  // Files from before 2020 have no `krate`.
  if (name.endsWith(' (local)')) return `local/${name.slice(0, -' (local)'.length)}`;
  return url.startsWith('https://github.com/') ? repositoryId(url) : registryId(name);
}

function listedRun(listed: z.infer<typeof run>): ListedRun | undefined {
  if (!listed) return undefined;
  return { result: modernSpelling(listed.res), log: listed.log };
}

export function toolchainOf({ log = '' }: Partial<ListedRun> = {}): string | undefined {
  const folder = /^(.*)\/(?:reg|gh|local)\/[^/]+$/s.exec(log)?.[1];
  return folder && percentDecode(folder);
}
