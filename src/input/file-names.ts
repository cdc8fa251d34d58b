/** What a file's name says that it was meant to be. Its bytes decide how it is read. */
import type { InputFile } from './source.js';

const PLAINLY_ELSE =
  /(?:\.(?:md|markdown|rst|adoc|html?|[cm]?[jt]s|css|rs|toml|lock|ya?ml|sh|py|csv|svg|d|stderr|snap|diff|patch|png|jpe?g|gif|pdf|docx|xlsx|jar|whl|crate|rlib|rmeta|so|o|a|exe|dll)|(?:^|\/)(?:retry-[\w-]*list\.txt|\._[^/]*|\.DS_Store|\.git\w+|README(?:\.txt)?|LICEN[CS]E(?:-\w+)?(?:\.txt)?|CACHEDIR\.TAG))$/;
const ARCHIVE = /\.(?:tar|zip|t?gz|t?zst|t?xz|t?bz2?|7z|lz4|rar)$/i;
const OUR_JSON = /(?:^|\/)[^/]*(?:report|results|round|triage|plan)[^/]*\.json$/i;

/** Documents can quote a log, so they are not read. */
export function isIgnoredByName({ named, path }: InputFile): boolean {
  return !named && PLAINLY_ELSE.test(path.slice(-64));
}

export function isNamedAsLog({ path }: InputFile): boolean {
  return /\.log$/i.test(path);
}

/** Its name says that it is a log, or that it holds some. */
export function isNamedForRuns(file: InputFile): boolean {
  const isNamedSo = [isNamedAsLog, isNamedAsArchive, isNamedAsReport].some((test) => test(file));
  return isNamedSo || /\.txt$|(?:^|\/)(?:reg|gh)\//.test(file.path);
}

export function mayBeLog({ path }: InputFile): boolean {
  return /(?:\.(?:txt|out|err|log\.[^/]*)|(?:^|\/)[^/.]+)$/i.test(path);
}

export function isNamedAsArchive({ path }: InputFile): boolean {
  return ARCHIVE.test(path);
}

export function isNamedAsJson({ path }: InputFile): boolean {
  return /\.json$/i.test(path);
}

export function isNamedAsReport({ path }: InputFile): boolean {
  return OUR_JSON.test(path);
}
