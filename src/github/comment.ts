/** One comment per key, updated in place. */
import { backoffSeconds, TRIES, wait } from '../util/network-retry.js';
import { statusOf, type Api } from './api.js';
import { log } from './job-log.js';
import { currentHead } from './target.js';

export interface CommentRequest {
  pullRequest: number;
  /** The commit that the report is about. */
  sha?: string;
  key: string;
  markdown: string;
  /** Otherwise only a comment that exists is updated. */
  mayCreate: boolean;
}

export interface IssueComment {
  user?: { login: string } | null;
  id: number;
  body?: string;
  html_url: string;
}

/** Gives the comment's address, or nothing if none was due. */
export async function postComment(
  api: Api,
  { pullRequest, sha, key, markdown, mayCreate }: CommentRequest,
): Promise<string | undefined> {
  const marker = `<!-- crater-triage: ${encodeURIComponent(key).slice(0, 900)} -->`;
  const body = `${marker}\n${markdown}`;
  const login = await ownLogin(api);
  const issue = { ...api.repo, issue_number: pullRequest };

  const findOurs = async (): Promise<IssueComment | undefined> => {
    const comments = await listComments(api, pullRequest);
    // Anyone can paste the marker, and every workflow posts as the same bot, so it takes both.
    return comments.find(
      (comment) => comment.user?.login === login && comment.body?.split(/\r?\n/, 1)[0] === marker,
    );
  };

  const ours = await findOurs();
  if (ours?.body?.trimEnd() === body.trimEnd()) return ours.html_url;
  if (!ours && !mayCreate) return undefined;
  if (await hasMovedOn(api, pullRequest, sha)) {
    log(`No comment: #${pullRequest} has a newer head than the commit that this run tested.`);
    return undefined;
  }
  const updated = ours && (await update(api, ours, body));
  if (updated) return updated;

  // A create whose reply was lost may have worked, so it is not repeated without another look.
  for (let failures = 1; ; failures++) {
    try {
      return (await api.octokit.rest.issues.createComment({ ...issue, body, request: { retries: 0 } })).data
        .html_url;
    } catch (error) {
      if ((statusOf(error) ?? 0) < 500 || failures >= TRIES) throw error;
    }
    await wait(backoffSeconds(failures));
    const created = await findOurs();
    if (created) return created.html_url;
  }
}

export function listComments(api: Api, issue: number): Promise<IssueComment[]> {
  return api.octokit.paginate(api.octokit.rest.issues.listComments, {
    ...api.repo,
    issue_number: issue,
    per_page: 100,
  });
}

/** Nothing if the comment was deleted meanwhile. */
async function update(api: Api, comment: IssueComment, body: string): Promise<string | undefined> {
  try {
    await api.octokit.rest.issues.updateComment({ ...api.repo, comment_id: comment.id, body });
    return comment.html_url;
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}

/** A server that has no such pull request, or will not show it, cannot have a newer head to protect. */
async function hasMovedOn(api: Api, pullRequest: number, sha: string | undefined): Promise<boolean> {
  try {
    return sha !== undefined && (await currentHead(api, pullRequest)) !== sha;
  } catch (error) {
    if (statusOf(error) === 404 || statusOf(error) === 403) return false;
    throw error;
  }
}

/** `GET /user` is closed to the workflow's own token, and not every server has GraphQL. */
async function ownLogin(api: Api): Promise<string> {
  const viewer = await api.octokit
    .graphql<{ viewer?: { login?: string } } | undefined>('{ viewer { login } }')
    .catch(() => undefined);
  if (viewer?.viewer?.login) return viewer.viewer.login;
  const user = await api.octokit.rest.users.getAuthenticated().catch(() => undefined);
  return user?.data.login ?? 'github-actions[bot]';
}
