/** What a file's name says that it was meant to be. Its bytes decide how it is read. */
import type { Place } from './source.js';

const PLAINLY_ELSE =
  /(?:\.(?:md|markdown|rst|adoc|html?|[cm]?[jt]s|css|rs|toml|lock|ya?ml|sh|py|csv|svg|d|stderr|snap|diff|patch|png|jpe?g|gif|pdf|docx|xlsx|jar|whl|crate|rlib|rmeta|so|o|a|exe|dll)|(?:^|\/)(?:retry-[\w-]*list\.txt|\._[^/]*|\.DS_Store|\.git\w+|README(?:\.txt)?|LICEN[CS]E(?:-\w+)?(?:\.txt)?|CACHEDIR\.TAG))$/;
const ARCHIVE = /\.(?:tar|zip|t?gz|t?zst|t?xz|t?bz2?|7z|lz4|rar)$/i;
const OUR_JSON = /(?:^|\/)[^/]*(?:report|results|round|triage|plan)[^/]*\.json$/i;

/** Documents can quote a log, so they are not read. */
export function isIgnoredByName({ named, path }: Place): boolean {
  return !named && PLAINLY_ELSE.test(path.slice(-64));
}

export function isNamedAsLog({ path }: Place): boolean {
  return /\.log$/i.test(path);
}

export function mayBeLog({ path }: Place): boolean {
  return /(?:\.(?:txt|out|err|log\.[^/]*)|(?:^|\/)[^/.]+)$/i.test(path);
}

export function isNamedAsArchive({ path }: Place): boolean {
  return ARCHIVE.test(path);
}

export function isNamedAsJson({ path }: Place): boolean {
  return /\.json$/i.test(path);
}

export function isNamedAsReport({ path }: Place): boolean {
  return OUR_JSON.test(path);
}
