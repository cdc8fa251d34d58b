import type { Experiment } from '../model/report.js';
import { parseCrateId } from './crate-id.js';

/** The crate as craterbot's lists name it. The bot can retry registry and GitHub crates only. */
export function listName(id: string): string | undefined {
  const { source, name } = parseCrateId(id);
  const form = source === 'reg' ? /^[\w-]+$/ : source === 'gh' ? /^[\w-]+\/[\w.-]+$/ : undefined;
  return form?.test(name) ? name : undefined;
}

export const CRATERBOT = 'craterbot';

/** The reports that a comment links. A quoted line is someone else's news. */
export function reportsLinkedIn(comment: string): string[] {
  return comment.replace(/^ *>.*/gm, '').match(/https?:\/\/[^\s()<>]+\/index\.html/g) ?? [];
}

/** Without a `name`, the bot calls a run `pr-7`, then `pr-7-1`, after the thread that it was asked in. */
export function isNamedByBot(name: string): boolean {
  return /^pr-\d+(?:-\d+)?$/.test(name);
}

/** The command that repeats an experiment on `crates`. The bot inherits nothing, so every setting is spelt out. */
export function runCommand(experiment: Experiment, crates: string): string | undefined {
  const { name, mode, start, end, capLints, priority, ignoreBlacklist, requirement } = experiment;
  if (!start || !end || start === end) return undefined;
  const settings = Object.entries({
    ...{ name, mode, start, end, 'cap-lints': capLints },
    // These three are left out where the bot's default is the same.
    p: priority ? String(priority) : undefined,
    'ignore-blacklist': ignoreBlacklist ? 'true' : undefined,
    requirement: requirement === 'linux' ? undefined : requirement,
  });
  const words = settings.flatMap(([key, value]) => (value ? [`${key}=${quoteArgument(value)}`] : []));
  return ['@craterbot run', ...words, `crates=${crates}`].join(' ');
}

function quoteArgument(value: string): string {
  return /[\s"\\]/.test(value) ? `"${value.replace(/["\\]/g, '\\$&')}"` : value;
}
