/** The only way to the job log. The runner obeys commands in any line, and problem matchers read the rest. */
import * as core from '@actions/core';
import type { Annotation } from '../report/annotations.js';
import { safeLine, safeLines } from '../report/safe-text.js';

export function log(text: string): void {
  for (const line of safeLines(text.trimEnd())) core.info(`│ ${line}`);
}

export function annotate({ level, title, message, place }: Annotation): void {
  core[level](message, { title, file: place?.file, startLine: place?.line });
}

export function warn(message: string): void {
  core.warning(safeLine(message));
}

export function fail(message: string): void {
  core.setFailed(safeLine(message));
}
