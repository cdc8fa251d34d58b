/** A commit status on the pull request's head, for events whose own check lands on another commit. */
import type { Gate } from '../compare/gate.js';
import { safeLine } from '../report/safe-text.js';
import { shorten } from '../util/text.js';
import { explainFailure, type Api } from './api.js';
import { runUrl } from './event.js';
import type { Target } from './target.js';

const STATES = { passed: 'success', failed: 'failure', 'bad-input': 'error' } as const;
const LONGEST_DESCRIPTION = 140;

/** Gives the reason if it could not be set. */
export async function setStatus(
  api: Api,
  { sha, reason }: Target,
  name: string,
  gate: Gate,
  description: string,
): Promise<string | undefined> {
  if (!sha) return `The status "${name}" could not be set: ${reason ?? 'the event names no commit.'}`;
  const status = {
    sha,
    context: name,
    state: STATES[gate],
    description: shorten(safeLine(description), LONGEST_DESCRIPTION),
    target_url: runUrl(),
  };
  try {
    await api.octokit.rest.repos.createCommitStatus({ ...api.repo, ...status });
    return undefined;
  } catch (error) {
    return `The status "${name}" could not be set: ${explainFailure(error, 'statuses: write')}`;
  }
}
