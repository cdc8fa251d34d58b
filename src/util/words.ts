/** `3 crates`, `1 crate`, `1,200 crates`. */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${figure(amount)} ${amount === 1 ? singular : plural}`;
}

export function figure(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Marks untrusted text inside one of our sentences. Renderers show what is between backticks as code. */
export function quote(text: string): string {
  return `\`${text.replaceAll('`', "'")}\``;
}

/** The first few items, and how many more there are. */
export function someOf<T>(items: readonly T[], most: number, show: (item: T) => string = String): string {
  const rest = items.length - most;
  return items.slice(0, most).map(show).join(', ') + (rest > 0 ? ` and ${figure(rest)} more` : '');
}

/** The parts that are there. */
export function joined(separator: string, parts: (string | false | 0 | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}

export function bytesInWords(bytes: number): string {
  const unit = Math.min(3, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  return `${Number((bytes / 1024 ** unit).toFixed(1))} ${['bytes', 'KiB', 'MiB', 'GiB'][unit] ?? ''}`;
}
