/** The rounds of a crater run are announced in one thread. A check that read only the newest would erase the others. */

import { json } from 'node:stream/consumers';
import { groupRounds } from '../compare/round-groups.js';
import { CRATERBOT, reportsLinkedIn } from '../crater/craterbot.js';
import { parseExperimentConfig } from '../crater/experiment-config.js';
import { download } from '../input/download.js';
import { isReportAddress, reportBase } from '../input/published.js';
import type { Experiment } from '../model/report.js';
import { UsageError } from '../util/errors.js';
import { Api, explainFailure } from './api.js';
import { listComments, type IssueComment } from './comment.js';
import { eventPayload } from './event.js';

/** Anyone can write a comment, so only craterbot's is a source. */
export function announcedReports(): string[] {
  const { comment } = eventPayload();
  return comment?.user?.login === CRATERBOT ? reportsLinkedIn(comment.body ?? '') : [];
}

/** The other rounds of the reports among `logs`, as the author of the event's comment has linked them on the same host. */
export async function otherRounds(api: Api, logs: string[]): Promise<string[]> {
  const { comment, issue } = eventPayload();
  const author = comment?.user?.login;
  const given = logs.filter(isReportAddress).map(reportBase);
  if (!issue || author === undefined || given.length === 0) return [];

  const hosts = new Set(given.map((base) => new URL(base).origin));
  const linked = (await commentsOn(api, issue.number))
    .filter(({ user }) => user?.login === author)
    .flatMap(({ body = '' }) => reportsLinkedIn(body))
    .filter(isReportAddress)
    .map(reportBase);
  const others = [...new Set(linked)].filter(
    (base) => hosts.has(new URL(base).origin) && !given.includes(base),
  );
  if (others.length === 0) return [];

  const reports = await Promise.all(
    [...given, ...others].map(async (base) => ({ base, experiment: await experimentAt(base) })),
  );
  const described = reports.flatMap(({ base, experiment }) => (experiment ? { base, experiment } : []));
  const unrelated = groupRounds(described)
    .filter((group) => !group.some(({ base }) => given.includes(base)))
    .flat();
  // One that cannot be told stays, so that reading it gives the error.
  return others.filter((other) => !unrelated.some(({ base }) => base === other));
}

async function commentsOn(api: Api, issue: number): Promise<IssueComment[]> {
  try {
    return await listComments(api, issue);
  } catch (error) {
    throw new UsageError(
      `The comments could not be searched for earlier rounds: ${explainFailure(error, eventPayload().issue?.pull_request ? 'pull-requests: read' : 'issues: read')}`,
    );
  }
}

function experimentAt(base: string): Promise<Experiment | undefined> {
  return json(download(`${base}config.json`)).then(parseExperimentConfig, () => undefined);
}
