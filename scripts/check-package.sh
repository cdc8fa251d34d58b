#!/bin/sh
# Installs the CLI outside the checkout, from a packed file and from a git URL, and runs each.
set -eu
root=$(pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

packed=$(npm pack --silent --pack-destination "$scratch")
for source in "$scratch/$packed" "git+file://$root"; do
  cd "$(mktemp -d "$scratch/user.XXXXXX")"
  echo '{}' >package.json
  npm install --silent --no-audit --no-fund "$source"
  # The HTML report needs files from beside the CLI's own bundle.
  node_modules/.bin/crater-triage "$root/fixtures/demo" --fail-on never --format html --output report.html
  grep -q '6 of 11 crates regressed' report.html
  node_modules/.bin/crater-triage-build --help | grep -q 'Usage: crater-triage-build'
  test -f node_modules/crater-triage/dist/worker/index.js
  echo "crater-triage $(node_modules/.bin/crater-triage --version) runs, installed from $source"
done
