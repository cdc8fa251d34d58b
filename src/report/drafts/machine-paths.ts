/** A draft is posted in public, and read on other machines. So its paths start at the package, and name no home folder. */
import { FETCHED_SOURCES } from '../../log/cargo/paths.js';
import type { Run } from '../../model/run.js';

const START = String.raw`(?<![\w:/\\.~-])(?:[A-Z]:)?`;
const FOLDERS = String.raw`(?:[\\/][^\s\\/:"'\x60()]{1,200}){0,30}`;
const IN_CARGOS_CACHE = new RegExp(`${START}${FOLDERS}${FETCHED_SOURCES}`, 'g');
const IN_A_TOOLCHAIN = new RegExp(String.raw`${START}${FOLDERS}[\\/]rustlib[\\/]src[\\/]rust[\\/]`, 'g');
const IN_A_BUILD_FOLDER = new RegExp(
  String.raw`${START}${FOLDERS}[\\/](?=(?:debug|release)[\\/](?:build|deps)\b)`,
  'g',
);
/** Any other path may be a test's own data, unless the compiler points at it. */
const ANY_OTHER = new RegExp(
  String.raw`(?:${START}[\\/](?:home|Users|root|tmp|private|var[\\/]folders)|(?<=(?:-->|:::) )(?:[A-Z]:)?(?![\\/]rustc[\\/])(?=[\\/]))${FOLDERS}`,
  'g',
);

export function withoutMachinePaths(text: string, run: Pick<Run, 'localPackages'> | undefined): string {
  const packages = (run?.localPackages ?? []).filter(({ folder }) => folder.length > 1);
  return packages
    .sort((a, b) => b.folder.length - a.folder.length)
    .reduce((rest, { name, folder }) => rest.replaceAll(`${folder}/`, () => `${name}/`), text)
    .replace(IN_CARGOS_CACHE, '')
    .replace(IN_A_TOOLCHAIN, '')
    .replace(IN_A_BUILD_FOLDER, 'target/')
    .replace(ANY_OTHER, (path) => {
      const parts = path.split(/[\\/]/).slice(1);
      const source = parts.lastIndexOf('src');
      // The second part is a user's name.
      return parts.length < 2
        ? path
        : ['…', ...parts.slice(Math.max(2, source < 0 ? parts.length - 1 : source - 1))].join('/');
    });
}
