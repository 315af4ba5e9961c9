#ifndef RQ_STORED_H
#define RQ_STORED_H

/* For objects that stand for a name in a store. They have a context once they are constructed. */

#include "src/php/context.h"

/* False: it threw. */
static inline bool rq_stored_is_constructed(const zend_object *object, const rq_context *context)
{
    if (!context) {
        zend_throw_error(NULL, "%s has not been constructed", ZSTR_VAL(object->ce->name));
    }
    return context != NULL;
}

/* For get_debug_info. It shows no password. */
static inline HashTable *rq_stored_dump(const rq_context *context, zend_string *name, int *is_temporary)
{
    zval info;

    array_init(&info);
    if (context) {
        add_assoc_string(&info, "store", context->store->url->shown);
        add_assoc_str(&info, "name", zend_string_copy(name));
    }
    *is_temporary = true;
    return Z_ARR(info);
}

#endif
