/** One pattern from its wordings. */
export function anyOf(...wordings: RegExp[]): RegExp {
  return new RegExp(wordings.map(({ source }) => source).join('|'));
}
