/** The first line of an error or a warning. `--message-format=short` puts the place before it. */

function headline(level: string): RegExp {
  return new RegExp(`^(?:(\\S+):(\\d+):\\d+: )?${level}(?:\\[(\\w+)\\])?: `);
}

/** Its groups are the file, the line and the code. */
export const ERROR_HEADLINE = headline('error');
export const WARNING_HEADLINE = headline('warning');

export function withoutLevel(text: string): string {
  return text.replace(ERROR_HEADLINE, '');
}
