#!/usr/bin/env bash
# Cross-compiles the engine's tests for aarch64, and runs them under qemu-user. Arguments go to ctest.
# Needs micromamba and Debian.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

# Unpacks Debian's arm64 packages in a folder. Its own package lists leave the system's as they are.
unpack_arm64_packages() (
  local folder=$root/build/environments/aarch64-debian package
  [[ ! -e $folder/asked-for || $(<"$folder/asked-for") != "$*" ]] || return 0
  say "unpacking for arm64: $*"
  rm -rf "$folder"
  mkdir -p "$folder/apt/lists/partial"
  cd "$folder/apt"
  local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "APT::Sandbox::User=$(id -un)"
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o Dir::State::Status=/dev/null)
  "${apt[@]}" update >&2 || say "could not update all package lists"
  "${apt[@]}" download "$@" >&2 || give_up "could not download the packages"
  for package in *.deb; do dpkg-deb --extract "$package" "$folder"; done
  cd "$folder"
  rm -r apt
  echo "$*" >asked-for
)

install_packages cmake ninja-build pkg-config python3 qemu-user
# Highway comes from conda-forge, since Debian 12's is older than the fixed-size SVE targets.
conda_environment aarch64-compiler gxx_impl_linux-aarch64
conda_environment aarch64 --platform linux-aarch64 fmt libhwy icu nlohmann_json
unpack_arm64_packages libboost1.74-dev libtbb-dev libtbb12 libtbbmalloc2 libtbbbind-2-5 libxxhash-dev libxxhash0 \
  libcsv-dev libcsv3 libjson-c-dev libjson-c5 libre2-dev libre2-9 libgtest-dev libgmock-dev librapidcheck-dev
conda_versions aarch64-compiler gxx_impl_linux-aarch64
conda_versions aarch64 fmt libhwy icu

build aarch64 all
run_tests() { ctest --test-dir "$root/build/aarch64" --output-on-failure --parallel "$(nproc)" --no-tests=error "$@"; }

say "a processor with SVE must get the NEON kernel"
QEMU_CPU=max run_tests --tests-regex 'Kernel\.IsTheOneForTheTarget'
say "the tests, on a processor with NEON only"
QEMU_CPU=neoverse-n1 run_tests "$@"
