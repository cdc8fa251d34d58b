name: Crater triage
description: Sorts crater's build logs into real regressions and noise, names the change behind each, and gates the merge.
branding:
  icon: filter
  color: orange

inputs:
  logs:
    description: What to read, one a line. Files, folders, globs, archives, the URL of a published report, or earlier JSON reports. If empty under `issue_comment`, the report that craterbot's comment links.
  artifacts:
    description: Name patterns of workflow artifacts to read, one a line.
  run-id:
    description: The workflow run whose artifacts are read. If empty, this run; under `workflow_run`, the run that triggered it.
  baseline:
    description: The start runs, in any form that `logs` takes. The other inputs are then the end.
  baseline-artifacts:
    description: The start runs, in the form that `artifacts` takes.
  build-result:
    description: How the job that made the logs ended, as `needs.<job>.result` gives it. Unless it is `success`, the step fails and the comment says why.
    default: success
  library:
    description: The library whose change is under test, as `NAME` or `NAME=FOLDER`, one a line. The build step's logs name it themselves.
  config:
    description: The file with accepted breakage and extra rules. If empty, `.github/crater-triage.yml` when it is there.
  fail-on:
    description: When the step fails. `inconclusive` (which includes regressions), `regression` or `never`. Bad input always fails it.
    default: inconclusive
  max-inconclusive:
    description: The percentage of crates that may be inconclusive before the verdict is.
    default: '10'
  expect:
    description: The least number of crates with an end run, so that a lost matrix job is noticed.
  comment:
    description: When to comment on the pull request or the issue. `always`, `never`, or `on-failure`, which still updates a comment that exists.
    default: always
  comment-key:
    description: There is one comment per key. Give each use of the Action on one pull request its own.
    default: default
  link-files:
    description: With `true`, the comment links this run's artifacts, for a later step to upload the report files to.
    default: 'false'
  pull-request:
    description: The pull request's number. If empty, it is found from the event.
  status:
    description: The name of a commit status to set on the pull request's head.
  token:
    description: The token for GitHub's API. It is sent nowhere else.
    default: ${{ github.token }}

outputs:
  verdict:
    description: One of `pass`, `inconclusive` and `fail`.
  regressed:
    description: The number of crates that regressed.
  failed:
    description: The number of crates that failed and have no start run to compare with.
  inconclusive:
    description: The number of crates that could not be judged.
  fixed:
    description: The number of crates that were fixed.
  passed:
    description: The number of crates that passed.
  report-json:
    description: The path of the JSON report.
  report-html:
    description: The path of the HTML report.
  retry-list:
    description: The path of the list of crates to build again, in craterbot's format.
  issue-drafts:
    description: The path of a Markdown file with a summary, and a draft of an issue for each change that has none.
  notices:
    description: The path of a Markdown file with a message for the owners of each crate that must change.
  comment-url:
    description: The address of the comment, if there is one.

runs:
  using: node24
  main: dist/action/index.js
