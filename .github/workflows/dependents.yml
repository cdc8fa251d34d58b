# Gates a library's pull requests on its dependents. docs/libraries.md says how to call it.
name: Dependents
on:
  workflow_call:
    inputs:
      dependents:
        description: What to build, one a line. If empty, the config file's, and else `top:10` and `likely:40`.
        type: string
        default: ''
      library:
        description: The library's folder, or its workspace's.
        type: string
        default: .
      shares:
        description: How many jobs the dependents are shared among, from 1 to 12.
        type: number
        default: 1
      runner:
        description: The label of the Linux runner that builds.
        type: string
        default: ubuntu-latest
      setup:
        description: A bash script that installs the system packages that dependents need.
        type: string
        default: ''
      fail-on:
        description: When the gate fails. `inconclusive` (which includes regressions), `regression` or `never`.
        type: string
        default: inconclusive
    outputs:
      verdict:
        description: One of `pass`, `inconclusive` and `fail`. Empty if the builder did not finish.
        value: ${{ jobs.gate.outputs.verdict }}

concurrency:
  group: crater-triage-${{ github.workflow }}-${{ inputs.library }}-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  # It runs other people's code, so it has no secret and can write nothing.
  build:
    runs-on: ${{ inputs.runner }}
    permissions: { contents: read }
    strategy:
      fail-fast: false
      matrix:
        # Expressions cannot count, so the list is looked up.
        share: ${{ fromJSON('[[],[1],[1,2],[1,2,3],[1,2,3,4],[1,2,3,4,5],[1,2,3,4,5,6],[1,2,3,4,5,6,7],[1,2,3,4,5,6,7,8],[1,2,3,4,5,6,7,8,9],[1,2,3,4,5,6,7,8,9,10],[1,2,3,4,5,6,7,8,9,10,11],[1,2,3,4,5,6,7,8,9,10,11,12]]')[inputs.shares] }}
    env:
      LIBRARY: ${{ inputs.library }}
      IS_DEFAULT_BRANCH: ${{ github.ref == format('refs/heads/{0}', github.event.repository.default_branch) }}
    steps:
      # All of the history, since no token stays behind to fetch a base with.
      - uses: actions/checkout@v6
        with: { fetch-depth: 0, submodules: recursive, persist-credentials: false }
      - name: Install system packages
        if: inputs.setup != ''
        env:
          SETUP: ${{ inputs.setup }}
        run: bash -e -o pipefail -c "$SETUP"
      - name: Name the cache
        id: names
        shell: bash
        run: |
          library=$(printf %s "$LIBRARY" | sha256sum | cut -c1-8)
          rust=$(cd "$LIBRARY" && rustc -vV | sha256sum | cut -c1-12)
          echo "library=$library" >>"$GITHUB_OUTPUT"
          echo "cache=crater-triage-$library-$rust-${{ matrix.share }}of${{ inputs.shares }}-" >>"$GITHUB_OUTPUT"
      - id: restored
        uses: actions/cache/restore@v5
        with:
          path: ~/.cache/crater-triage
          key: ${{ steps.names.outputs.cache }}
          restore-keys: ${{ steps.names.outputs.cache }}
      - uses: $/build
        with:
          dependents: ${{ inputs.dependents }}
          library: ${{ inputs.library }}
          share: ${{ matrix.share }}/${{ inputs.shares }}
          cache: ~/.cache/crater-triage
          fill-cache: ${{ env.IS_DEFAULT_BRANCH == 'true' && 'on' || 'off' }}
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: crater-logs-${{ steps.names.outputs.library }}-${{ matrix.share }}
          path: crater-logs
          if-no-files-found: ignore
          overwrite: true
      # An entry never changes, so its key ends in what it holds. One that holds nothing new is not saved again.
      - name: Name what was compiled
        id: compiled
        if: ${{ !cancelled() && steps.names.outcome == 'success' }}
        shell: bash
        run: |
          cd ~/.cache/crater-triage/crater-triage-builds/builds 2>/dev/null || exit 0
          files=$(find . -type f | sort | sha256sum | cut -c1-12)
          echo "key=${{ steps.names.outputs.cache }}$files" >>"$GITHUB_OUTPUT"
      # Only the default branch's entry serves other pull requests.
      - if: >-
          !cancelled() && steps.compiled.outputs.key != '' &&
          steps.compiled.outputs.key != steps.restored.outputs.cache-matched-key &&
          (env.IS_DEFAULT_BRANCH == 'true' || steps.restored.outputs.cache-matched-key == '')
        uses: actions/cache/save@v5
        with:
          path: ~/.cache/crater-triage
          key: ${{ steps.compiled.outputs.key }}

  gate:
    needs: build
    # GitHub counts a skipped job as passed.
    if: always()
    runs-on: ${{ inputs.runner }}
    permissions: { actions: read, contents: read, pull-requests: write }
    outputs:
      verdict: ${{ steps.triage.outputs.verdict }}
    steps:
      - uses: actions/checkout@v6
        with: { sparse-checkout: .github, persist-credentials: false }
      - name: Name the logs
        id: names
        env:
          LIBRARY: ${{ inputs.library }}
        run: echo "library=$(printf %s "$LIBRARY" | sha256sum | cut -c1-8)" >>"$GITHUB_OUTPUT"
      - id: triage
        uses: $/
        with:
          artifacts: crater-logs-${{ steps.names.outputs.library }}-*
          build-result: ${{ needs.build.result }}
          fail-on: ${{ inputs.fail-on }}
          comment-key: ${{ inputs.library == '.' && 'default' || steps.names.outputs.library }}
          link-files: true
      - if: always() && steps.triage.outputs.report-html
        uses: actions/upload-artifact@v7
        with:
          name: crater-report-${{ steps.names.outputs.library }}
          path: |
            ${{ steps.triage.outputs.report-html }}
            ${{ steps.triage.outputs.report-json }}
            ${{ steps.triage.outputs.notices }}
          overwrite: true
