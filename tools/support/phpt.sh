# shellcheck shell=bash
# Sourced by the tools that run phpt files.

source tools/support/suite.sh

# use_extension FILE: from here on, every PHP that starts loads that rq.so and no other, and $work is a folder that
# goes when the tool ends.
use_extension() {
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    chmod 755 "$work"
    mkdir "$work/ini"
    php -r 'echo php_ini_scanned_files();' | tr -d , | { grep -v 'rq\.ini$' || true; } | xargs -r cp -t "$work/ini"
    RQ_TEST_EXTENSION=$(realpath "$1")
    echo "extension=$RQ_TEST_EXTENSION" >"$work/ini/99-rq.ini"
    export RQ_TEST_EXTENSION PHP_INI_SCAN_DIR="$work/ini"
}

# run_phpt PATH...: runs the tests and adds them to the counts. Only a pass is a pass: a skipped test has failed.
run_phpt() {
    # PHP's runner gives a second try to tests that sleep or read a clock, which would hide a race.
    sed '/goto retry;/d' "$(php-config --extension-dir)/build/run-tests.php" >"$work/run-tests.php"
    : >"$work/results"
    env ${RQ_TEST_PRELOAD:+LD_PRELOAD="$RQ_TEST_PRELOAD" USE_ZEND_ALLOC=0 USE_TRACKED_ALLOC=1} \
        php "$work/run-tests.php" -q -P --no-color --no-progress --show-diff -g FAIL,BORK,WARN,LEAK,SKIP,XFAIL \
        -j"${RQ_TEST_JOBS:-$(($(nproc) * 3))}" --set-timeout "${RQ_TEST_TIMEOUT:-120}" -W "$work/results" "$@" \
        </dev/null | sed -E -e '0,/^(Running selected tests|TIME START)/d' -e '/^Number of tests/,$d' \
        -e '/^(=+|-+|Spawning .*|TIME END.*|TEST RESULT SUMMARY|Exts .*|)$/d' || true

    local found good
    found=$(find "$@" -name '*.phpt' | sort -u | wc -l)
    good=$(grep -c '^PASSED' "$work/results" || true)
    passed=$((passed + good))
    failed=$((failed + found - good))
}
