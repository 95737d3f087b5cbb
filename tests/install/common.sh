# shellcheck shell=bash
# What the tests of the installed files share. `make check` installs under $STAGE first.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

export LD_LIBRARY_PATH=$STAGE$LIBDIR${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
export PATH=$STAGE$BINDIR:$PATH
export data=$STAGE$DATADIR
export examples=$STAGE$DOCDIR/examples
export town=$data/waypoint/samples/town.xml

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

skip_without() {
    for program; do
        command -v "$program" >/dev/null || { echo "skipped: $program is missing" && exit 77; }
    done
}

# compile COMPILER ARGUMENT...: makes ./program, with only what pkg-config says of the libraries.
compile() {
    local flags
    read -ra flags < <(echo "$SANITIZER_FLAGS" "$(PKG_CONFIG_PATH=$STAGE$LIBDIR/pkgconfig:${PKG_CONFIG_PATH-} \
        PKG_CONFIG_SYSROOT_DIR=$STAGE pkg-config --cflags --libs waypoint-sim)")
    "$@" -Wall -Wextra -Werror "${flags[@]}" -o program
}
