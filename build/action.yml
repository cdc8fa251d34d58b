name: Crater triage build
description: Builds a library's dependents before and after a change, and keeps the logs for Crater triage. It runs other people's code, in a sandbox.
branding:
  icon: package
  color: orange

inputs:
  dependents:
    description: What to build, one a line. `owner/repo[@ref]`, a git URL, a folder, `name[@version]` from crates.io, `top:N` by downloads, or `likely:N` by the change to the API. If empty, the config file's, and else `top:10` and `likely:40`.
  library:
    description: The library's folder. If it is a workspace, every member that can be published.
    default: .
  base:
    description: The git ref to compare the work tree with. If empty, the pull request's base, the commit before a push, or where the branch left the default branch.
  start-toolchain:
    description: With `end-toolchain`, compares two rustup toolchains instead of two versions of a library.
  end-toolchain:
    description: The toolchain under test.
  command:
    description: A bash script that builds and tests one dependent. If empty, all that uses the library is built and tested.
  features:
    description: The features to turn on in each dependent. If empty, those that use the library.
  timeout:
    description: The seconds that one build may take.
    default: '900'
  share:
    description: This job's part of the dependents, such as `2/4`, for a matrix.
  sandbox:
    description: With `off`, dependents run with all the rights of the job.
    default: 'on'
  cache:
    description: The folder that keeps compiled dependencies between runs, or `off`. If empty, `crater-triage` in the user's cache folder.
  cache-size:
    description: The most that the cache keeps, in MiB.
    default: '4096'
  config:
    description: The file that lists dependents. If empty, `.github/crater-triage.yml` when it is there.
  output:
    description: The folder for the logs.
    default: crater-logs
  fail-on:
    description: When the step fails as the triage would. `inconclusive`, `regression` or `never`. If empty, only when it cannot do its work.
  bisect:
    description: With `off`, the commit behind each break is not looked for.
    default: 'on'
  keep:
    description: A folder in which each regressed dependent is left, with a script that reproduces its failure.
  fill-cache:
    description: With `on`, dependencies are compiled into the cache even when there is nothing to compare.
    default: 'off'

runs:
  using: node24
  main: ../dist/build-action/index.js
