#include "src/worker/timetable.h"

#include <php.h>

#include <Zend/zend_exceptions.h>
#include <Zend/zend_interfaces.h>
#include <ext/date/php_date.h>

#include "src/base/memory.h"
#include "src/worker/cron.h"

/* PHP exports none of timelib, so offsets are asked of its classes. */
typedef struct {
    zval zone;   /* a DateTimeZone */
    zval moment; /* a DateTime, moved to each time in question */
} zone_rules;

static bool construct(zval *object, zend_class_entry *class, rq_bytes text)
{
    zval argument;

    ZVAL_STRINGL_FAST(&argument, text.data, text.size);
    object_init_ex(object, class);
    zend_call_known_instance_method_with_1_params(class->constructor, Z_OBJ_P(object), NULL, &argument);
    zval_ptr_dtor(&argument);
    return !EG(exception);
}

static int64_t offset_at(zone_rules *rules, int64_t unix_s)
{
    zval timestamp;
    zval offset;

    ZVAL_LONG(&timestamp, unix_s);
    zend_call_method_with_1_params(Z_OBJ(rules->moment), NULL, NULL, "settimestamp", NULL, &timestamp);
    zend_call_method_with_1_params(Z_OBJ(rules->zone), NULL, NULL, "getoffset", &offset, &rules->moment);
    return zval_get_long(&offset);
}

/*
 * Near a change of the clocks, wall times are not in the order of the instants they stand for. So this starts from the
 * earliest that could lie ahead, and goes on until none can beat the best.
 */
static int64_t next_due(const rq_cron *cron, zone_rules *rules, int64_t after_s)
{
    bool hourly = rq_cron_is_hourly(cron);
    int64_t old_offset = offset_at(rules, after_s - RQ_CRON_DAY_S);
    int64_t new_offset = offset_at(rules, after_s + RQ_CRON_DAY_S);
    int64_t best_s = INT64_MAX;

    for (int64_t wall_s = after_s + RQ_MIN(old_offset, new_offset);;) {
        wall_s = rq_cron_next(cron, wall_s);
        old_offset = offset_at(rules, wall_s - RQ_CRON_DAY_S);
        new_offset = offset_at(rules, wall_s + RQ_CRON_DAY_S);
        int64_t by_old_s = wall_s - old_offset;
        int64_t by_new_s = wall_s - new_offset;

        if (RQ_MIN(by_old_s, by_new_s) >= best_s) {
            return best_s;
        }
        bool shown_before = offset_at(rules, by_old_s) == old_offset;
        bool shown_after = offset_at(rules, by_new_s) == new_offset;

        if (by_old_s > after_s && (shown_before || (!shown_after && !hourly))) {
            best_s = RQ_MIN(best_s, by_old_s);
        }
        if (by_new_s > after_s && shown_after && (!shown_before || hourly)) {
            best_s = RQ_MIN(best_s, by_new_s);
        }
    }
}

bool rq_timetable_next(rq_bytes cron, rq_bytes timezone, int64_t after_ms, int64_t *next_ms, rq_error *error)
{
    rq_cron parsed;
    zone_rules rules = {0};

    if (!rq_cron_parse(&parsed, cron, error)) {
        return false;
    }
    bool known = construct(&rules.zone, php_date_get_timezone_ce(), timezone) &&
                 construct(&rules.moment, php_date_get_date_ce(), rq_bytes_of("@0"));

    if (known) {
        *next_ms = next_due(&parsed, &rules, after_ms / 1000) * 1000;
    } else {
        zend_clear_exception();
        rq_error_set(error, RQ_ERROR_VALUE, "Unknown time zone \"%.*s\": give a name such as Europe/Berlin",
                     (int)RQ_MIN(timezone.size, 100U), timezone.data);
    }
    zval_ptr_dtor(&rules.zone);
    zval_ptr_dtor(&rules.moment);
    return known;
}
