/** The one route of crates.io that the builder uses, answered as it answers it. */

import { json, serve } from './server.js';

/** `published` is in order of downloads, and `req` is each one's requirement on the library. */
export async function cratesIo(published: { name: string; req: string }[]) {
  const askedAt: number[] = [];
  const server = await serve(({ query, headers }, response) => {
    if (!headers['user-agent'])
      return json(response, 403, { errors: [{ detail: 'A User-Agent is required.' }] });
    askedAt.push(performance.now());
    const [size, page] = [Number(query.get('per_page')), Number(query.get('page'))];
    const some = published
      .map((release, rank) => ({ ...release, id: 5000 - rank, downloads: 9000 - rank }))
      .slice((page - 1) * size, page * size);
    json(response, 200, {
      dependencies: some.map(({ id, req, downloads }) => ({
        version_id: id,
        req,
        optional: false,
        kind: 'normal',
        downloads,
      })),
      versions: some.toReversed().map(({ id, name }) => ({ id, crate: name, num: '1.0.0' })),
      meta: { total: published.length },
    });
  });
  return { ...server, askedAt };
}
