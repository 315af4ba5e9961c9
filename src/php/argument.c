#include "src/php/argument.h"

#include <Zend/zend_closures.h>
#include <math.h>

#include "src/base/clock.h"
#include "src/store/store.h"

#define LONGEST_SECONDS (100 * 365.25 * 86400)

bool rq_argument_name(uint32_t number, const zend_string *name)
{
    if (ZSTR_LEN(name) == 0 || ZSTR_LEN(name) > RQ_NAME_LIMIT) {
        zend_argument_value_error(number, "must be from 1 to %d bytes long, not %zu", RQ_NAME_LIMIT, ZSTR_LEN(name));
        return false;
    }
    return true;
}

bool rq_argument_range(uint32_t number, zend_long value, zend_long least, zend_long most)
{
    if (value >= least && value <= most) {
        return true;
    }
    if (most == ZEND_LONG_MAX) {
        zend_argument_value_error(number, "must be at least " ZEND_LONG_FMT, least);
    } else {
        zend_argument_value_error(number, "must be from " ZEND_LONG_FMT " to " ZEND_LONG_FMT, least, most);
    }
    return false;
}

bool rq_argument_closure(zval *closure, zend_fcall_info *call, zend_fcall_info_cache *cache)
{
    zend_release_fcall_info_cache(cache);
    zend_call_method_with_1_params(NULL, zend_ce_closure, NULL, "fromcallable", closure, &call->function_name);
    return !EG(exception);
}

bool rq_argument_duration(uint32_t number, double seconds, int64_t least_ms, int64_t *ms)
{
    if (!(seconds >= (double)least_ms / 1000 && seconds <= LONGEST_SECONDS)) {
        zend_argument_value_error(number, "must be from %g seconds to 100 years", (double)least_ms / 1000);
        return false;
    }
    *ms = (int64_t)ceil(round(seconds * 1e6) / 1000); /* by way of microseconds, or 0.07 would give 71 */
    return true;
}

bool rq_argument_wait(uint32_t number, double seconds, int64_t *until_ns)
{
    if (!(seconds >= 0)) {
        zend_argument_value_error(number, "must be 0 or more seconds, or INF");
        return false;
    }
    *until_ns = seconds > LONGEST_SECONDS ? RQ_NEVER : rq_clock_ns() + (int64_t)(seconds * (double)RQ_SECOND_NS);
    return true;
}

bool rq_argument_not_generator(uint32_t number, const zend_fcall_info_cache *cache)
{
    if (cache->function_handler && cache->function_handler->common.fn_flags & ZEND_ACC_GENERATOR) {
        zend_argument_value_error(number, "must not be a generator, since calling one runs none of its code");
        return false;
    }
    return true;
}
