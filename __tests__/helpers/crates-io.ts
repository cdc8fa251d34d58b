/** The routes of crates.io that the builder uses, answered as it answers them. */
import { gzipSync } from 'node:zlib';
import { tar } from './archives.js';
import { under, type Files } from './files.js';
import { json, serve } from './server.js';

interface Published {
  name: string;
  version: string;
  files?: Files;
  /** Its requirement on the library. The list is in order of downloads. */
  req?: string;
  optional?: boolean;
}

export async function cratesIo(published: Published[]) {
  const askedAt: number[] = [];
  const server = await serve(async ({ path, query, headers }, response) => {
    if (!headers['user-agent'])
      return json(response, 403, { errors: [{ detail: 'A User-Agent is required.' }] });
    const [, name, version] = /^\/static\/(.+)\/(.+)$/.exec(path) ?? [];
    const files = published.find((release) => release.name === name && release.version === version)?.files;
    if (name)
      return files
        ? response.end(gzipSync(await tar(under(`${name}-${version}`, files))))
        : response.writeHead(403).end();

    askedAt.push(performance.now());
    const [crate, ...rest] = path.replace('/api/v1/crates/', '').split('/');
    if (rest[1] === 'download')
      return response.writeHead(302, { location: `/static/${crate}/${rest[0]}` }).end();
    if (rest[0] === 'reverse_dependencies') {
      const [size, page] = [Number(query.get('per_page')), Number(query.get('page'))];
      const all = published
        .map((release, rank) => ({ ...release, id: 5000 - rank, downloads: 9000 - rank }))
        .filter(({ req }) => req);
      const some = all.slice((page - 1) * size, page * size);
      return json(response, 200, {
        dependencies: some.map(({ id, req, optional = false, downloads }) => ({
          version_id: id,
          crate_id: crate,
          req,
          optional,
          kind: 'normal',
          downloads,
        })),
        versions: some
          .toReversed()
          .map((release) => ({ id: release.id, crate: release.name, num: release.version })),
        meta: { total: all.length },
      });
    }
    const versions = published
      .filter((release) => release.name === crate)
      .map((release) => ({ num: release.version, yanked: false }));
    if (versions.length === 0)
      return json(response, 404, { errors: [{ detail: `crate \`${crate}\` does not exist` }] });
    json(response, 200, {
      crate: { default_version: versions[0].num, max_version: versions[0].num },
      versions,
    });
  });
  return { ...server, askedAt };
}
