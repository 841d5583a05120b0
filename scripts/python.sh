# Finds Python, for scripts/launch.py. Sourced by ./run, ./test and scripts/lint.

fail() {
    echo "fourleaf: $*" >&2
    exit 1
}

# find_python ROOT: sets $python to $PYTHON, or else to the first Python that is new enough.
find_python() {
    found=none
    if [ -n "${PYTHON:-}" ]; then
        set -- "$PYTHON"
    else
        set -- python3 python3.15 python3.14 python3.13 python3.12 python3.11 python \
            "$1/.venv/bin/python"
    fi
    for python; do
        ! is_apples_stand_in "$python" || continue
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
        [ "$found" != none ] || found=$("$python" --version 2>&1) || found=none
    done
    fail "Python 3.11 or later is needed (found: $found)." \
        "Install it from https://www.python.org/downloads/, and start again."
}

# Without the developer tools, a Mac's own python3 only opens a dialog that offers them.
is_apples_stand_in() {
    [ "$(command -v "$1")" = /usr/bin/python3 ] && [ -x /usr/bin/xcode-select ] &&
        ! /usr/bin/xcode-select --print-path >/dev/null 2>&1
}

# install_project [EXTRAS]: makes and fills .venv. Call it from the project's root.
install_project() {
    find_python .
    "$python" scripts/launch.py install "$@" || exit
}
