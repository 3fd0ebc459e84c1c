#!/usr/bin/env bash
# Checks the format of all code and runs its linters. With paths, clang-tidy reads only those.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

install_web_tools
install_packages "${test_packages[@]}" git clang-format-19 clang-tidy-19 shellcheck flake8 mypy
build release taquin -DTAQUIN_TESTS=ON
cd "$root"

sources() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

sources '*.cpp' '*.hpp' | xargs -0 clang-format-19 --dry-run --Werror
sources '*.sh' .ci/run | xargs -0 shellcheck --external-sources
sources '*.py' | xargs -0 /usr/bin/python3 -m flake8 --max-line-length 110
sources 'scripts/*.py' | xargs -0 /usr/bin/python3 -m mypy --strict --ignore-missing-imports --cache-dir build/mypy
node_modules/.bin/eslint --max-warnings 0 experiments tests eslint.config.js
node_modules/.bin/tsc
sources "${@:-*.cpp}" | xargs -0 -n 1 -P "$(nproc)" clang-tidy-19 -p build/release --quiet \
  --extra-arg=-fno-caret-diagnostics --extra-arg=-Wno-unknown-warning-option
say "lint found nothing"
