# shellcheck shell=bash
# Sourced by the commands that end with "N passed, N failed".

passed=0
failed=0

# count NAME COMMAND...: runs the command as one test.
count() {
    if "${@:2}"; then
        passed=$((passed + 1))
    else
        echo "FAIL $1"
        failed=$((failed + 1))
    fi
}

# report: prints the counts, and fails if a test did or none ran.
report() {
    echo "$passed passed, $failed failed"
    ((passed > 0 && failed == 0))
}
