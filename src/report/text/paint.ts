import { styleText } from 'node:util';
import type { Outcome } from '../../model/taxonomy.js';

type Style = 'red' | 'yellow' | 'green' | 'bold' | 'dim';
export type Paint = (style: Style | undefined, text: string) => string;

export const COLOURS: Partial<Record<Outcome, Style>> = {
  regressed: 'red',
  failed: 'red',
  inconclusive: 'yellow',
  fixed: 'green',
  passed: 'green',
};

export function painter(colour: boolean): Paint {
  return (style, text) => (colour && style ? styleText(style, text, { validateStream: false }) : text);
}
