#!/usr/bin/env bash
# Installs what is missing, builds, and runs `taquin ARGS`; with no arguments, `taquin study`.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

install_packages "${build_packages[@]}"
build release programs
(($# > 0)) || set -- study
exec "$root/build/bin/taquin" "$@"
