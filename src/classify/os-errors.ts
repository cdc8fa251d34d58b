/** OS errors by number, since their wording varies with the system's language. A number means one thing on each platform. */
import type { Transcript } from '../log/transcript.js';

export type Platform = 'linux' | 'macos' | 'windows';

const OS_ERRORS = {
  'no-space': { linux: [28, 122], macos: [28, 69], windows: [39, 112, 1295] },
  'no-memory': { linux: [12], macos: [12], windows: [8, 14, 1455] },
  /** No more file descriptors, or other resources of the system. */
  exhausted: { linux: [23, 24], macos: [23, 24], windows: [4, 1450, 1816] },
  /** No more processes or threads. A socket that is not ready gives the same number. */
  'try-again': { linux: [11], macos: [35], windows: [164] },
  /** A file is locked or busy, or its file system cannot lock. */
  busy: { linux: [16, 26, 37, 116], macos: [16, 26, 70, 77], windows: [32, 33, 1224] },
  'io-error': { linux: [5, 117], macos: [5], windows: [1117, 1392] },
} satisfies Record<string, Record<Platform, number[]>>;

export type OsError = keyof typeof OS_ERRORS;

/** As Rust displays and debugs one, and as Python does. */
export const OS_ERROR_NUMBER = /\(os error (\d+)\)|\bOs \{ code: (\d+),|\[(Errno|WinError) (\d+)\]/;
const WINDOWS = /\b[A-Za-z]:\\|\.exe\b|-pc-windows-|\btarget\\/;
const MACOS = /(?:^|[\s`'"(])\/(?:Users|private\/var|var\/folders)\/|-apple-darwin|\.dylib\b/;

export function osErrorIn(text: string, platform: Platform): OsError | undefined {
  const [, displayed, debugged, python, ofPython] = OS_ERROR_NUMBER.exec(text) ?? [];
  // Python's `Errno` has the C library's numbers on Windows too.
  const numbering = python === 'WinError' ? 'windows' : python && platform === 'windows' ? 'linux' : platform;
  const number = Number(displayed ?? debugged ?? ofPython);
  return (Object.keys(OS_ERRORS) as OsError[]).find((key) => OS_ERRORS[key][numbering].includes(number));
}

export function platformOf({ sandboxed, build, statements }: Transcript): Platform {
  if (sandboxed) return 'linux';
  const shows = (pattern: RegExp): boolean =>
    [build, statements].some((lines) => lines.some(({ text }) => pattern.test(text)));
  return shows(WINDOWS) ? 'windows' : shows(MACOS) ? 'macos' : 'linux';
}
