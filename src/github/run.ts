/** The Action: inputs in, triage, results out. */
import { tmpdir } from 'node:os';
import * as core from '@actions/core';
import { gateOf, type Gate } from '../compare/gate.js';
import { sourcesOf } from '../input/sources.js';
import { renderFailure, renderMarkdown, renderNotBuilt } from '../report/markdown/markdown.js';
import { headline, remedyForInconclusive } from '../report/phrases.js';
import { sentenceAsText } from '../report/safe-text.js';
import { triage } from '../triage.js';
import { messageOf } from '../util/errors.js';
import { joined } from '../util/words.js';
import { Api, explainFailure, lacksPermission } from './api.js';
import { Artifacts } from './artifacts.js';
import { postComment } from './comment.js';
import { defaultRunId, eventPayload, runUrl } from './event.js';
import { readDestination, readInputs, type Destination } from './inputs.js';
import { fail, log, warn } from './job-log.js';
import { publishToJob } from './job-results.js';
import { setStatus } from './status.js';
import { findTarget, type Target } from './target.js';
import { otherRounds } from './thread.js';

interface Result {
  gate: Gate;
  description: string;
  remedy?: string;
  markdown: string;
  /** Worth a comment even under `comment: on-failure`. */
  isNews: boolean;
}

export async function runAction(): Promise<void> {
  try {
    const destination = readDestination();
    const { token, pullRequest, status } = destination;
    const api = new Api(token);
    // Before the long read, during which the pull request may move on.
    const target =
      status !== undefined || destination.comment !== 'never' ? await findTarget(api, pullRequest) : {};

    // The comment and the status are set whatever went wrong, so that earlier green ones do not stand.
    const result = await triageAndPublish(api).catch((error: unknown): Result => {
      const description = messageOf(error);
      return { gate: 'bad-input', description, markdown: renderFailure(description, runUrl()), isNews: true };
    });
    const { gate, description } = result;
    if (destination.comment !== 'never') await comment(api, target, result, destination);
    const statusFailure =
      status === undefined || target.isIssue
        ? undefined
        : await setStatus(api, target, status, gate, description);
    // One message, since it takes the last of the step's ten errors.
    const failure = joined(' ', [gate !== 'passed' && description, result.remedy, statusFailure]);
    if (failure) fail(failure);
  } catch (error) {
    fail(messageOf(error));
  }
}

async function triageAndPublish(api: Api): Promise<Result> {
  const inputs = readInputs();
  const { failOn, notBuilt } = inputs;
  if (notBuilt !== undefined)
    return {
      gate: 'bad-input',
      description: notBuilt,
      markdown: renderNotBuilt(notBuilt, runUrl()),
      isNews: true,
    };
  const scratchFolder = process.env.RUNNER_TEMP || tmpdir();
  const artifacts = new Artifacts(api, inputs.runId ?? defaultRunId());
  const rounds = await otherRounds(api, inputs.logs);
  const report = await triage({
    ...inputs,
    logs: [...sourcesOf([...inputs.logs, ...rounds]), ...artifacts.sources(inputs.artifacts)],
    baseline: [...sourcesOf(inputs.baseline), ...artifacts.sources(inputs.baselineArtifacts)],
    scratchFolder,
    onProgress: log,
  });

  const address = runUrl();
  const options = {
    failOn,
    runUrl: address,
    filesUrl: inputs.linksFiles && address ? `${address}#artifacts` : undefined,
  };
  await publishToJob(report, options, scratchFolder);
  const gate = gateOf(report, failOn);
  return {
    gate,
    description: `${sentenceAsText(headline(report))}.`,
    remedy: remedyForInconclusive(report, failOn, 'fail-on:'),
    markdown: renderMarkdown(report, { size: 'comment', ...options }),
    isNews: gate !== 'passed' || report.verdict === 'fail',
  };
}

/** A comment that cannot be posted changes nothing else. */
async function comment(
  api: Api,
  target: Target,
  { markdown, isNews }: Result,
  destination: Destination,
): Promise<void> {
  const { pullRequest, sha, reason = '', failed } = target;
  if (pullRequest === undefined) {
    (failed ? warn : log)(`No comment: ${reason}`);
    return;
  }
  try {
    const mayCreate = destination.comment === 'always' || isNews;
    const url = await postComment(api, {
      pullRequest,
      sha,
      key: destination.commentKey,
      markdown,
      mayCreate,
    });
    if (url) core.setOutput('comment-url', url);
  } catch (error) {
    const forks = eventPayload().pull_request
      ? " A fork's pull request gets a read-only token: comment from workflow_run there."
      : '';
    const why = explainFailure(error, target.isIssue ? 'issues: write' : 'pull-requests: write');
    warn(
      `The comment could not be posted: ${why}${lacksPermission(error) ? forks : ''} The report is in the job summary.`,
    );
  }
}
