#ifndef RQ_PHP_EXCEPTION_H
#define RQ_PHP_EXCEPTION_H

#include "src/base/error.h"
#include "src/php/module.h"

void rq_exception_register(void);

/* The exception for an error, not yet thrown. The caller owns it. */
zend_object *rq_exception_create(const rq_error *error, zend_long code);

void rq_exception_throw(const rq_error *error);

/* Throws the error unless the call that was given it `succeeded`, and returns that. */
static inline bool rq_exception_unless(bool succeeded, const rq_error *error)
{
    if (!succeeded) {
        rq_exception_throw(error);
    }
    return succeeded;
}

/* "Class: message in file:line". It runs no PHP code. The caller owns the result. */
zend_string *rq_exception_describe(zend_object *throwable);

/* Whether the pending exception is exit(), or a Fiber being destroyed. Nothing may catch those. */
bool rq_exception_is_exit(void);

#endif
