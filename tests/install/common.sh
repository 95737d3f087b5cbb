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

package_flags() {
    PKG_CONFIG_PATH=$STAGE$LIBDIR/pkgconfig:${PKG_CONFIG_PATH-} PKG_CONFIG_SYSROOT_DIR=$STAGE \
        pkg-config --cflags --libs "$@"
}

# compile COMPILER ARGUMENT...: makes ./program, with only what pkg-config says of $package.
compile() {
    local flags
    read -ra flags < <(echo "$SANITIZER_FLAGS" "$(package_flags "${package:-waypoint-sim}")")
    "$@" -Wall -Wextra -Werror "${flags[@]}" -o program
}

# exported_symbols [--dynamic] LIBRARY
exported_symbols() {
    nm --extern-only --defined-only "$@" | awk 'NF == 3 { print $3 }' | sort
}

# All of both released libraries, but for what reads XML or imports a map.
runtime_symbols() {
    cut -d ' ' -f 2 "$SOURCE_FOLDER/tests/install/symbols.txt" |
        grep -vE '^wpt_(network_(load|load_memory|copy_(items|text)|paste_(items|text)|duplicate)|import_.*|osm_.*|is_osm_path)$' | sort
}

# Makes ./town.wpmap, and sets $town_hash to the state that a minute of the XML reaches.
pack_town() {
    skip_without waypoint
    waypoint convert "$town" town.wpmap
    town_hash=$(waypoint simulate "$town" --seconds 60 --json | grep -oP '"state_hash":"\K[0-9a-f]+')
}

# check_runtime_example COMMAND...
check_runtime_example() {
    "$@" town.wpmap | diff - <(printf '%s\n' "Waypoint $VERSION, prebaked" "state $town_hash" "0 blocks left") ||
        fail "$* gave another result"
}
