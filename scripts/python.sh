# Sourced by ./run, ./test and .ci/run, from the project's root.

fail() {
    echo "fourleaf: $*" >&2
    exit 1
}

find_python() {
    for candidate in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            python=$candidate
            return
        fi
    done
    found=$("${PYTHON:-python3}" --version 2>&1) || found="none"
    fail "Python 3.11 or later is needed (found: $found). Get it from python.org."
}

# install_project [EXTRAS]: makes .venv, and fills it again when pyproject.toml has changed.
install_project() {
    extras=${1:-}
    stamp=".venv/installed-${extras:-play}"
    wanted="$(pwd) $(cksum <pyproject.toml)"
    if ! .venv/bin/python -c 'import importlib.util as u; assert u.find_spec("pip")' 2>/dev/null; then
        find_python
        "$python" -m venv --clear .venv >/dev/null 2>&1 ||
            fail "could not make .venv here. On Debian or Ubuntu, install python3-venv."
    fi
    if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
        echo "Setting up Fourleaf (only the first time)..." >&2
        .venv/bin/python -m pip install --quiet --disable-pip-version-check \
            --editable ".${extras:+[$extras]}" ||
            fail "could not install the dependencies. The first run needs the internet."
        echo "$wanted" >"$stamp"
    fi
}
