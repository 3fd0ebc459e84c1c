#!/usr/bin/env bash
# Recomputes the results in data/results. It takes about six minutes on two cores, and 8 GB.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
mkdir -p data/results

# layers SHAPE "CELL..." [OPTION...]: the rows of a search from each cell.
layers() {
  local shape=$1 cells=$2 cell
  shift 2
  for cell in $cells; do
    "${TAQUIN:-scripts/run.sh}" bfs "$shape" --blank "$cell" --format csv "$@" | tail -n +2
  done
}

# Replaces a file only once all its rows are there.
save() {
  local rows
  rows=$("${@:3}")
  printf '%s\n%s\n' "$2" "$rows" >"data/results/$1"
}

# One cell of each class of mirror images.
radii() {
  local entry cell
  for entry in "2x2:0" "2x3:0 1" "2x4:0 1" "2x2x2:0" "3x3:0 1 4" "2x5:0 1 2" "2x6:0 1 2" "3x4:0 1 4 5" \
    "2x2x3:0 1" "2x7:0 1 2 3"; do
    for cell in ${entry#*:}; do layers "${entry%:*}" "$cell" | tail -n 1; done
  done
}

shopt -s inherit_errexit
save 2x2x3-layers.csv shape,blank,metric,depth,count layers 2x2x3 "0 1"
save radii.csv shape,blank,metric,radius,antipodes radii
save 3x3x3-layers.csv shape,blank,metric,depth,count layers 3x3x3 "0 1 4 13" --max-depth 18
