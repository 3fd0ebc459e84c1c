# shellcheck shell=bash
# Set-up that the other scripts share. Its messages go to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake ninja-build pkg-config libboost-dev libboost-program-options-dev libcsv-dev
  libfmt-dev libhwy-dev libicu-dev libjson-c-dev libre2-dev libtbb-dev libxxhash-dev nlohmann-json3-dev)
# Without these there is no taquin-cluster and no plots.
build_packages+=(libopenmpi-dev openmpi-bin python3-matplotlib)
python_packages=(python3 python3-dev python3-numpy pybind11-dev)
# shellcheck disable=SC2034  # read by the scripts that source this one
python_options=(-DTAQUIN_PYTHON=ON -DPython3_EXECUTABLE=/usr/bin/python3)
# shellcheck disable=SC2034  # read by the scripts that source this one
test_packages=("${build_packages[@]}" libgtest-dev libgmock-dev libbenchmark-dev librapidcheck-dev nauty
  time "${python_packages[@]}" python3-pandas python3-pytest)

missing_packages=()

say() { echo "taquin: $*" >&2; }

# Installs those of the named Debian packages that are missing. Where it cannot, it notes them and
# goes on, since the libraries may have come from somewhere else.
install_packages() {
  local package as_root=()
  missing_packages=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing_packages+=("$package")
  done
  ((${#missing_packages[@]} > 0)) || return 0
  command -v apt-get >/dev/null || return 0
  if ((EUID != 0)); then
    sudo -n true 2>/dev/null || { [[ -t 0 ]] && command -v sudo >/dev/null && sudo -v; } || return 0
    as_root=(sudo)
  fi
  say "installing ${missing_packages[*]}"
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || say "could not update the package lists"
  if "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=120 "${missing_packages[@]}" >/dev/null </dev/null; then
    missing_packages=()
    rm -f "$root"/build/*/configured # so that optional parts are looked for again
  fi
}

# The browser, and the packages of package-lock.json. Node.js may have come from outside Debian.
install_web_tools() {
  local wanted=()
  command -v chromium >/dev/null || wanted+=(chromium)
  command -v node >/dev/null || wanted+=(nodejs)
  command -v npm >/dev/null || wanted+=(npm)
  install_packages "${wanted[@]}"
  if ! command -v npm >/dev/null; then
    say "npm is missing, so the game's page is not tested"
  elif [[ ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
    say "installing the packages of package.json"
    (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
  fi
}

give_up() {
  say "$1"
  ((${#missing_packages[@]} == 0)) || say "as root, run: apt-get install ${missing_packages[*]}"
  exit 2
}

# conda_environment NAME ARGUMENT...: makes build/environments/NAME from conda-forge's newest packages, once.
conda_environment() {
  local prefix=$root/build/environments/$1
  shift
  [[ ! -e $prefix/asked-for || $(<"$prefix/asked-for") != "$*" ]] || return 0
  command -v micromamba >/dev/null || give_up "micromamba is not installed"
  say "installing from conda-forge: $*"
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 </dev/null ||
    give_up "could not install the packages"
  echo "$*" >"$prefix/asked-for"
}

# conda_versions NAME PACKAGE...: says which versions of those packages the environment has.
conda_versions() {
  local records=$root/build/environments/$1/conda-meta package record versions=()
  shift
  for package in "$@"; do
    for record in "$records/$package"-[0-9]*.json; do versions+=("$(basename "${record%-*}")"); done
  done
  say "using ${versions[*]}"
}

# build PRESET TARGET [CMAKE_OPTION...]: quiet unless something fails.
build() (
  local preset=$1 target=$2
  shift 2
  cd "$root" || exit
  command -v cmake >/dev/null || give_up "cmake is not installed"
  mkdir -p "build/$preset"
  # Two commands of one pipeline must not build at the same time.
  exec 9>"build/$preset.lock"
  ! command -v flock >/dev/null || flock 9
  local log=build/$preset.log configured=build/$preset/configured
  if (($# > 0)) || [[ ! -e $configured ]]; then
    if command -v ninja >/dev/null; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
    [[ -e build/$preset/CMakeCache.txt ]] || say "building; the first time takes a few minutes"
    cmake --preset "$preset" "$@" >"$log" 2>&1 || { cat "$log" >&2 && give_up "could not configure the build"; }
    touch "$configured"
  fi
  cmake --build --preset "$preset" --target "$target" --parallel "$(nproc)" >"$log" 2>&1 </dev/null ||
    { cat "$log" >&2 && give_up "the build failed"; }
)
