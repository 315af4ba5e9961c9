#ifndef RQ_FUZZ_H
#define RQ_FUZZ_H

#include <assert.h>

#include "src/base/bytes.h"

/* libFuzzer calls this with each input. Every other file here defines it for one parser. */
int LLVMFuzzerTestOneInput(const char *data, size_t size);

#endif
