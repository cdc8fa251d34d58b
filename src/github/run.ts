/** The Action: inputs in, triage, results out. */
import { tmpdir } from 'node:os';
import * as core from '@actions/core';
import { gateOf, type Gate } from '../compare/gate.js';
import type { Report } from '../model/report.js';
import { renderMarkdown } from '../report/markdown/markdown.js';
import { headline } from '../report/phrases.js';
import { sourcesOf } from '../input/sources.js';
import { triage } from '../triage.js';
import { messageOf } from '../util/errors.js';
import { Api, explainFailure } from './api.js';
import { Artifacts } from './artifacts.js';
import { postComment } from './comment.js';
import { defaultRunId, eventPayload, runUrl } from './event.js';
import { readDestination, readInputs, type ActionInputs } from './inputs.js';
import { fail, log, warn } from './job-log.js';
import { publishToJob } from './job-results.js';
import { setStatus } from './status.js';
import { findTarget, type Target } from './target.js';

interface Result {
  gate: Gate;
  description: string;
}

export async function runAction(): Promise<void> {
  try {
    const { token, pullRequest, status } = readDestination();
    const api = new Api(token);
    let found: Promise<Target> | undefined;
    const target = (): Promise<Target> => (found ??= findTarget(api, pullRequest));

    // A status that was asked for is set whatever went wrong, so that an earlier green one does not stand.
    const { gate, description } = await triageAndPublish(api, target, status !== undefined).catch(
      (error: unknown): Result => ({ gate: 'bad-input', description: messageOf(error) }),
    );
    const statusFailure =
      status === undefined ? undefined : await setStatus(api, await target(), status, gate, description);
    // One message, since it takes the last of the step's ten errors.
    const failures = [gate === 'passed' ? undefined : description, statusFailure].filter(Boolean);
    if (failures.length > 0) fail(failures.join(' '));
  } catch (error) {
    fail(messageOf(error));
  }
}

async function triageAndPublish(
  api: Api,
  target: () => Promise<Target>,
  setsStatus: boolean,
): Promise<Result> {
  const inputs = readInputs();
  // Before the long read, during which the pull request may move on.
  if (setsStatus || inputs.comment !== 'never') await target();

  const scratchFolder = process.env.RUNNER_TEMP || tmpdir();
  const artifacts = new Artifacts(api, inputs.runId ?? defaultRunId());
  const report = await triage({
    ...inputs,
    logs: [...sourcesOf(inputs.logs), ...artifacts.sources(inputs.artifacts)],
    baseline: [...sourcesOf(inputs.baseline), ...artifacts.sources(inputs.baselineArtifacts)],
    scratchFolder,
    onProgress: log,
  });

  await publishToJob(report, inputs.failOn, scratchFolder);
  const gate = gateOf(report, inputs.failOn);
  if (inputs.comment !== 'never') await comment(api, await target(), report, inputs, gate);
  return { gate, description: `Crater: ${headline(report)}.` };
}

/** A comment that cannot be posted changes nothing else. */
async function comment(
  api: Api,
  target: Target,
  report: Report,
  inputs: ActionInputs,
  gate: Gate,
): Promise<void> {
  const { pullRequest, sha, reason = '', failed } = target;
  if (pullRequest === undefined) {
    (failed ? warn : log)(`No comment: ${reason}`);
    return;
  }
  try {
    const url = await postComment(api, {
      pullRequest,
      sha,
      key: inputs.commentKey,
      markdown: renderMarkdown(report, { size: 'comment', failOn: inputs.failOn, runUrl: runUrl() }),
      mayCreate: inputs.comment === 'always' || gate !== 'passed' || report.verdict === 'fail',
    });
    if (url) core.setOutput('comment-url', url);
  } catch (error) {
    const forks = eventPayload().pull_request
      ? " A fork's pull request gets a read-only token: comment from workflow_run there."
      : '';
    const why = explainFailure(error, 'pull-requests: write');
    warn(
      `The comment could not be posted: ${why}${why.includes('permissions:') ? forks : ''} The report is in the job summary.`,
    );
  }
}
