import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterEach } from '@jest/globals';
import type { Files } from './files.js';

export interface Received {
  method: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingMessage['headers'];
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  body: any;
}
type Handler = (request: Received, response: ServerResponse) => void;
/** `answer` does what the server would have done, to the response given. */
type Fault = (response: ServerResponse, answer: (to: ServerResponse) => void) => void;

const open = [];
afterEach(() => {
  for (const server of open.splice(0)) server.close().closeAllConnections();
});

/** A server on loopback that records each request, and can be told to misbehave. */
export async function serve(handle: Handler) {
  const requests: Received[] = [];
  const faults: { route: RegExp; left: number; fault: Fault }[] = [];
  const server = createServer(async (incoming, response) => {
    const { pathname: path, searchParams: query } = new URL(incoming.url, 'http://loopback');
    const body = await text(incoming);
    const request = {
      method: incoming.method,
      path,
      query,
      headers: incoming.headers,
      body: body && JSON.parse(body),
    };
    requests.push(request);
    const planned = faults.find(({ route, left }) => left > 0 && route.test(`${request.method} ${path}`));
    if (!planned) return handle(request, response);
    planned.left--;
    planned.fault(response, (to) => handle(request, to));
  });
  open.push(server.listen(0, '127.0.0.1'));
  await once(server, 'listening');
  return {
    http: server,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    fail: (route: RegExp, fault: Fault, times = Infinity) => faults.push({ route, left: times, fault }),
    received: (route: RegExp) => requests.filter(({ method, path }) => route.test(`${method} ${path}`)),
  };
}

export function json(response, status, body, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

export const answer =
  (status, message = 'Failure', headers = {}) =>
  (response) =>
    json(response, status, { message }, headers);

export const cutAfter =
  (bytes: Buffer, length: number, headers = {}) =>
  (response) => {
    response
      .writeHead(200, { 'content-length': bytes.length, ...headers })
      .write(bytes.subarray(0, length), () => setTimeout(() => response.destroy(), 50));
  };

/** Like a bucket that cannot be listed, it answers 403 for what it does not have. */
export function serveFiles(files: Files, { ranges = true, validators = {} } = {}) {
  return serve(({ path, headers }, response) => {
    const content = files[decodeURIComponent(path.slice(1))];
    if (content === undefined) return void response.writeHead(403).end();
    const bytes = Buffer.from(content);
    response.setHeaders(new Map(Object.entries<string>(validators)));
    const from = ranges && Number(/^bytes=(\d+)-$/.exec(headers.range ?? '')?.[1]);
    if (from)
      response.writeHead(206, { 'content-range': `bytes ${from}-${bytes.length - 1}/${bytes.length}` });
    response.end(bytes.subarray(from || 0));
  });
}
