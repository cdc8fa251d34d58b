name: Crater triage build
description: Builds a library's dependents before and after a change, and keeps the logs for Crater triage. It runs other people's code.
branding:
  icon: package
  color: orange

inputs:
  dependents:
    description: What to build, one a line. `owner/repo[@ref]`, a git URL, a folder, `name[@version]` from crates.io, or `top:N` by downloads.
    default: top:10
  library:
    description: The library's folder. If it is a workspace, every member that can be published.
    default: .
  base:
    description: The git ref to compare the work tree with. If empty, the pull request's base, and else `HEAD`.
  start-toolchain:
    description: With `end-toolchain`, compares two rustup toolchains instead of two versions of a library.
  end-toolchain:
    description: The toolchain under test.
  command:
    description: The shell command that builds and tests one dependent.
    default: cargo test --no-fail-fast
  timeout:
    description: The seconds that one build may take.
    default: '900'
  share:
    description: This job's part of the dependents, such as `2/4`, for a matrix.
  output:
    description: The folder for the logs.
    default: crater-logs

runs:
  using: node24
  main: ../dist/build-action/index.js
