/** What cargo and rustc say of a build, as JSON. */

import { hash } from 'node:crypto';
import * as z from 'zod/mini';
import { targetOf, type Target } from '../plan/targets.js';
import { isCargoMessage } from '../../log/cargo/json-messages.js';
import type { ErrorPlaces } from '../../model/builder-output.js';
import type { SourcePlace } from '../../model/run.js';
import { parseJson } from '../../util/text.js';
import type { CompileError } from '../plan/narrowing.js';

interface Span {
  file_name: string;
  line_start: number;
  is_primary: boolean;
  expansion?: { span: Span; def_site_span?: Span | null } | null;
}
const spanSchema: z.ZodMiniType<Span> = z.object({
  file_name: z.string(),
  line_start: z.number(),
  is_primary: z.boolean(),
  expansion: z.nullish(
    z.object({ span: z.lazy(() => spanSchema), def_site_span: z.nullish(z.lazy(() => spanSchema)) }),
  ),
});
const spans = z.array(spanSchema);
const built = { package_id: z.string(), target: z.object({ name: z.string(), kind: z.array(z.string()) }) };

const messageSchema = z.discriminatedUnion('reason', [
  z.object({ reason: z.literal('compiler-artifact'), ...built, profile: z.object({ test: z.boolean() }) }),
  z.object({
    reason: z.literal('compiler-message'),
    ...built,
    message: z.object({
      level: z.string(),
      message: z.string(),
      rendered: z.nullish(z.string()),
      code: z.nullish(z.object({ code: z.string() })),
      spans,
      children: z.array(z.object({ spans })),
    }),
  }),
]);
type Diagnostic = Extract<z.infer<typeof messageSchema>, { reason: 'compiler-message' }>['message'];

const MOST_ERRORS = 1000;

export class CargoMessages {
  readonly built: Target[] = [];
  readonly errors: (CompileError & ErrorPlaces)[] = [];
  /** A library's code is compiled again for its tests, and gives the same messages. */
  private readonly seen = new Set<string>();

  /** `members` has the name of each member that is built, by its id. */
  constructor(private readonly members: ReadonlyMap<string, string>) {}

  /** Gives what the log should have for a line of cargo's output. */
  read(line: string): string[] {
    if (!isCargoMessage(line)) return [line];
    const json = parseJson(line);
    const { data } = messageSchema.safeParse(json);
    if (!data) return json === undefined ? [line] : [];
    const member = this.members.get(data.package_id);
    const target =
      member === undefined
        ? undefined
        : targetOf(member, data.target, data.reason === 'compiler-artifact' && data.profile.test);
    if (data.reason === 'compiler-artifact') {
      if (target) this.built.push(target);
      return [];
    }
    const { level, message, rendered, code } = data.message;
    if (level.startsWith('error') && this.errors.length < MOST_ERRORS)
      this.errors.push({ code: code?.code, message, target, ...placesOf(data.message) });
    const text = rendered ?? `${level}: ${message}\n`;
    const digest = hash('sha1', text);
    if (this.seen.has(digest)) return [];
    this.seen.add(digest);
    return text.replace(/\n$/, '').split('\n');
  }
}

/** The text shows few of them: it leaves out where a macro is defined, and folds long notes. */
function placesOf({ spans: own, children }: Diagnostic): ErrorPlaces {
  const placeOf = ({ file_name: file, line_start: line }: Span): SourcePlace => ({ file, line });
  const withMacros = (span: Span): Span[] => [
    span,
    ...[span.expansion?.def_site_span ?? [], span.expansion?.span ?? []].flat().flatMap(withMacros),
  ];
  const primary = own.find((span) => span.is_primary);
  return {
    place: primary && placeOf(primary),
    related: [...own, ...children.flatMap((child) => child.spans)].flatMap(withMacros).map(placeOf),
  };
}
