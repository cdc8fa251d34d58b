/** Lines of `cargo --message-format=json`, turned into the text that cargo would have printed. */
import * as z from 'zod/mini';
import { parseJson } from '../../util/text.js';
import { bounded, type AnnouncedPackage, type Line } from '../line.js';
import { LINES_READ_WHOLE } from '../long-output.js';
import { withoutColours } from '../repair/decorations.js';

const message = z.union([
  z.object({ reason: z.literal('build-finished'), success: z.boolean() }),
  z.object({
    reason: z.literal('compiler-message'),
    package_id: z.optional(z.string()),
    message: z.object({
      level: z.string(),
      message: z.string(),
      rendered: z.nullish(z.string()),
      code: z.nullish(z.object({ code: z.string() })),
    }),
  }),
]);

/** Past a long output's allowance, an error keeps its headline and its place. */
const LINES_TO_THE_PLACE = 2;

export interface CargoMessage {
  /** The rendered text of an error. Warnings prove nothing, and are dropped. */
  lines: Line[];
  buildSucceeded?: boolean;
}

export function isCargoMessage(text: string): boolean {
  return text.startsWith('{"reason":');
}

/** `linesSoFar` are those that the log's earlier messages gave. */
export function readCargoMessage({ number, text }: Line, linesSoFar: number): CargoMessage {
  const { data } = message.safeParse(parseJson(text));
  if (data?.reason === 'build-finished') return { lines: [], buildSucceeded: data.success };
  if (!data?.message.level.startsWith('error')) return { lines: [] };
  const { level, rendered, code } = data.message;
  const plain = withoutColours(rendered ?? `${level}: ${data.message.message}`);
  const facts = { code: code?.code, package: parsePackageId(bounded(data.package_id ?? '')) };
  const lines = [
    ...plain.split('\n', linesSoFar < LINES_READ_WHOLE ? LINES_READ_WHOLE : LINES_TO_THE_PLACE),
    '',
  ];
  return {
    lines: lines.map((line, index) => ({
      number,
      text: bounded(line),
      facts: index === 0 ? facts : undefined,
    })),
  };
}

/** `name 1.0.0 (kind+url)` until 2024, then `kind+url#name@1.0.0`, with no name if the URL ends in it. */
function parsePackageId(id: string): AnnouncedPackage | undefined {
  const old = /^(\S+) (\S+) \((\w+)\+(.*)\)$/.exec(id);
  if (old) return { name: old[1] ?? '', version: old[2] ?? '', source: sourceOf(old[3], old[4]) };
  const [, kind, url = '', name, version] = /^(\w+)\+([^#]*)#(?:([^@]+)@)?(.+)$/.exec(id) ?? [];
  if (!version) return undefined;
  return { name: name ?? url.split('?')[0]?.split('/').at(-1) ?? '', version, source: sourceOf(kind, url) };
}

function sourceOf(kind = '', url = ''): string | undefined {
  return kind === 'path' ? url.replace(/^file:\/\//, '') : kind === 'git' ? url : undefined;
}
