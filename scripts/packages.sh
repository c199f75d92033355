# Sourced by the scripts that build: the Debian packages that each needs, and how to get them.
# shellcheck shell=bash

# What takes long to make, and does not change with our code, is kept here.
build_cache=${CHAMPION_BUILD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/champion-chess-build}

play_packages=(
    g++ cmake ninja-build pkg-config ccache mold
    libfmt-dev libexpected-dev libcli11-dev nlohmann-json3-dev
    libarchive-dev libzstd-dev zlib1g-dev libutf8proc-dev
    libsqlite3-dev libcurl4-openssl-dev ca-certificates gnuchess-book
    libhwy-dev libfathom-dev libglm-dev libmeshoptimizer-dev
    qt6-base-dev libqt6opengl6-dev qt6-svg-dev qt6-multimedia-dev qt6-qpa-plugins
    qt6-speech-dev qt6-declarative-dev
    libgl-dev libgl1-mesa-dri fonts-inter fonts-dejavu-core pgn-extract stockfish
    qt6-l10n-tools qt6-wayland dpkg-dev file
)
check_packages=(
    "${play_packages[@]}"
    libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev qt6-base-private-dev
    libcpp-httplib-dev
    xvfb xauth xdotool poppler-utils time desktop-file-utils
)
ci_packages=(
    "${check_packages[@]}"
    clang-19 libclang-rt-19-dev llvm-19 clang-format-19 clang-tidy-19 python3 mypy git
    g++-mingw-w64-x86-64-posix
)
windows_packages=(
    "${play_packages[@]}"
    g++-mingw-w64-x86-64-posix libz-mingw-w64-dev qt6-base-dev-tools
    make tcl nsis librsvg2-bin icoutils
)

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

# Every installed package, and every name that one of them provides. A package of one Debian release
# may be only such a name in the next.
installed_names() {
    dpkg-query -W -f '${db:Status-Status} ${Package}, ${Provides}\n' |
        sed -n 's/ ([^)]*)//g; s/^installed //p' | tr -s ', ' '\n'
}

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so install your system's equivalents of: $*" >&2
        return
    fi
    local package installed missing=()
    installed=$(installed_names)
    for package in "$@"; do
        if ! grep -qxF -- "$package" <<<"$installed"; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    echo "Installing: ${missing[*]}" >&2
    as_root apt-get -qq update >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install -y --no-install-recommends "${missing[@]}" >&2
}
