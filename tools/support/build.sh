# shellcheck shell=bash
# Sourced by the tools that need a build of their own.

# build_in FOLDER: builds FOLDER/modules/rq.so from a copy of the sources. It needs rsync.
build_in() {
    mkdir -p "$1"
    rsync -aR --delete --exclude='*.'{o,lo,dep} --exclude=.libs --exclude='script_table.*' \
        config.m4 Makefile.frag php_rq.h rq.c src tools/build "$1"
    "$1/tools/build"
}
