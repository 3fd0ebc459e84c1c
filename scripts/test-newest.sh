#!/usr/bin/env bash
# test-newest.sh gcc|clang: builds with conda-forge's newest compiler and libraries, and runs the tests.
# Further arguments go to ctest. Needs micromamba. Remove build/environments and build/newest-* to upgrade.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

case ${1:-} in
  gcc) compiler=gxx ;;
  clang) compiler=clangxx ;;
  *) give_up "usage: $0 gcc|clang [CTEST_OPTION...]" ;;
esac
preset=newest-$1
shift

libraries=(fmt libhwy tbb-devel libboost-devel icu json-c re2 openmpi)
conda_environment "$preset" "$compiler" "${libraries[@]}" cmake ninja pkg-config xxhash nlohmann_json \
  gtest gmock rapidcheck benchmark
conda_versions "$preset" "$compiler" "${libraries[@]}" cmake
install_web_tools
install_packages libcsv-dev python3 python3-matplotlib python3-pandas time
# conda-forge has no libcsv, and its compilers see nothing of the system's.
ln -sf /usr/include/csv.h "$root/build/environments/$preset/include"
ln -sf /usr/lib/*/libcsv.so "$root/build/environments/$preset/lib"

PATH=$root/build/environments/$preset/bin:$PATH
# Warnings are not errors here, since a compiler that brings a new one arrives with no commit of ours.
build "$preset" all
exec ctest --test-dir "$root/build/$preset" --output-on-failure --parallel "$(nproc)" --no-tests=error "$@"
