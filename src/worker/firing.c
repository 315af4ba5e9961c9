#include "src/worker/firing.h"

#include <php.h>

#include "src/store/schedule.h"
#include "src/worker/timetable.h"

enum { MOST_AT_ONCE = 100, POSTPONE_MS = 60 * 1000 };

void rq_firing_run(const rq_queue *queue)
{
    rq_reply due = {0};
    rq_schedule schedule;
    rq_error error;
    int64_t now_ms;
    bool answered = rq_schedule_read(queue, true, MOST_AT_ONCE, &now_ms, &due, &error);

    while (answered && rq_schedule_next(&due, &schedule)) {
        /* Counting from now folds all the times that were missed into one. */
        int64_t next_ms;
        bool known = rq_timetable_next(schedule.cron, schedule.timezone, now_ms, &next_ms, &error);
        if (!known) {
            /* Such as a zone that this machine lacks. Another consumer may have it. */
            rq_error_set(&error, error.code, "rq: a schedule is put off for a minute: %s", error.message);
            php_log_err(error.message);
        }
        answered = rq_schedule_fire(queue, &schedule, known ? next_ms : now_ms + POSTPONE_MS, known, &error);
    }
    rq_reply_free(&due);
}
