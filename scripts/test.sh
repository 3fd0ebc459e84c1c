#!/usr/bin/env bash
# Installs what is missing, builds, and runs the tests. Further arguments go to ctest.
#   --sanitize   the quick tests, under AddressSanitizer and UndefinedBehaviorSanitizer
# With CI=true, warnings are errors.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

preset=release
options=("${python_options[@]}")
if [[ ${1:-} == --sanitize ]]; then
  preset=debug
  options=()
  shift
fi

install_web_tools
install_packages "${test_packages[@]}"
build "$preset" all -DTAQUIN_TESTS=ON "-DTAQUIN_WERROR=${CI:-OFF}" "${options[@]}"
cd "$root"
# One job more than there are cores, since the tests of the game and of time limits mostly wait.
exec ctest --preset "$preset" --parallel "$(($(nproc) + 1))" --no-tests=error "$@"
