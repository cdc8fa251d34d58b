/** The pull request that a run is about, and the commit that it tested. Nothing here comes from an artifact. */
import { context } from '@actions/github';
import { explainFailure, type Api } from './api.js';
import { eventPayload, type WorkflowRun } from './event.js';

export interface Target {
  pullRequest?: number;
  /** The number is an issue's, as for a release's run. It has no commit to take a status. */
  isIssue?: boolean;
  sha?: string;
  /** Why there is no pull request, or no commit. */
  reason?: string;
  /** The reason is a request that failed. */
  failed?: boolean;
}

export async function findTarget(api: Api, explicit: number | undefined): Promise<Target> {
  const { pull_request: pull, issue, workflow_run: run, merge_group: group } = eventPayload();
  if (explicit !== undefined) {
    const tested =
      pull?.number === explicit
        ? pull.head?.sha
        : run?.event?.startsWith('pull_request')
          ? run.head_sha
          : undefined;
    return tested ? { pullRequest: explicit, sha: tested } : withCurrentHead(api, explicit);
  }
  if (pull) return { pullRequest: pull.number, sha: pull.head?.sha };
  if (group) return { sha: group.head_sha, reason: 'a merge queue has no pull request to comment on' };
  if (issue?.pull_request) return withCurrentHead(api, issue.number);
  if (issue) return { pullRequest: issue.number, isIssue: true };
  if (run) return theOnlyOne(run.head_sha, () => pullsOfRun(api, run));
  return theOnlyOne(context.sha, () => pullsOfCommit(api, context.sha));
}

export async function currentHead(api: Api, pullRequest: number): Promise<string> {
  const { data } = await api.octokit.rest.pulls.get({ ...api.repo, pull_number: pullRequest });
  return data.head.sha;
}

async function withCurrentHead(api: Api, pullRequest: number): Promise<Target> {
  try {
    return { pullRequest, sha: await currentHead(api, pullRequest) };
  } catch (error) {
    return {
      pullRequest,
      failed: true,
      reason: `the head of #${pullRequest} could not be found: ${explainFailure(error, 'pull-requests: read')}`,
    };
  }
}

async function theOnlyOne(sha: string, find: () => Promise<number[]>): Promise<Target> {
  try {
    const [pullRequest, ...others] = await find();
    if (pullRequest === undefined) return { sha, reason: 'no open pull request has this commit as its head' };
    if (others.length > 0)
      return { sha, reason: 'several open pull requests have this commit; choose one with "pull-request"' };
    return { pullRequest, sha };
  } catch (error) {
    return {
      sha,
      failed: true,
      reason: `the pull request could not be looked up: ${explainFailure(error, 'pull-requests: write')}`,
    };
  }
}

/** The event's own list is empty for a fork, and can hold pull requests into other repositories. */
async function pullsOfRun(api: Api, run: WorkflowRun): Promise<number[]> {
  const { owner, repo } = api.repo;
  const ourId = eventPayload().repository?.id;
  const listed = (run.pull_requests ?? []).filter(({ base, head }) => {
    const isOurs =
      (ourId !== undefined && base?.repo?.id === ourId) ||
      base?.repo?.url?.endsWith(`/repos/${owner}/${repo}`);
    return isOurs && head?.sha === run.head_sha;
  });
  if (listed.length > 0) return listed.map(({ number }) => number);

  const headOwner = run.head_repository?.owner?.login;
  if (!headOwner || !run.head_branch) return [];
  const query = {
    owner,
    repo,
    state: 'open',
    head: `${headOwner}:${run.head_branch}`,
    per_page: 100,
  } as const;
  const pulls = await api.octokit.paginate(api.octokit.rest.pulls.list, query);
  return pulls.filter(({ head }) => head.sha === run.head_sha).map(({ number }) => number);
}

/** For a commit on the default branch, GitHub lists the pull request that was merged. */
async function pullsOfCommit(api: Api, sha: string): Promise<number[]> {
  const query = { ...api.repo, commit_sha: sha, per_page: 100 };
  const pulls = await api.octokit.paginate(
    api.octokit.rest.repos.listPullRequestsAssociatedWithCommit,
    query,
  );
  return pulls.filter(({ state, head }) => state === 'open' && head.sha === sha).map(({ number }) => number);
}
