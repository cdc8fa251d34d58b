/** As much of GitHub's API as the Action uses. It refuses a body that GitHub's API description would not allow. */
import { createHash } from 'node:crypto';
import { Ajv } from 'ajv';
import { HEAD, TOKEN } from './run.js';
import { json, serve } from './server.js';

export const BOT = 'github-actions[bot]';

const ajv = new Ajv();
const body = (required, properties) =>
  ajv.compile({ type: 'object', required, properties, additionalProperties: false });
const isComment = body(['body'], { body: { type: 'string', maxLength: 65_536 } });
const isStatus = body(['state'], {
  state: { enum: ['error', 'failure', 'pending', 'success'] },
  context: { type: 'string' },
  description: { type: 'string', maxLength: 140 },
  target_url: { type: 'string' },
});

export async function github({ login = BOT, graphql = true } = {}) {
  const state = {
    comments: [],
    statuses: [],
    artifacts: [],
    pulls: [{ number: 7, state: 'open', head: { sha: HEAD, label: 'forker:topic' } }],
  };
  let nextId = 100;
  const addComment = (text, author = login, issue = 7) => {
    const id = nextId++;
    state.comments.push({
      id,
      issue,
      body: text,
      user: author && { login: author },
      html_url: `https://github.example/c/${id}`,
    });
    return state.comments.at(-1);
  };
  const addArtifact = (name, bytes, fields = {}) => {
    const digest = `sha256:${createHash('sha256').update(bytes).digest('hex')}`;
    state.artifacts.push({ id: nextId++, name, bytes, run: 42, expired: false, digest, ...fields });
  };

  const server = await serve(({ method, path, query, headers, body: sent }, response) => {
    const page = (items, wrap = (some) => some) => {
      const [size, number] = [
        Math.min(100, Number(query.get('per_page') ?? 30)),
        Number(query.get('page') ?? 1),
      ];
      const next = `${server.url}${path}?${new URLSearchParams({ ...Object.fromEntries(query), page: String(number + 1) })}`;
      const link = number * size < items.length ? { link: `<${next}>; rel="next"` } : {};
      json(response, 200, wrap(items.slice((number - 1) * size, number * size)), link);
    };
    const found = (item, reply = () => json(response, 200, item)) =>
      item ? reply() : json(response, 404, { message: 'Not Found' });
    const valid = (check, reply) =>
      check(sent) ? reply() : json(response, 422, { message: 'Validation Failed' });
    const byId = (items, id) => items.find((item) => item.id === Number(id));

    const routes = {
      'GET /blob/(\\d+)': (id) => response.end(byId(state.artifacts, id).bytes),
      'POST /graphql': () => found(graphql && { data: { viewer: { login } } }),
      'GET /user': () =>
        login.endsWith('[bot]')
          ? json(response, 403, { message: 'Resource not accessible by integration' })
          : found({ login }),
      'GET ~/issues/(\\d+)/comments': (issue) =>
        page(state.comments.filter((comment) => comment.issue === Number(issue))),
      'POST ~/issues/(\\d+)/comments': (issue) =>
        valid(isComment, () => json(response, 201, addComment(sent.body, login, Number(issue)))),
      'PATCH ~/issues/comments/(\\d+)': (id) =>
        valid(isComment, () =>
          found(byId(state.comments, id) && Object.assign(byId(state.comments, id), sent)),
        ),
      'GET ~/pulls/(\\d+)': (number) => found(state.pulls.find((pull) => pull.number === Number(number))),
      'GET ~/pulls': () =>
        page(
          state.pulls.filter(
            (pull) => pull.state === query.get('state') && pull.head.label === query.get('head'),
          ),
        ),
      'GET ~/commits/(\\w+)/pulls': (sha) => page(state.pulls.filter((pull) => pull.head.sha === sha)),
      'POST ~/statuses/(\\w+)': (sha) =>
        valid(isStatus, () => json(response, 201, { id: state.statuses.push({ sha, ...sent }) })),
      'GET ~/actions/runs/(\\d+)/artifacts': (run) => {
        const listed = state.artifacts
          .filter((artifact) => artifact.run === Number(run))
          .map((artifact) => ({ ...artifact, bytes: undefined }));
        page(listed, (artifacts) => ({ total_count: listed.length, artifacts }));
      },
      'GET ~/actions/artifacts/(\\d+)/zip': (id) =>
        response.writeHead(302, { location: `${server.url}/blob/${id}?sig=secret${nextId++}` }).end(),
    };
    if (!path.startsWith('/blob/') && !headers.authorization?.endsWith(TOKEN))
      return json(response, 401, { message: 'Bad credentials' });
    for (const [route, reply] of Object.entries(routes)) {
      const match = new RegExp(`^${route.replace('~', '/repos/acme/compiler')}$`).exec(`${method} ${path}`);
      if (match) return reply(match[1]);
    }
    found(undefined);
  });
  return { ...server, ...state, addComment, addArtifact };
}
