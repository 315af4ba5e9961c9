# shellcheck shell=bash
# Sourced by the tools that run PHPStan.

phpstan=$PWD/.cache/phpstan/vendor/bin/phpstan

# install_phpstan: installs it, with the libraries in tools/support/composer.json, unless that is done.
install_phpstan() {
    local home=${phpstan%/vendor/*}
    cmp -s tools/support/composer.json "$home/installed.json" && return
    mkdir -p "$home" && cp tools/support/composer.json "$home" &&
        COMPOSER_ALLOW_SUPERUSER=1 composer update --quiet --no-interaction --working-dir="$home" &&
        cp tools/support/composer.json "$home/installed.json"
}
