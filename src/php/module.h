#ifndef RQ_MODULE_H
#define RQ_MODULE_H

/* What every file that speaks to PHP starts from. */

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include <php.h>

#include <Zend/zend_exceptions.h>
#include <Zend/zend_interfaces.h>

#include "src/base/bytes.h"

#if defined(ZTS) && defined(COMPILE_DL_RQ)
ZEND_TSRMLS_CACHE_EXTERN()
#endif

ZEND_BEGIN_MODULE_GLOBALS(rq)
struct rq_context *contexts; /* the most recently used first */
HashTable *unwound;          /* see unwinding.c; NULL until a request needs it */
ZEND_END_MODULE_GLOBALS(rq)

ZEND_EXTERN_MODULE_GLOBALS(rq)
#define RQ_G(name) ZEND_MODULE_GLOBALS_ACCESSOR(rq, name)

/* What an iterator's valid() returns. */
#if PHP_VERSION_ID >= 80400
typedef zend_result rq_validity;
#else
typedef int rq_validity;
#endif

/* The struct of `type` whose last member, `std`, is this object. */
#define RQ_OBJECT(type, object) ((type *)((char *)(object)-offsetof(type, std)))
#define RQ_THIS(type) RQ_OBJECT(type, Z_OBJ_P(ZEND_THIS))

static inline rq_bytes rq_bytes_of_string(const zend_string *string)
{
    return string ? (rq_bytes){ZSTR_VAL(string), ZSTR_LEN(string)} : (rq_bytes){0};
}

#endif
