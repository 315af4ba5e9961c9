# shellcheck shell=bash
# Sourced by the tools that need other versions of a program than the system's. They come from conda-forge.

source tools/support/build.sh

# conda_install PREFIX PACKAGE...: installs them there, unless that is done.
conda_install() {
    [[ ! -d $1/bin ]] || return 0
    command -v micromamba >/dev/null || { echo 'This needs micromamba: https://mamba.readthedocs.io' >&2 && exit 1; }
    micromamba create --quiet --yes --prefix "$1" --channel conda-forge "${@:2}"
}

# use_newest_php: from here on PHP is the newest, with no extension but an rq built for it on the newest hiredis.
use_newest_php() {
    local prefix=$PWD/.cache/matrix/php-8.5
    conda_install "$prefix" php=8.5 libhiredis=1.3
    install_build_packages rsync
    mkdir -p "$prefix/php-bin" "$prefix/pkgconfig"

    # Only PHP and hiredis are taken from the prefix, which also has other builds of common tools and libraries.
    ln -sf "$prefix"/bin/{php,phpize,php-config} "$prefix/php-bin"
    ln -sf "$prefix/lib/pkgconfig/hiredis.pc" "$prefix/pkgconfig"
    export PATH=$prefix/php-bin:$PATH
    unset PHP_INI_SCAN_DIR
    mkdir -p "$(php-config --extension-dir)"
    ln -sfn "$prefix/lib/php/build" "$(php-config --extension-dir)/build"
    PKG_CONFIG_PATH=$prefix/pkgconfig build_in "$prefix/rq"
    use_extension "$prefix/rq/modules/rq.so"
}
