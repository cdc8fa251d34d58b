import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A name such as `faults/x.txt` is under fixtures/logs, and `pairs/…` is under fixtures. */
export const fixture = (name: string) =>
  readFileSync(join('fixtures', name.startsWith('pairs/') ? '' : 'logs', name), 'utf8');

/** Each log's name, with its class, its cause and its culprits. */
export const LABELS: [string, string[]][] = ['faults', 'cargo', 'tools'].flatMap((folder) =>
  fixture(`${folder}/labels.jsonl`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map(({ log, class: runClass, cause, culprits = [] }) => [
      `${folder}/${log}`,
      [runClass, cause, ...culprits],
    ]),
);
