# Sourced by ./test and .ci/run: the programs that only tests and linters need.

as_root=""
[ "$(id -u)" = 0 ] || as_root="sudo"

apt_update() {
    $as_root apt-get update -qq
}

apt_get_install() {
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
        -o DPkg::Lock::Timeout=600 "$@" >/dev/null
}

# Asks before the system is changed, unless CI is set. With no terminal to ask at, the answer is no.
may_install() {
    [ -z "${CI:-}" ] || return 0
    if [ -t 0 ]; then
        printf 'Some tests need %s. Install with apt-get, as root? [y/N] ' "$*" >&2
        read -r answer || answer=no
        case $answer in [yY] | [yY][eE][sS]) return 0 ;; esac
    fi
    echo "Not installing $*. To install without being asked, set CI=true." >&2
    return 1
}

# Tries Debian's packages. What is still missing afterwards skips its tests, or fails under CI=true.
apt_install() {
    command -v apt-get >/dev/null || return 0
    may_install "$@" || return 0
    echo "Installing $*..." >&2
    apt_update || true
    apt_get_install "$@" && return 0
    # Another distribution may lack one of them, and that would stop them all.
    for package in "$@"; do
        apt_get_install "$package" || echo "Could not install $package." >&2
    done
}

has() {
    for program in "$@"; do
        command -v "$program" >/dev/null && return 0
    done
    return 1
}

has_chromium() {
    has "${CHROMIUM:-chromium-headless-shell}" && return 0
    # Only CI installs the faster build beside a browser that would do.
    [ "${CI:-}" != true ] && has chromium chromium-browser google-chrome
}

# All in one call, which is much the quicker.
install_packages() {
    set --
    has_chromium || set -- "$@" chromium-headless-shell
    has firefox-esr firefox || set -- "$@" firefox-esr fonts-noto-color-emoji
    has WebKitWebDriver && has Xvfb || set -- "$@" webkit2gtk-driver xvfb xauth fonts-noto-color-emoji
    # Debian keeps PostgreSQL's server programs, and for most users nginx, off the PATH.
    has pg_ctl /usr/lib/postgresql/*/bin/pg_ctl || set -- "$@" postgresql
    has nginx /usr/sbin/nginx || set -- "$@" nginx
    # The libraries of a pgbouncer that is only unpacked.
    has pgbouncer /usr/sbin/pgbouncer .venv/bin/pgbouncer || set -- "$@" libevent-2.1-7 libc-ares2
    has openssl || set -- "$@" openssl
    [ $# -eq 0 ] || apt_install "$@"
}

install_chromium() {
    has "${CHROMIUM:-chromium-headless-shell}" chromium chromium-browser google-chrome ||
        .venv/bin/python -m playwright install chromium || true
}

install_geckodriver() {
    has geckodriver .venv/geckodriver/bin/geckodriver && return 0
    # Debian has no geckodriver. conda-forge has a build, and Mozilla publishes the source as a crate.
    for conda in micromamba mamba conda; do
        has $conda && $conda create --yes --quiet --prefix "$PWD/.venv/geckodriver" \
            --override-channels --channel conda-forge geckodriver >/dev/null && return 0
    done
    has cargo && cargo install --quiet --locked --root .venv/geckodriver geckodriver && return 0
    echo "To test in Firefox, put geckodriver on the PATH: see docs/browsers.md." >&2
}

install_node_modules() {
    has npm || apt_install nodejs npm
    has npm || return 0
    if ! cmp -s package-lock.json node_modules/.installed; then
        npm ci --silent --no-audit --no-fund
        cp package-lock.json node_modules/.installed
    fi
}

# Installing Debian's package would start a service, so only unpack its program.
unpack_program() {
    has "$1" ".venv/bin/$1" "/$2/$1" && return 0
    has apt-get || return 0
    echo "Installing $1..." >&2
    unpacked=$(mktemp -d)
    (
        cd "$unpacked"
        apt-get download -qq "$1" 2>/dev/null ||
            { may_install "new package lists" && apt_update && apt-get download -qq "$1"; }
    ) && dpkg-deb --extract "$unpacked/$1"_*.deb "$unpacked" &&
        mv "$unpacked/$2/$1" .venv/bin/ || echo "Could not install $1." >&2
    rm -r "$unpacked"
}

unpack_servers() {
    unpack_program caddy usr/bin
    unpack_program pgbouncer usr/sbin
}
