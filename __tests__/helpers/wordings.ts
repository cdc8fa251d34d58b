/** A pattern's top-level alternatives, each as a pattern of its own. */
export function wordingsOf({ source, flags }: RegExp): RegExp[] {
  const found = [''];
  let depth = 0;
  for (const [token] of source.matchAll(/\\.|\[(?:\\.|[^\]])*\]|./gs)) {
    depth += Number(token === '(') - Number(token === ')');
    if (token === '|' && depth === 0) found.push('');
    else found[found.length - 1] += token;
  }
  return found.map((wording) => new RegExp(wording, flags));
}
