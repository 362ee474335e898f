#!/bin/sh
# What the Makefile needs from the system: `setup.sh venv FOLDER [PYTHON]` and `setup.sh redis`.
set -eu

has() { command -v "$1" >/dev/null; }
fail() { echo "$1"; exit 1; }

apt_install() {
    root=""
    [ "$(id -u)" = 0 ] || root=sudo
    echo "Installing $* with apt-get ..."
    $root apt-get update -qq && $root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

case $1 in
venv)
    for python in ${3:-python3 python3.13 python3.12 python3.11} ""; do
        [ -n "$python" ] || fail "RoboChef needs Python 3.11 or later: install it, or name it with PYTHON=/path/to/python."
        has "$python" && "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' && break
    done
    # Debian packages the venv module apart.
    if ! "$python" -c 'import ensurepip' 2>/dev/null && has apt-get; then
        apt_install "$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')"
    fi
    "$python" -m venv "$2"
    ;;
redis)
    if has redis-server || has valkey-server; then
        exit 0
    elif has apt-get; then
        apt_install redis-server && exit 0
    elif has brew; then
        brew install redis && exit 0
    fi
    fail "Redis is not installed: install redis-server or valkey-server with your package manager, or set REDIS_URL."
    ;;
esac
