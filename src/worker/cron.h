#ifndef RQ_CRON_H
#define RQ_CRON_H

#include "src/base/bytes.h"
#include "src/base/error.h"

typedef enum {
    RQ_CRON_MINUTE,
    RQ_CRON_HOUR,
    RQ_CRON_DAY,
    RQ_CRON_MONTH,
    RQ_CRON_WEEKDAY,
    RQ_CRON_FIELDS,
} rq_cron_field;

enum { RQ_CRON_SIZE_LIMIT = 1024, RQ_CRON_DAY_S = 86400 };

/* A cron expression. It knows wall clocks only: what one shows is given as seconds since it showed 1970-01-01 00:00. */
typedef struct {
    uint64_t values[RQ_CRON_FIELDS]; /* bit n is the value n; Sunday is 0, and day 0 is the last of its month */
    bool either_day;                 /* both day fields were given, and a day need only match one */
} rq_cron;

/* Fails with RQ_ERROR_VALUE, also for an expression that no date matches. */
bool rq_cron_parse(rq_cron *cron, rq_bytes text, rq_error *error);

/* The first match strictly after `wall_s`. There always is one, within eight years. */
int64_t rq_cron_next(const rq_cron *cron, int64_t wall_s);

bool rq_cron_is_hourly(const rq_cron *cron);

#endif
