#!/usr/bin/env bash
# Recomputes the files in data/ and the figures in docs/. Arguments choose among the parts:
#   suites     the instance suites, with their proved lengths (under a minute)
#   results    radii and layer counts (6 minutes, 8 GB)
#   speed      the project's own timings in docs/performance.md (6 minutes, 12 GB)
#   pictures   the plot in the README
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

install_packages "${build_packages[@]}" time
build release programs
cd "$root"
mkdir -p data/results data/suites docs/images
taquin=build/bin/taquin

# layers SHAPE "CELL..." [OPTION...]: the rows of a search from each cell.
layers() {
  local shape=$1 cells=$2 cell
  shift 2
  for cell in $cells; do
    "$taquin" bfs "$shape" --blank "$cell" --format csv "$@" | tail -n +2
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

results() {
  save 2x2x3-layers.csv shape,blank,metric,depth,count layers 2x2x3 "0 1"
  save radii.csv shape,blank,metric,radius,antipodes radii
  save 3x3x3-layers.csv shape,blank,metric,depth,count layers 3x3x3 "0 1 4 13" --max-depth 18
}

# suite NAME SHAPE OPTION...: scrambled boards, each with its id and proved length.
suite() {
  local name=$1 boards lengths
  shift
  boards=$("$taquin" scramble "$@" --seed 1)
  lengths=$("$taquin" solve --file - --optimal --format csv <<<"$boards" | tail -n +2 | cut -d, -f8)
  {
    echo "# From: taquin scramble $* --seed 1"
    echo "# Each line: id, board, optimal length"
    grep -E '^# (shape|goal)' <<<"$boards"
    paste -d ' ' <(grep -v '^#' <<<"$boards") <(echo "$lengths") | nl -w 1 -s ' '
  } >"data/suites/$name.txt"
}

suites() {
  local shape
  for shape in 3x3 3x4 4x4 2x2x3; do suite "$shape" "$shape" --count 100; done
  suite 5x5-easy 5x5 --count 50 --walk 100
  suite 3x3x3 3x3x3 --count 50 --walk 50
}

speed() { scripts/measure.py; }

pictures() {
  local shape
  {
    echo shape,blank,metric,depth,count
    for shape in 3x3 2x2x2 2x5 2x2x3 3x4 2x6; do layers "$shape" 0; done
  } | scripts/plot.py distances /dev/stdin --output docs/images/distances.svg
}

shopt -s inherit_errexit
(($# > 0)) || set -- suites results speed pictures
for part; do
  case $part in
  suites | results | speed | pictures) "$part" ;;
  *) echo "$0: no part is called $part" >&2 && exit 2 ;;
  esac
done
