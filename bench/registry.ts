/** Servers on loopback that stand in for crates.io. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Server {
  url: string;
  close: () => void;
}

/** `answer` gets the path's parts. With no answer it is 404. */
export async function serve(
  answer: (path: string[], query: URLSearchParams) => Buffer | string | undefined,
): Promise<Server> {
  const server = createServer(({ url = '' }, response) => {
    const { pathname, searchParams } = new URL(url, 'http://127.0.0.1');
    const body = answer(pathname.split('/').slice(1), searchParams);
    response.writeHead(body === undefined ? 404 : 200).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** One page of `releases`, each `name@version`, as if they were in order of downloads. */
export function pageOfDependents(releases: string[], query: URLSearchParams): string {
  const [size, page] = [Number(query.get('per_page')), Number(query.get('page'))];
  const some = releases
    .map((release, id) => ({ id, parts: release.split('@') }))
    .slice((page - 1) * size, page * size);
  return JSON.stringify({
    dependencies: some.map(({ id }) => ({ version_id: id, req: '*', downloads: releases.length - id })),
    versions: some.map(({ id, parts: [crate, num] }) => ({ id, crate, num })),
    meta: { total: releases.length },
  });
}

export function serveDependents(library: string, releases: string[]): Promise<Server> {
  return serve(([, , , name, route], query) =>
    name === library && route === 'reverse_dependencies' ? pageOfDependents(releases, query) : undefined,
  );
}
