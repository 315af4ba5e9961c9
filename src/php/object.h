#ifndef RQ_OBJECT_H
#define RQ_OBJECT_H

#include "src/php/module.h"

/* Handlers for an object that stands for something live, and so can be neither cloned nor compared. */
static inline void rq_object_init_handlers(zend_object_handlers *handlers, int offset, zend_object_free_obj_t free_obj)
{
    *handlers = std_object_handlers;
    handlers->offset = offset;
    handlers->free_obj = free_obj;
    handlers->clone_obj = NULL;
    handlers->compare = zend_objects_not_comparable;
}

/* An object with all before its `std` zeroed. */
static inline zend_object *rq_object_create(zend_class_entry *class, const zend_object_handlers *handlers)
{
    char *memory = zend_object_alloc(handlers->offset + sizeof(zend_object), class);
    zend_object *object = (zend_object *)(memory + handlers->offset);

    zend_object_std_init(object, class);
    object->handlers = handlers;
    return object;
}

/* For a constructor. False: it threw, because the object was `constructed` already. */
static inline bool rq_object_is_new(const zend_object *object, bool constructed)
{
    if (constructed) {
        zend_throw_error(NULL, "%s is already constructed", ZSTR_VAL(object->ce->name));
    }
    return !constructed;
}

/* Whether an object that is being freed was let go by the program, and not by a fatal error. */
static inline bool rq_object_goes_on_purpose(void)
{
    return !CG(unclean_shutdown) && !(PG(last_error_message) && PG(last_error_type) & E_FATAL_ERRORS);
}

/* For get_debug_info: a table that shows one value, unless that is undefined. */
static inline HashTable *rq_object_dump(const char *name, zval *value, int *is_temporary)
{
    HashTable *table = zend_new_array(1);

    if (!Z_ISUNDEF_P(value)) {
        Z_TRY_ADDREF_P(value);
        zend_hash_str_add(table, name, strlen(name), value);
    }
    *is_temporary = true;
    return table;
}

#endif
