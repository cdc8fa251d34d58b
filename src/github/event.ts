/** The parts of the triggering event that we use. */
import { context } from '@actions/github';

export interface WorkflowRun {
  id: number;
  event?: string;
  head_sha: string;
  head_branch?: string | null;
  head_repository?: { owner?: { login?: string } } | null;
  pull_requests?:
    { number: number; head?: { sha?: string }; base?: { repo?: { id?: number; url?: string } } }[] | null;
}

interface Payload {
  repository?: { id?: number; default_branch?: string };
  /** Of a push. */
  before?: string;
  pull_request?: { number: number; head?: { sha?: string }; base?: { sha?: string } };
  issue?: { number: number; pull_request?: unknown };
  comment?: { body?: string; user?: { login?: string } | null };
  workflow_run?: WorkflowRun;
  merge_group?: { head_sha: string; base_sha?: string };
}

export function eventPayload(): Payload {
  return context.payload as Payload;
}

/** Whose artifacts to read, when no `run-id` is given. */
export function defaultRunId(): number {
  return eventPayload().workflow_run?.id ?? context.runId;
}

export function runUrl(runId = context.runId): string | undefined {
  const repository = process.env.GITHUB_REPOSITORY;
  return repository && runId ? `${context.serverUrl}/${repository}/actions/runs/${runId}` : undefined;
}
