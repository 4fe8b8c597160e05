# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing, and builds. All chatter goes to standard
# error, so that standard output is the program's alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

core_packages=(
  cmake ninja-build libhwy-dev libeigen3-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev
  libboost-dev
)
build_packages=(
  "${core_packages[@]}" g++ pkg-config libcli11-dev libflint-dev libcairo2-dev libgd-dev
  libexif-dev libgdk-pixbuf-2.0-dev libjpeg-dev libpango1.0-dev libutf8proc-dev
  fonts-dejavu-core fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji libcpp-httplib-dev
)
# shellcheck disable=SC2034  # used by the scripts that source this one
test_packages=(
  libgtest-dev libgmock-dev pybind11-dev python3-dev python3-numpy python3-scipy python3-pandas
  python3-pil python3-pytest python3-selenium python3-nbclient python3-ipykernel
  texlive-latex-base
)

in_conda() { [[ -n ${CONDA_PREFIX:-} && -e $CONDA_PREFIX/include/flint/flint.h ]]; }

# Debian's own Python, which sees Debian's packages whatever else is on the path.
python=/usr/bin/python3
# shellcheck disable=SC2034
if in_conda; then python=$CONDA_PREFIX/bin/python; fi

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named packages that are missing. A conda environment brings its own.
require_packages() {
  if in_conda; then return; fi
  if ! command -v apt-get >/dev/null; then
    echo "This script installs packages on Debian and Ubuntu. Elsewhere, first run:" >&2
    echo "  conda env create -f environment.yml && conda activate ladders" >&2
    exit 1
  fi
  local installed package missing=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    [[ $installed$'\n' == *"installed $package"$'\n'* && $installed$'\n' != *"-installed $package"$'\n'* ]] ||
      missing+=("$package")
  done
  if ((${#missing[@]} == 0)); then return; fi
  echo "Installing missing packages: ${missing[*]}" >&2
  as_root apt-get update -qq </dev/null >&2
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2 || {
    echo "Ladders needs the packages of Debian 12, Ubuntu 24.04 or later. On an older system, run:" >&2
    echo "  conda env create -f environment.yml && conda activate ladders" >&2
    exit 1
  }
}

# Installs what the build needs, and any other packages that are named.
require_build_packages() {
  require_packages "${build_packages[@]}" "$@"
  # Arb is a package of its own before FLINT 3.
  if [[ ! -e /usr/include/flint/arb.h ]]; then require_packages libflint-arb-dev; fi
}

# build TARGET [CMAKE OPTIONS]: configures if need be, and builds in build/release.
build() {
  local target=$1
  shift
  # conda-forge's gdk-pixbuf looks for its loader of GIFs in the `lib` beside the program's folder.
  if in_conda; then mkdir -p "$root/build" && ln -sfn "$CONDA_PREFIX/lib" "$root/build/lib"; fi
  if (($# > 0)) || [[ ! -e $root/build/release/build.ninja ]]; then
    (cd "$root" && cmake --preset release --log-level=WARNING "$@") </dev/null >&2
  fi
  cmake --build "$root/build/release" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$target" </dev/null >&2
}

# conda_tools NAME PACKAGES: installs packages from conda-forge in build/tools/NAME, unless they are
# there, and puts them first on the path.
conda_tools() {
  local folder=$root/build/tools/$1 conda
  shift
  if [[ $(cat "$folder/.packages" 2>/dev/null) != "$*" ]]; then
    conda=$({ type -P micromamba mamba conda || true; } | head -n 1)
    if [[ -z $conda ]]; then
      echo "This needs $1 from conda-forge, but none of micromamba, mamba and conda is on the path." >&2
      echo "Install one of them, for example from https://conda-forge.org/download, and run this again." >&2
      exit 1
    fi
    echo "Installing from conda-forge: $*" >&2
    rm -rf "$folder"
    "$conda" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" </dev/null >&2
    echo "$*" >"$folder/.packages"
  fi
  PATH=$folder/bin:$PATH
}
