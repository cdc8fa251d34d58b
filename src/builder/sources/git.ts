/** A repository. */

import { existsSync, mkdtempSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { copySources, remove } from '../tools/folders.js';
import { configured, gitIn } from '../tools/git.js';
import { withoutWebPasswords } from '../tools/processes.js';
import { STRANGERS_PATH, type Source } from './source.js';

/** `address` is the URL without its password. */
export function gitSource(
  id: string,
  url: string,
  address: string,
  ref: string | undefined,
  argument = withoutWebPasswords(url),
): Source {
  return {
    kind: 'git',
    id,
    address,
    argument,
    async fetch(files, { timeoutSeconds }) {
      const cloned = mkdtempSync(join(dirname(files), 'clone-'));
      const commit = await clone(url, ref, cloned, timeoutSeconds);
      copySources(cloned, join(files, STRANGERS_PATH));
      remove(cloned);
      return { id, address, argument: `${argument}@${commit}`, commit, path: STRANGERS_PATH };
    },
  };
}

/** Into the empty `folder`. Gives the commit. Its `.git` holds the address, and so perhaps a password: copy only its files. */
async function clone(
  url: string,
  ref: string | undefined,
  folder: string,
  timeoutSeconds: number,
): Promise<string> {
  const git = gitIn(folder, { timeoutSeconds, env: { GIT_LFS_SKIP_SMUDGE: '1' } });
  await git('init', '-q');
  await git('remote', 'add', '--', 'origin', url);
  const wanted = await git('fetch', '-q', '--depth=1', '--', 'origin', ref ?? 'HEAD').then(
    () => 'FETCH_HEAD',
    // A shortened commit can only be found in the whole history.
    async (error: unknown) => {
      if (!/^[0-9a-f]{4,40}$/.test(ref ?? '')) throw error;
      await git('fetch', '-q', '--tags', 'origin');
      return ref ?? '';
    },
  );
  await git('checkout', '-q', '--detach', wanted);
  // A submodule's address is the dependent's choice, so it may name neither the user's disk nor what their keys open.
  const noOwnAccess = [
    'protocol.allow=never',
    'protocol.https.allow=always',
    'protocol.http.allow=always',
    'credential.helper=',
    ...(/^https?:/.test(url) ? ['protocol.file.allow=never'] : ['protocol.ssh.allow=always']),
  ];
  if (existsSync(join(folder, '.gitmodules')))
    await git(...configured(noOwnAccess), 'submodule', 'update', '-q', '--init', '--recursive', '--checkout');
  return git('rev-parse', 'HEAD');
}
