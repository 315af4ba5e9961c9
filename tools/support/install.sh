# shellcheck shell=bash
# Sourced by the tools, to install what they need on Debian or Ubuntu.

# install_packages PACKAGE...: installs those that are missing. Elsewhere than on Debian or Ubuntu it does nothing.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() sudo=()
    for package; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || sudo=(sudo)
    local apt=("${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update >&2
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >/dev/null
}

# php_package NAME: the package for the PHP in use, such as php8.3-dev, or for the default PHP if there is none yet.
php_package() {
    echo "php$(php -n -r 'echo PHP_MAJOR_VERSION, ".", PHP_MINOR_VERSION;' 2>/dev/null)-$1"
}

# install_build_packages [PACKAGE...]: what building the extension takes, and the packages given.
install_build_packages() {
    install_packages gcc libc6-dev make pkg-config "$(php_package cli)" "$(php_package dev)" \
        libhiredis-dev libssl-dev libsqlite3-dev liblua5.1-0-dev "$@"
}
