import type { Experiment } from '../model/report.js';

/** The crate as craterbot's lists name it. The bot can retry registry and GitHub crates only. */
export function listName(id: string): string | undefined {
  return /^(?:reg\/([\w-]+)\/[^/]+|gh\/([\w-]+\/[\w.-]+))$/.exec(id)?.slice(1).find(Boolean);
}

/** The command that repeats an experiment on `crates`. The bot inherits nothing, so every setting is spelt out. */
export function runCommand({ mode, start, end, capLints }: Experiment, crates: string): string | undefined {
  if (!start || !end || start === end) return undefined;
  const settings = Object.entries({ mode, start, end, 'cap-lints': capLints });
  const words = settings.flatMap(([key, value]) => (value ? [`${key}=${quoteArgument(value)}`] : []));
  return ['@craterbot run', ...words, `crates=${crates}`].join(' ');
}

function quoteArgument(value: string): string {
  return /[\s"\\]/.test(value) ? `"${value.replace(/["\\]/g, '\\$&')}"` : value;
}
