/** One word of a shell command, whatever the text holds. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export function shellLine(words: string[]): string {
  return words.map(shellWord).join(' ');
}
