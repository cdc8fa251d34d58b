import * as core from '@actions/core';
import { choice, readGateOptions, wholeNumber, type GateOptions } from '../config/options.js';
import { UsageError } from '../util/errors.js';
import { whyNotBuilt } from './build-result.js';
import { announcedReports } from './thread.js';

const COMMENT_MODES = ['always', 'on-failure', 'never'] as const;
type CommentMode = (typeof COMMENT_MODES)[number];

/** What it takes to tell the pull request of a failure, even one in the other inputs. */
export interface Destination {
  token: string;
  pullRequest?: number;
  status?: string;
  comment: CommentMode;
  commentKey: string;
}

export interface ActionInputs extends GateOptions {
  logs: string[];
  artifacts: string[];
  baseline: string[];
  baselineArtifacts: string[];
  runId?: number;
  linksFiles: boolean;
  /** Why the job that makes the logs did not finish. */
  notBuilt?: string;
}

const LONGEST_KEY = 100;

function input(name: string): string | undefined {
  return core.getInput(name) || undefined;
}

function lines(name: string): string[] {
  return core.getMultilineInput(name).filter(Boolean);
}

/** A bad `comment` or `comment-key` is let through, so that the comment can say so. `readInputs` refuses them. */
export function readDestination(): Destination {
  return {
    token: input('token') ?? '',
    pullRequest: wholeNumber('pull-request', input('pull-request')),
    status: input('status'),
    comment: COMMENT_MODES.find((mode) => mode === input('comment')) ?? 'always',
    commentKey: input('comment-key') ?? 'default',
  };
}

export function readInputs(): ActionInputs {
  const inputs: ActionInputs = {
    ...readGateOptions(input, lines('library'), ''),
    logs: lines('logs'),
    artifacts: lines('artifacts'),
    baseline: lines('baseline'),
    baselineArtifacts: lines('baseline-artifacts'),
    runId: wholeNumber('run-id', input('run-id')),
    linksFiles: choice('link-files', input('link-files'), ['false', 'true']) === 'true',
    notBuilt: whyNotBuilt(input('build-result')),
  };
  if (inputs.logs.length + inputs.artifacts.length === 0) inputs.logs = announcedReports();
  if (inputs.logs.length + inputs.artifacts.length === 0)
    throw new UsageError('There is nothing to read. Set "logs" or "artifacts".');
  choice('comment', input('comment'), COMMENT_MODES);
  if ((input('comment-key') ?? '').length > LONGEST_KEY)
    throw new UsageError(`comment-key is too long. Use at most ${LONGEST_KEY} characters.`);
  return inputs;
}
