#ifndef RQ_TIMETABLE_H
#define RQ_TIMETABLE_H

#include "src/base/bytes.h"
#include "src/base/error.h"

/*
 * The first time strictly after `after_ms` at which a cron expression is due in a time zone, both in Unix time.
 *
 * When the clocks change, an expression for every hour keeps its rhythm. Any other is due once for each time that it
 * names: at the first of two 02:30s, and at 03:30 when 02:30 is skipped.
 *
 * For the PHP thread only. Fails with RQ_ERROR_VALUE, and raises no exception.
 */
bool rq_timetable_next(rq_bytes cron, rq_bytes timezone, int64_t after_ms, int64_t *next_ms, rq_error *error);

#endif
