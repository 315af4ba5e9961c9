#include "src/php/Message.h"
#include "src/php/Queue.h"
#include "src/php/body.h"
#include "src/store/schedule.h"
#include "src/worker/timetable.h"

static bool store(const rq_queue *queue, rq_schedule *schedule, rq_error *error)
{
    rq_reply none = {0};
    int64_t now_ms;

    if (schedule->message.task.due_ms > 0) {
        return rq_error_set(error, RQ_ERROR_VALUE, "A scheduled message can have a delay in seconds, but no time");
    }
    /* A bad expression is named before the store is asked for the time. */
    bool stored = rq_timetable_next(schedule->cron, schedule->timezone, time(NULL) * INT64_C(1000), &now_ms, error) &&
                  rq_schedule_read(queue, true, 0, &now_ms, &none, error) &&
                  rq_timetable_next(schedule->cron, schedule->timezone, now_ms, &schedule->due_ms, error) &&
                  rq_schedule_store(queue, schedule, error);
    rq_reply_free(&none);
    return stored;
}

ZEND_METHOD(Rq_Queue, schedule)
{
    zend_string *name;
    zend_string *cron;
    zend_string *timezone = NULL;
    zval *message;
    rq_error error;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "SPz|P", &name, &cron, &message, &timezone) == FAILURE) {
        RETURN_THROWS();
    }
    rq_queue_object *self = rq_queue_object_of(Z_OBJ_P(ZEND_THIS));
    if (!self || !rq_argument_name(1, name)) {
        RETURN_THROWS();
    }
    rq_schedule schedule = {.name = rq_bytes_of_string(name),
                            .cron = rq_bytes_of_string(cron),
                            .timezone = timezone ? rq_bytes_of_string(timezone) : rq_bytes_of("UTC")};
    zend_string *body = rq_message_encode(&schedule.message, message, &error);
    rq_exception_unless(body && store(&self->queue, &schedule, &error), &error);
    zend_tmp_string_release(body);
}

static void add_schedule(zval *schedules, const rq_schedule *schedule)
{
    zval entry;
    zval body;

    rq_body_decode(&body, schedule->message.task.encoding, schedule->message.task.body);
    array_init(&entry);
    add_assoc_stringl(&entry, "cron", schedule->cron.data, schedule->cron.size);
    add_assoc_stringl(&entry, "timezone", schedule->timezone.data, schedule->timezone.size);
    add_assoc_zval(&entry, "body", &body);
    add_assoc_double(&entry, "dueAt", (double)schedule->due_ms / 1000);
    add_assoc_zval_ex(schedules, schedule->name.data, schedule->name.size, &entry);
}

ZEND_METHOD(Rq_Queue, getSchedules)
{
    rq_reply reply = {0};
    rq_schedule schedule;
    int64_t now_ms;
    rq_error error;

    ZEND_PARSE_PARAMETERS_NONE();
    rq_queue_object *self = rq_queue_object_of(Z_OBJ_P(ZEND_THIS));
    if (self &&
        rq_exception_unless(rq_schedule_read(&self->queue, false, INT32_MAX, &now_ms, &reply, &error), &error)) {
        array_init(return_value);
        while (rq_schedule_next(&reply, &schedule)) {
            add_schedule(return_value, &schedule);
        }
    }
    rq_reply_free(&reply);
}
