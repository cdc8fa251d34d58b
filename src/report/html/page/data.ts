/** The report's data, read from the page. */
import {
  ITEMS_PER_BLOCK,
  type CrateDetails,
  type GroupDetails,
  type LibraryLines,
  type PageData,
  type Row,
} from '../page-data.js';
import { byId } from './dom.js';

export interface Data extends PageData {
  rows: Row[];
}

export function loadData(): Data {
  const rows = [...document.querySelectorAll('script[data-rows]')].flatMap(
    (block) => JSON.parse(block.textContent) as Row[],
  );
  return { ...(JSON.parse(byId('data').textContent) as PageData), rows };
}

export function loadCrate(row: number): Promise<[CrateDetails, LibraryLines]> {
  return unpack('script[data-crates]', row) as Promise<[CrateDetails, LibraryLines]>;
}

export function loadGroup(index: number): Promise<GroupDetails> {
  return unpack('script[data-groups]', index) as Promise<GroupDetails>;
}

async function unpack(blocks: string, index: number): Promise<unknown> {
  const packed = atob(
    document.querySelectorAll(blocks)[Math.floor(index / ITEMS_PER_BLOCK)]?.textContent ?? '',
  );
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  const unpacked = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
  return ((await unpacked.json()) as unknown[])[index % ITEMS_PER_BLOCK];
}
