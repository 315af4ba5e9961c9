#ifndef RQ_ARGUMENT_H
#define RQ_ARGUMENT_H

#include "src/php/module.h"

/* Checks of arguments that many methods share. `number` counts from 1. False: it threw a ValueError. */

bool rq_argument_name(uint32_t number, const zend_string *name);
bool rq_argument_range(uint32_t number, zend_long value, zend_long least, zend_long most);

static inline bool rq_argument_count(uint32_t number, zend_long value)
{
    return rq_argument_range(number, value, 1, ZEND_LONG_MAX);
}

bool rq_argument_not_generator(uint32_t number, const zend_fcall_info_cache *cache);

/* Keeps a callable that has been parsed, as a Closure that any scope can call. The caller owns `closure`. */
bool rq_argument_closure(zval *closure, zend_fcall_info *call, zend_fcall_info_cache *cache);

/* From `least_ms` to a hundred years, rounded up to whole milliseconds. */
bool rq_argument_duration(uint32_t number, double seconds, int64_t least_ms, int64_t *ms);

/* When a wait that starts now ends, on rq_clock_ns(). INF gives RQ_NEVER. */
bool rq_argument_wait(uint32_t number, double seconds, int64_t *until_ns);

#endif
