#!/usr/bin/env bash
# Installs the committed project in empty folders, from a tarball and from its git URL, and plays it in each.
# It uses the Node.js on PATH, and takes minutes wherever the SQLite driver has to be compiled.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

tarball=$work/$(cd "$project" && npm pack --silent --pack-destination "$work" | tail -n 1)

for source in "$tarball" "git+file://$project"; do
  folder=$(mktemp -d -p "$work")
  echo '{ "private": true, "allowScripts": { "better-sqlite3": true } }' >"$folder/package.json"
  (cd "$folder" && npm install --silent "$source")
  (cd "$project" && npx tsx scripts/play-installed.ts "$folder")
  echo "ok: $source on Node.js $(node --version)"
done
