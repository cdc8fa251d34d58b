/** The report's data, read from the page. */
import type { CrateResult } from '../../../model/report.js';
import { ROWS_PER_BLOCK, type PageData, type Row } from '../page-data.js';
import { byId } from './dom.js';

export interface Store extends PageData {
  rows: Row[];
}

export function loadStore(): Store {
  const rows = [...document.querySelectorAll('script[data-rows]')].flatMap(
    (block) => JSON.parse(block.textContent) as Row[],
  );
  return { ...(JSON.parse(byId('data').textContent) as PageData), rows };
}

export async function loadCrate(row: number): Promise<CrateResult | undefined> {
  const packed = atob(
    document.querySelectorAll('script[data-details]')[Math.floor(row / ROWS_PER_BLOCK)]?.textContent ?? '',
  );
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  const unpacked = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
  return ((await unpacked.json()) as CrateResult[])[row % ROWS_PER_BLOCK];
}
