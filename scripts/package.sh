#!/usr/bin/env bash
# Makes a .deb and a tarball in build/packages.
#   --check   then unpacks each outside the checkout and uses it, and builds the examples both ways
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

install_packages "${build_packages[@]}" dpkg-dev file git
build release all
packages=$root/build/packages
rm -rf "$packages"
cpack --config "$root/build/release/CPackConfig.cmake" -B "$packages" >&2
rm -r "$packages/_CPack_Packages"
ls "$packages"/*
[[ ${1:-} == --check ]] || exit 0

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export TAQUIN_CACHE=$scratch/cache

dpkg-deb --extract "$packages"/*.deb deb
PATH=$scratch/deb/usr/bin:$PATH
taquin study --quiet >/dev/null
grep -q '<svg' results/report.html
taquin bench --suite 4x4 --ids 1-3 --heuristic pdb:5-5-5 --output runs.csv | grep '3/3'
taquin-plot all results/*.csv | grep solved.png
test -x deb/usr/bin/taquin-cluster
bash -n deb/usr/share/bash-completion/completions/taquin

# examples NAME CMAKE_OPTION...: builds and runs the installed examples.
examples() {
  local name=$1
  shift
  { cmake -G Ninja -S tarball/share/doc/taquin/examples -B "$name" "$@" && cmake --build "$name"; } >log 2>&1 ||
    { cat log >&2 && give_up "the examples do not build by $name"; }
  "$name/solve_and_count" | grep '^2 boards'
  (cd "$name" && ./own_algorithm) | grep 'textbook-ida.*100/100'
  "$name/incremental_heuristic" | grep 'weight 1: 31 moves, optimal'
  "$name/own_hypothesis" | grep 'proved on 40320'
}

mkdir tarball
tar -xzf "$packages"/*.tar.gz -C tarball --strip-components 1
tarball/bin/taquin check --suite 3x3 --ids 1
examples find_package -DCMAKE_PREFIX_PATH="$scratch/tarball"
examples FetchContent -DTAQUIN_URL="file://$root" -DTAQUIN_TAG="$(git -C "$root" rev-parse HEAD)" \
  -DCMAKE_CXX_FLAGS=-O0 -DCMAKE_UNITY_BUILD=ON # only to be quick
say "the packages work"
