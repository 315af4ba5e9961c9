#include "tests/fuzz/fuzz.h"

#include "src/worker/cron.h"

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const int64_t start_s = INT64_C(1800000000) + (int64_t)size * 7777777;
    rq_cron cron;
    rq_error error;

    if (rq_cron_parse(&cron, (rq_bytes){data, size}, &error)) {
        int64_t next_s = rq_cron_next(&cron, start_s);

        assert(next_s > start_s && next_s - start_s < INT64_C(9) * 366 * RQ_CRON_DAY_S);
        assert(rq_cron_next(&cron, next_s - 1) == next_s);
    }
    return 0;
}
