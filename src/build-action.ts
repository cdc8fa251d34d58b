import * as core from '@actions/core';
import { startProgress } from './builder/progress.js';
import { runBuilder } from './builder/run.js';
import { eventPayload } from './github/event.js';
import { fail, log } from './github/job-log.js';
import { headline } from './report/phrases.js';
import { sentenceAsText } from './report/safe-text.js';
import { renderText } from './report/text/text.js';
import { messageOf } from './util/errors.js';
import { exitWhenIdle } from './util/process.js';

try {
  const { pull_request: pull, merge_group: group, before, repository } = eventPayload();
  const event = {
    base: pull?.base?.sha ?? group?.base_sha,
    head: pull?.head?.sha,
    before,
    defaultBranch: repository?.default_branch,
  };
  const { report, gate } = await runBuilder(
    {
      valueOf: (name) => core.getInput(name) || undefined,
      dependents: core.getMultilineInput('dependents'),
      prefix: '',
      event,
      isThrowawayMachine: process.env.RUNNER_ENVIRONMENT === 'github-hosted',
    },
    startProgress(log),
  );
  if (report) log(renderText(report, false));
  if (report && gate !== 'passed') fail(`${sentenceAsText(headline(report))}.`);
} catch (error) {
  fail(messageOf(error));
}
exitWhenIdle();
