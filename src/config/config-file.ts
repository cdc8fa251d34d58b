/** Loads the config file. A mistake gets the file, the line and the remedy. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { isMap, isNode, isScalar, LineCounter, parseDocument, type Document } from 'yaml';
import type * as z from 'zod/mini';
import type { CustomRule } from '../classify/rule.js';
import { labelOf } from '../input/disk.js';
import { LIMITS } from '../limits.js';
import { messageOf, UsageError } from '../util/errors.js';
import { decodeText } from '../util/text.js';
import { bytesInWords } from '../util/words.js';
import type { AcceptEntry, IssueEntry } from './entries.js';
import { configSchema, DEFAULT_CONFIG, KNOWN_KEYS, type DependentSettings } from './schema.js';

export interface Config {
  file: string;
  accept: AcceptEntry[];
  issues: IssueEntry[];
  rules: CustomRule[];
  dependents: DependentSettings[];
}

type Issue = z.core.$ZodIssue;

/** With no file named, the default one if it is there. */
export function loadConfig(named: string | undefined): Config | undefined {
  if (named === undefined && !existsSync(DEFAULT_CONFIG)) return undefined;
  const file = named ?? DEFAULT_CONFIG;
  return { file: labelOf(file), ...parseConfig(file, readConfig(file)) };
}

function readConfig(file: string): string {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > LIMITS.configBytes)
      throw new Error(`it is over the limit of ${bytesInWords(LIMITS.configBytes)}`);
    return decodeText(readFileSync(file));
  } catch (error) {
    throw new UsageError(
      `${file}: ${messageOf(error)}. Give a YAML file with "accept" and "rules" as the config.`,
    );
  }
}

function parseConfig(file: string, text: string): Omit<Config, 'file'> {
  const lineCounter = new LineCounter();
  const mistake = (offset: number, message: string): UsageError =>
    new UsageError(`${file}:${lineCounter.linePos(offset).line}: ${message}.`);
  let document: Document;
  let value: unknown;
  try {
    document = parseDocument(text, { lineCounter, prettyErrors: false });
    value = document.errors.length === 0 ? document.toJS() : undefined;
  } catch (error) {
    throw new UsageError(`${file}: ${messageOf(error)}. Write the entries out plainly.`);
  }
  const [syntax] = document.errors;
  if (syntax)
    throw mistake(
      syntax.pos[0],
      `this is not valid YAML (${messageOf(syntax)}). Check the indentation, and quote values with special characters`,
    );

  const { data, error } = configSchema.safeParse(value ?? {}, { reportInput: true });
  // A misspelt key also shows as a missing one, and the spelling is the better clue.
  const issues = error?.issues.flatMap(ofTheFormMeant);
  const issue = issues?.find(({ code }) => code === 'unrecognized_keys') ?? issues?.[0];
  if (issue) throw mistake(offsetOf(document, issue), explain(issue));
  return {
    accept: data?.accept ?? [],
    issues: data?.issues ?? [],
    rules: (data?.rules ?? []) as CustomRule[],
    dependents: (data?.dependents ?? []).map((entry) =>
      typeof entry === 'string' ? { name: entry } : entry,
    ),
  };
}

/** A dependent is a name or a mapping, and a change is an id or a list. */
function ofTheFormMeant(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const [asText = [], asStructure = []] = issue.errors;
  return (typeof issue.input === 'object' ? asStructure : asText).map((inner) => ({
    ...inner,
    path: [...issue.path, ...inner.path],
  }));
}

function offsetOf(document: Document, issue: Issue): number {
  for (let path = issue.path; ; path = path.slice(0, -1)) {
    const node = document.getIn(path, true);
    if (issue.code === 'unrecognized_keys' && isMap(node)) {
      const key = node.items.find(
        (item) => isScalar(item.key) && String(item.key.value) === issue.keys[0],
      )?.key;
      if (isNode(key)) return key.range?.[0] ?? 0;
    }
    if (isNode(node) || path.length === 0) return (isNode(node) && node.range?.[0]) || 0;
  }
}

function explain(issue: Issue): string {
  const [list = '', , key] = issue.path.map(String);
  const subjects = ['the file', `"${list}"`, `this entry of "${list}"`, `"${key ?? ''}"`];
  const subject = subjects[issue.path.length] ?? `an item of "${key ?? ''}"`;
  if (issue.code === 'unrecognized_keys')
    return `unknown key "${issue.keys[0] ?? ''}". Use one of: ${KNOWN_KEYS[list]?.join(', ') ?? ''}`;
  if (key && issue.input === undefined && issue.code !== 'custom')
    return `this entry has no ${subject}. Add one`;
  if (issue.code === 'invalid_value')
    return `${subject} cannot be ${JSON.stringify(issue.input)}. Use one of: ${issue.values.join(', ')}`;
  if (issue.code !== 'invalid_type') return `${subject} ${issue.message}`;
  const shapes: Record<string, string> = {
    array: 'a list, such as [a, b] or lines that start with "- "',
    object: 'a mapping of keys to values',
  };
  return `${subject} must be ${shapes[issue.expected] ?? 'text. Put it in quotes'}`;
}
