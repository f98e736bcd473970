# Validates, builds and smokes each brand and environment that a change touches, and daily all.
# lobbykit's docs/ci.md explains it.
name: Brands

on:
  pull_request:
  push:
    branches: [main, master]
  # Content starts and ends by its dates, with no commit. This run has no base, so it takes every build.
  schedule:
    - cron: "7 0 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: brands-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

env:
  BRANDS: brands
  # With --no, npx runs the project's own copy or fails. It never fetches a package of that name.
  LOBBYKIT: npx --no -- lobbykit
  # A build is one brand in one environment. Those of a job share a compile, and take turns.
  BUILDS_PER_JOB: 4
  # GitHub's limit for a matrix. When this many jobs are too few, each takes more builds.
  MOST_JOBS: 256

defaults:
  run:
    shell: bash

jobs:
  changed:
    runs-on: ubuntu-latest
    # A few brands take seconds, and a thousand live ones take minutes.
    timeout-minutes: 120
    outputs:
      jobs: ${{ steps.find.outputs.jobs }}
      minutes: ${{ steps.find.outputs.minutes }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      # npm 12 refuses a git dependency unless it is allowed; root allows those in package.json.
      # With scripts on, it would first install all of a git dependency's development packages.
      - run: npm ci --allow-git=root --ignore-scripts
      - id: find
        name: Find the changed brands
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          # The whole tree, since a brand may name any file, and in here, where its adapter finds node_modules.
          base=.lobbykit/base
          mkdir -p "$base/$BRANDS" "$RUNNER_TEMP/none"
          git archive "${BASE:-none}" | tar -x -C "$base" || echo 'The base cannot be read.'
          $LOBBYKIT diff "$base/$BRANDS" "$BRANDS" | tee "$RUNNER_TEMP/changes"
          # GitHub drops a summary of more than 1 MiB. The log has it all.
          head -c 500000 "$RUNNER_TEMP/changes" | sed 's/^/    /' >>"$GITHUB_STEP_SUMMARY"
          since=$base/$BRANDS
          if ! git diff --quiet "${BASE:-none}" HEAD -- . ":!$BRANDS" ':!docs' ':!*.md'; then
            since=$RUNNER_TEMP/none
            printf '\nEvery brand is checked, in every environment.\n' >>"$GITHUB_STEP_SUMMARY"
          fi

          # The list travels as a file, since outputs and variables are limited in size.
          $LOBBYKIT diff "$since" "$BRANDS" --builds >"$RUNNER_TEMP/builds"
          count=$(wc -l <"$RUNNER_TEMP/builds")
          each=$(((count + MOST_JOBS - 1) / MOST_JOBS))
          each=$((each > BUILDS_PER_JOB ? each : BUILDS_PER_JOB))
          echo "jobs=[$(seq -s, 1 $(((count + each - 1) / each)))]" >>"$GITHUB_OUTPUT"
          echo "minutes=$((10 + 5 * each))" >>"$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v4
        with:
          name: builds
          path: ${{ runner.temp }}/builds
          overwrite: true

  smoke:
    needs: changed
    if: needs.changed.outputs.jobs != '[]'
    runs-on: ubuntu-latest
    timeout-minutes: ${{ fromJSON(needs.changed.outputs.minutes) }}
    strategy:
      fail-fast: false
      matrix:
        job: ${{ fromJSON(needs.changed.outputs.jobs) }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci --allow-git=root --ignore-scripts
      - uses: actions/download-artifact@v4
        with:
          name: builds
          path: ${{ runner.temp }}
      - id: check
        name: Validate, build and smoke
        env:
          JOB: ${{ matrix.job }}
          JOBS: ${{ strategy.job-total }}
        run: |
          share=$(awk "NR % $JOBS == $JOB % $JOBS" "$RUNNER_TEMP/builds")
          mapfile -t builds <<<"$share"
          failed=0
          for build in "${builds[@]}"; do
            read -ra args <<<"$build"
            args+=(--brands "$BRANDS")
            report=smoke/${build/ --env /.}
            if ! {
              $LOBBYKIT validate "${args[@]}" &&
                $LOBBYKIT build "${args[@]}" &&
                $LOBBYKIT smoke "${args[@]}" --report "$report.html" --junit "$report.xml"
            }; then
              echo "::error::$build failed in job $JOB"
              failed=1
            fi
          done
          exit "$failed"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: smoke-${{ matrix.job }}
          path: smoke
          overwrite: true

  # A matrix has no fixed names, so this is the check for a branch rule to require.
  passed:
    name: Brands passed
    needs: [changed, smoke]
    if: always()
    runs-on: ubuntu-latest
    steps:
      - if: contains(needs.*.result, 'failure') || contains(needs.*.result, 'cancelled')
        run: exit 1
