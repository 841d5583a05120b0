# Sourced by ./test and .ci/run: the programs that only tests and linters need.

as_root=""
[ "$(id -u)" = 0 ] || as_root="sudo"

apt_update() {
    $as_root apt-get update -qq
}

# Tries Debian's packages. What is still missing afterwards skips its tests, or fails under CI=true.
apt_install() {
    command -v apt-get >/dev/null || return 0
    echo "Installing $*..." >&2
    apt_update &&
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

install_firefox() {
    has firefox-esr firefox || apt_install firefox-esr fonts-noto-color-emoji
    has geckodriver .venv/geckodriver/bin/geckodriver && return 0
    # Debian has no geckodriver. conda-forge has a build, and Mozilla publishes the source as a crate.
    for conda in micromamba mamba conda; do
        has $conda && $conda create --yes --quiet --prefix "$PWD/.venv/geckodriver" \
            --override-channels --channel conda-forge geckodriver >/dev/null && return 0
    done
    has cargo && cargo install --quiet --locked --root .venv/geckodriver geckodriver && return 0
    echo "To test in Firefox, put geckodriver on the PATH: see docs/browsers.md." >&2
}

install_webkit() {
    has WebKitWebDriver && has Xvfb && return 0
    apt_install webkit2gtk-driver xvfb xauth fonts-noto-color-emoji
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

# Installing Debian's package would start a web server on port 80, so only unpack its program.
install_caddy() {
    has caddy .venv/bin/caddy && return 0
    has apt-get || return 0
    echo "Installing caddy..." >&2
    unpacked=$(mktemp -d)
    (
        cd "$unpacked"
        apt-get download -qq caddy 2>/dev/null || { apt_update && apt-get download -qq caddy; }
    ) && dpkg-deb --extract "$unpacked"/caddy_*.deb "$unpacked" &&
        mv "$unpacked/usr/bin/caddy" .venv/bin/ || echo "Could not install caddy." >&2
    rm -r "$unpacked"
}
