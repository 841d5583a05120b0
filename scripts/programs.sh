# Sourced by ./test and .ci/run: the programs that only tests and linters need.

# Tries Debian's packages. What is still missing afterwards skips its tests, or fails under CI=true.
apt_install() {
    command -v apt-get >/dev/null || return 0
    as_root=""
    [ "$(id -u)" = 0 ] || as_root="sudo"
    echo "Installing $*..." >&2
    $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null ||
        echo "Could not install $*." >&2
}

has() {
    for program in "$@"; do
        command -v "$program" >/dev/null && return 0
    done
    return 1
}

install_chromium() {
    has "${CHROMIUM:-chromium-headless-shell}" && return 0
    others="chromium chromium-browser google-chrome"
    # Only CI installs the faster build beside a browser that would do.
    [ "${CI:-}" != true ] && has $others && return 0
    apt_install chromium-headless-shell
    has chromium-headless-shell $others || .venv/bin/python -m playwright install chromium || true
}

install_node_modules() {
    has npm || apt_install nodejs npm
    has npm || return 0
    if ! cmp -s package-lock.json node_modules/.installed; then
        npm ci --silent --no-audit --no-fund
        cp package-lock.json node_modules/.installed
    fi
}

# Debian keeps PostgreSQL's server programs, and for most users nginx, off the PATH.
install_postgres() {
    has pg_ctl /usr/lib/postgresql/*/bin/pg_ctl || apt_install postgresql
}

install_nginx() {
    has nginx /usr/sbin/nginx || apt_install nginx
    has openssl || apt_install openssl
}
