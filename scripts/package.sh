#!/usr/bin/env bash
# Makes a .deb, a tarball and a wheel in build/packages.
#   --check   then unpacks each outside the checkout and uses it, and builds the examples both ways
#   --check-pip   then has pip build and install the last commit from its git URL, and uses that
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

install_packages "${build_packages[@]}" "${python_packages[@]}" dpkg-dev file git patchelf python3-venv
build release all "${python_options[@]}"
packages=$root/build/packages
rm -rf "$packages"
cpack --config "$root/build/release/CPackConfig.cmake" -B "$packages" >&2
rm -r "$packages/_CPack_Packages"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# The wheel takes what has just been built, and auditwheel adds the libraries that it needs.
/usr/bin/python3 -m venv tools
tools/bin/pip install --quiet 'auditwheel<6.2' 'wheel<0.46' >&2
mkdir -p staged/taquin/bin
cp "$root"/build/release/python/taquin/*.* staged/taquin
cp "$root/build/bin/taquin" staged/taquin/bin
strip staged/taquin/*.so staged/taquin/bin/taquin
tools/bin/pip wheel --quiet --no-deps --wheel-dir bare "$root" --config-settings wheel.cmake=false \
  --config-settings wheel.platlib=true --config-settings "wheel.packages=$scratch/staged/taquin" >&2
# The newest platform that this system's own glibc can install.
glibc=$(getconf GNU_LIBC_VERSION | cut -d . -f 2)
platform=$(tools/bin/auditwheel repair --help | grep -o "manylinux_2_[0-9]*_$(uname -m)" | sort -V |
  awk -F _ -v glibc="$glibc" '$3 <= glibc' | tail -n 1)
tools/bin/auditwheel repair --plat "$platform" --wheel-dir repaired bare/*.whl >log 2>&1 ||
  { cat log >&2 && give_up "no wheel for $platform"; }
tools/bin/wheel unpack --dest unpacked repaired/*.whl >&2
# The system's headers that the engine, the module and the program include.
mapfile -t headers < <(ninja -C "$root/build/release" -t deps |
  awk '/^[^ ]/ { ships = $1 ~ /\/taquin(_[a-z]+)?\.dir\// } ships && $1 ~ /^\/usr\/include\// { print $1 }' | sort -u)
"$root/scripts/add-licences.sh" unpacked/* "${headers[@]}"
tools/bin/wheel pack --dest-dir "$packages" unpacked/* >&2
ls "$packages"/*
export TAQUIN_CACHE=$scratch/cache

# use_with_pip REQUIREMENT: in a fresh virtual environment.
use_with_pip() {
  /usr/bin/python3 -m venv user
  user/bin/pip install --quiet "$1" gymnasium pytest >&2
  user/bin/taquin study --quiet --output-dir by-pip >/dev/null
  user/bin/python -B -m pytest -q -p no:cacheprovider "$root/tests/python"
}

[[ ${1:-} != --check-pip ]] || use_with_pip "git+file://$root@$(git -C "$root" rev-parse HEAD)"
[[ ${1:-} == --check ]] || exit 0
use_with_pip "$packages"/*.whl
ls user/lib/*/site-packages/taquin-*.dist-info/licenses/{onetbb/Apache-2.0,pybind11/copyright} >/dev/null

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
read -ra flags < <(pkg-config --cflags --libs tarball/lib*/pkgconfig/taquin.pc)
g++ -std=c++20 -Wall -Wextra -Werror -fsyntax-only -Itarball/include -x c++ - < <(
  find tarball/include -name '*.hpp' -printf '#include <%P>\n'
)
g++ -std=c++20 tarball/share/doc/taquin/examples/solve_and_count.cpp "${flags[@]}" -o by-pkg-config
./by-pkg-config | grep '^2 boards'
examples find_package -DCMAKE_PREFIX_PATH="$scratch/tarball"
examples FetchContent -DTAQUIN_URL="file://$root" -DTAQUIN_TAG="$(git -C "$root" rev-parse HEAD)" \
  -DCMAKE_CXX_FLAGS=-O0 -DCMAKE_UNITY_BUILD=ON # only to be quick
say "the packages work"
