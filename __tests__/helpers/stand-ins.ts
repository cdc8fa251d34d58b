/** The Actions that act would fetch from GitHub, and the routes for artifacts that Gitea lacks. Each keeps GitHub's rules. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { folderOf } from './files.js';
import { API } from './gitea.js';
import { json, serve } from './server.js';

const composite = (inputs: string[], run: string, outputs = {}) =>
  stringify({
    name: 'Stand-in',
    description: 'Stand-in',
    inputs: Object.fromEntries(inputs.map((name) => [name, { description: name }])),
    outputs,
    runs: {
      using: 'composite',
      steps: [
        {
          id: 'step',
          shell: 'bash',
          env: Object.fromEntries(
            inputs.map((name) => [`in_${name.replaceAll('-', '_')}`, `\${{ inputs.${name} }}`]),
          ),
          run,
        },
      ],
    },
  });

export async function standIns() {
  const caches = folderOf();
  const journal = join(folderOf(), 'journal');
  const artifacts = folderOf();
  // An entry belongs to its ref, and a run sees those of its own ref and of the default branch.
  const scope = (ref) => `${caches}/$(echo ${ref} | tr / _)`;
  const cache = folderOf({
    'restore/action.yml': composite(
      ['path', 'key', 'restore-keys'],
      `found=$(ls -t "${scope('$GITHUB_REF')}/$in_restore_keys"* "${scope('refs/heads/main')}/$in_restore_keys"* 2>/dev/null | head -1 || true)
       [ -z "$found" ] || { mkdir -p "\${in_path/#\\~/$HOME}"; tar -xf "$found" -C "\${in_path/#\\~/$HOME}"; }
       echo "matched=\${found##*/}" >>"$GITHUB_OUTPUT"
       echo "restore $in_key \${found##*/}" >>${journal}`,
      { 'cache-matched-key': { description: 'key', value: '${{ steps.step.outputs.matched }}' } },
    ),
    'save/action.yml': composite(
      ['path', 'key'],
      `mkdir -p "${scope('$GITHUB_REF')}"
       tar -cf "${scope('$GITHUB_REF')}/$in_key" -C "\${in_path/#\\~/$HOME}" .
       echo "save $in_key" >>${journal}`,
    ),
  });
  const upload = folderOf({
    'action.yml': composite(
      ['name', 'path', 'if-no-files-found', 'overwrite'],
      `[ -e "\${in_path%%$'\\n'*}" ] || exit 0
       if [ -d "$in_path" ]; then cd "$in_path"; in_path=.; fi
       bsdtar -a -cf "${artifacts}/$in_name.zip" $in_path`,
    ),
  });
  const uploaded = () => readdirSync(artifacts).map((file) => file.replace(/\.zip$/, ''));

  const server = await serve(async ({ method, path, query, headers, body }, response) => {
    const [, id] = /\/actions\/artifacts\/(\d+)\/zip$/.exec(path) ?? [];
    if (id)
      return void response.writeHead(302, { location: `${server.url}/blob/${uploaded()[Number(id)]}` }).end();
    if (path.startsWith('/blob/'))
      return void response.end(readFileSync(join(artifacts, `${path.slice(6)}.zip`)));
    if (path.endsWith('/artifacts'))
      return json(response, 200, {
        total_count: uploaded().length,
        artifacts: uploaded().map((name, index) => ({ id: index, name, expired: false })),
      });
    const answer = await fetch(`${API}${path}?${query}`, {
      method,
      headers: { authorization: headers.authorization, 'content-type': 'application/json' },
      body: body ? JSON.stringify(body) : undefined,
    });
    response.writeHead(answer.status, { 'content-type': 'application/json' }).end(await answer.text());
  });

  return {
    apiUrl: server.url,
    actions: { 'actions/cache@v5': cache, 'actions/upload-artifact@v7': upload },
    artifacts,
    uploaded,
    cacheJournal: () =>
      existsSync(journal)
        ? readFileSync(journal, 'utf8')
            .trim()
            .split('\n')
            .map((line) => line.trim().split(' '))
        : [],
  };
}
