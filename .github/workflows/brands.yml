# Builds and smokes the brands that a change touches. See docs/ci.md.
name: Brands

on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: brands-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

env:
  LOBBYKIT: node scripts/launcher.js
  # Brands in one job share a compile, and are smoked one after another.
  BRANDS_PER_JOB: 4

defaults:
  run:
    shell: bash

jobs:
  changed:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    outputs:
      groups: ${{ steps.find.outputs.groups }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - id: find
        name: Find the changed brands
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          mkdir "$RUNNER_TEMP/base" "$RUNNER_TEMP/none"
          # Every brand counts as changed when the code did, or when the base cannot be read.
          if ! {
            git diff --quiet "${BASE:-none}" HEAD -- . ':!brands' ':!docs' ':!*.md' &&
              git archive "$BASE" brands | tar -x -C "$RUNNER_TEMP/base" &&
              $LOBBYKIT diff "$RUNNER_TEMP/base/brands" brands >"$RUNNER_TEMP/diff" &&
              ids=$($LOBBYKIT diff "$RUNNER_TEMP/base/brands" brands --names)
          }; then
            ids=$($LOBBYKIT diff "$RUNNER_TEMP/none" brands --names)
            echo 'Every brand is checked.' >"$RUNNER_TEMP/diff"
          fi
          sed 's/^/    /' "$RUNNER_TEMP/diff" >>"$GITHUB_STEP_SUMMARY"
          groups=$(xargs -r -n "$BRANDS_PER_JOB" <<<"$ids" | sed 's/.*/"&"/' | paste -sd,)
          echo "groups=[$groups]" >>"$GITHUB_OUTPUT"

  smoke:
    name: smoke ${{ matrix.brands }}
    needs: changed
    if: needs.changed.outputs.groups != '[]'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        brands: ${{ fromJSON(needs.changed.outputs.groups) }}
    env:
      BRANDS: ${{ matrix.brands }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Build and smoke
        run: |
          read -ra ids <<<"$BRANDS"
          $LOBBYKIT build "${ids[@]}"
          $LOBBYKIT smoke "${ids[@]}" --report smoke/report.html --junit smoke/junit.xml
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: smoke-${{ strategy.job-index }}
          path: smoke

  # A matrix has no fixed names, so this is the check for a branch rule to require.
  passed:
    name: Brands passed
    needs: [changed, smoke]
    if: always()
    runs-on: ubuntu-latest
    steps:
      - if: contains(needs.*.result, 'failure') || contains(needs.*.result, 'cancelled')
        run: exit 1
