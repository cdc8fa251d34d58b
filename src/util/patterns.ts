/** One pattern from its wordings. */
export function anyOf(...wordings: RegExp[]): RegExp {
  return new RegExp(wordings.map(({ source }) => source).join('|'));
}

/** One of the wordings, after any indent. Without the look ahead, each would be tried again at every space. */
export function indented(...wordings: RegExp[]): RegExp {
  return new RegExp(`^ *(?! )(?:${anyOf(...wordings).source})`);
}
