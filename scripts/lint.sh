#!/usr/bin/env bash
# Checks the format of all code and runs its linters. With paths, clang-tidy reads only those.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

install_web_tools
install_packages "${test_packages[@]}" git clang-format-19 clang-tidy-19 shellcheck flake8 mypy
build lint taquin_commit "${python_options[@]}"
cd "$root"

sources() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

sources '*.cpp' '*.hpp' | xargs -0 clang-format-19 --dry-run --Werror
sources '*.sh' .ci/run | xargs -0 shellcheck --external-sources
sources '*.py' '*.pyi' | xargs -0 /usr/bin/python3 -m flake8 --max-line-length 110
sources 'scripts/*.py' | xargs -0 /usr/bin/python3 -m mypy --strict --ignore-missing-imports --cache-dir build/mypy
/usr/bin/python3 -m mypy --strict --cache-dir build/mypy engine/python/taquin examples/*.py
node_modules/.bin/eslint --max-warnings 0 experiments tests eslint.config.js
node_modules/.bin/tsc

# tidy BUILD: checks the files named on standard input.
tidy() {
  xargs -0 -n 1 -P "$(nproc)" clang-tidy-19 -p "build/$1" --quiet --config-file .clang-tidy \
    --extra-arg=-fno-caret-diagnostics --extra-arg=-Wno-unknown-warning-option
}

if (($# > 0)); then
  sources "$@" | tidy lint
else
  # Most of clang-tidy's time goes on headers, so it reads the debug build's batches of sources.
  build debug taquin_commit "-DTAQUIN_WERROR=${CI:-OFF}"
  mapfile -t batches < <(grep -o '"file": ".*/Unity/[^"]*' build/debug/compile_commands.json | cut -d '"' -f 4)
  printf '%s\0' "${batches[@]}" | tidy debug
  sources '*.cpp' | grep -zvFf <(sed -n "s|^#include \"$root/\(.*\)\"|\1|p" "${batches[@]}") | tidy lint
fi
say "lint found nothing"
