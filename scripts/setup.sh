#!/bin/sh
# Installs what is missing: `setup.sh run` for the benchmarks, `setup.sh dev` for `make test` too.
# It says nothing, and takes no time, when all is there.
set -eu
cd "$(dirname "$0")/.."
venv=$(scripts/venv.sh)
exec >&2
mode=${1:-run}
python=${PYTHON:-python3}
lock_seconds=600

fail() {
    echo "kpqc-bench: $1"
    exit 1
}

has() {
    command -v "$1" >/dev/null 2>&1
}

# A compiler prints the bare name of a library that it cannot find.
has_library() {
    has "$1" && [ "$("$1" -print-file-name="$2")" != "$2" ]
}

missing_packages() {
    [ "$(uname)" = Darwin ] || has_library gcc libc.so || echo build-essential
    has arm-none-eabi-gcc || echo gcc-arm-none-eabi
    has_library arm-none-eabi-gcc libc.a || echo libnewlib-arm-none-eabi
    [ -x "$venv/bin/pip" ] || "$python" -c 'import ensurepip' 2>/dev/null || echo python3-venv
    if [ "$mode" = dev ]; then
        has git || echo git
        has g++ || echo g++
        has cppcheck || echo cppcheck
        has pkg-config || echo pkgconf
        has valgrind || echo valgrind
        has clang && [ -n "$(find "$(clang -print-resource-dir)/" -name '*fuzzer*')" ] ||
            echo clang libclang-rt-dev
        has llvm-symbolizer || echo llvm
        has chromium || echo chromium
        has chromedriver || echo chromium-driver
        has pdflatex && kpsewhich booktabs.sty >/dev/null || echo texlive-latex-recommended
        has st-flash || echo stlink-tools
        has openocd || echo openocd
        has qemu-system-arm || echo qemu-system-arm
        has qemu-aarch64 || echo qemu-user
        has_library aarch64-linux-gnu-gcc libc.a || echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    fi
}

# Another apt, such as the system's own updates, may hold the locks. Only `install` can wait itself.
update_lists() {
    deadline=$(($(date +%s) + lock_seconds))
    until said=$($as_root env LC_ALL=C apt-get update -qq 2>&1); do
        echo "$said"
        case $said in *"Could not get lock"*) ;; *) return 1 ;; esac
        [ "$(date +%s)" -lt $deadline ] || return 1
        sleep 5
    done
}

install_packages() {
    has apt-get || fail "please install what Debian calls $*, and run this again"
    as_root=
    if [ "$(id -u)" != 0 ]; then
        has sudo || fail "there is no sudo; please run as root: apt-get install $*"
        as_root=sudo
    fi
    echo "kpqc-bench: installing $* with ${as_root:+sudo }apt-get"
    update_lists || echo "kpqc-bench: going on with the package lists at hand"
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=$lock_seconds "$@" || fail "apt-get could not install $*"
}

# The stamp has the folder in it because a virtual environment does not survive a move.
install_requirements() {
    stamp=$venv/$1.installed
    wanted=$({ pwd -P && cat "$1" pyproject.toml; } | cksum)
    [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || return 0
    echo "kpqc-bench: installing $1 into $venv"
    "$venv/bin/python" -m pip install -q --disable-pip-version-check -r "$1" &&
        "$venv/bin/python" -m pip install -q --disable-pip-version-check --no-deps \
            --no-build-isolation -e . ||
        fail "pip could not install $1"
    echo "$wanted" >"$stamp"
}

packages=$(missing_packages)
[ -z "$packages" ] || install_packages $packages

if [ ! -x "$venv/bin/python" ] || [ ! -x "$venv/bin/pip" ]; then
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 10))' ||
        fail "Python 3.10 or later is needed; PYTHON=... names another than $python"
    "$python" -m venv --clear "$venv"
fi
install_requirements requirements.txt
[ "$mode" != dev ] || install_requirements requirements-dev.txt
