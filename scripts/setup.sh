# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build="$root/build"

# Debian and Ubuntu names.
mapfile -t build_packages < <(grep -v '^#' "$root/scripts/run-time-packages.txt")
build_packages+=(
    g++ cmake ninja-build ccache nlohmann-json3-dev libzip-dev zlib1g-dev
    qt6-base-dev qt6-declarative-dev qt6-svg-dev qt6-shadertools-dev qt6-shader-baker
)
test_packages=(xvfb xdotool python3-jsonschema locales qt6-gtk-platformtheme qt6-l10n-tools)
benchmark_packages=(librlottie-dev qml6-module-qtquick-timeline python3)
player_packages=(chromium librlottie-dev time lua5.4 unzip)
lint_packages=(clang-19 clang-format-19 clang-tidy-19 qt6-declarative-dev-tools python3 flake8 mypy shellcheck)

install_missing() {
    if ! command -v apt-get >/dev/null; then
        if [[ ! -f "$build/build.ninja" ]]; then
            echo "There is no apt here, so nothing is installed for you. You need your system's equivalents of:" >&2
            printf '  %s\n' "$@" >&2
        fi
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing with apt: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# The players that the exports are checked in. What npm installs stays in the build folder.
install_players() {
    local sources="$root/tests/export/browser" target="$build/browser" node_packages=()
    command -v npm >/dev/null || node_packages=(nodejs npm)
    install_missing "${player_packages[@]}" "${node_packages[@]}"
    diff -rq --exclude=node_modules --exclude=exported --exclude='*.mjs' "$sources" "$target" &>/dev/null &&
        [[ -f "$target/play.mjs" ]] && return
    mkdir -p "$target"
    rm -f "$target/play.mjs"
    cp "$sources"/* "$target"
    (cd "$target" && npm install --include=dev --no-package-lock --no-audit --no-fund --ignore-scripts && npx tsc)
}

# Arguments go to CMake.
configure() {
    if [[ ! -f "$build/CMakeCache.txt" ]]; then
        set -- -G Ninja -DCMAKE_BUILD_TYPE=Release "$@"
        if command -v ccache >/dev/null; then
            set -- -DCMAKE_CXX_COMPILER_LAUNCHER=ccache "$@"
        fi
    elif (($# == 0)); then
        return
    fi
    cmake -S "$root" -B "$build" --log-level=WARNING "$@"
}

# Arguments go to `cmake --build`.
compile() {
    # These let ccache work with precompiled headers. Not CCACHE_BASEDIR: it would hand this checkout another's.
    CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime \
        cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" "$@"
}
