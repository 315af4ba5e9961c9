#include "src/php/Exception.h"

#include <Zend/zend_smart_str.h>
#include <ext/spl/spl_exceptions.h>

#include "src/php/Exception_arginfo.h"

static zend_class_entry *classes[RQ_ERROR_SYSTEM + 1];

void rq_exception_register(void)
{
    zend_class_entry *base = register_class_Rq_Exception(spl_ce_RuntimeException);

    classes[RQ_ERROR_VALUE] = zend_ce_value_error;
    classes[RQ_ERROR_TYPE] = zend_ce_type_error;
    classes[RQ_ERROR_CONNECTION] = register_class_Rq_ConnectionException(base);
    classes[RQ_ERROR_UNANSWERED] = classes[RQ_ERROR_CONNECTION];
    classes[RQ_ERROR_SERVER] = register_class_Rq_ServerException(base);
    classes[RQ_ERROR_FULL] = register_class_Rq_QueueFullException(base);
    classes[RQ_ERROR_LEASE_LOST] = register_class_Rq_LeaseLostException(base);
    classes[RQ_ERROR_LOCK] = register_class_Rq_LockException(base);
    classes[RQ_ERROR_TIMEOUT] = register_class_Rq_TimeoutException(base);
    classes[RQ_ERROR_SYSTEM] = base;
}

zend_object *rq_exception_create(const rq_error *error, zend_long code)
{
    zval exception;

    object_init_ex(&exception, classes[error->code]);
    zend_class_entry *base = zend_get_exception_base(Z_OBJ(exception));
    zend_update_property_string(base, Z_OBJ(exception), ZEND_STRL("message"), error->message);
    zend_update_property_long(base, Z_OBJ(exception), ZEND_STRL("code"), code);
    return Z_OBJ(exception);
}

void rq_exception_throw(const rq_error *error)
{
    zend_throw_exception(classes[error->code], error->message, 0);
}

zend_string *rq_exception_describe(zend_object *throwable)
{
    static const zend_known_string_id PARTS[] = {ZEND_STR_MESSAGE, ZEND_STR_FILE, ZEND_STR_LINE};
    static const char *const LEADS[] = {": ", " in ", ":"};
    zend_class_entry *base = zend_get_exception_base(throwable);
    smart_str text = {0};

    smart_str_appends(&text, ZSTR_VAL(throwable->ce->name)); /* up to the NUL in an anonymous class's name */
    for (size_t i = 0; i < sizeof PARTS / sizeof *PARTS; i++) {
        const zend_property_info *property = zend_hash_find_ptr(&base->properties_info, ZSTR_KNOWN(PARTS[i]));
        zval *value = OBJ_PROP(throwable, property->offset);
        ZVAL_DEREF(value);
        smart_str_appends(&text, LEADS[i]);
        if (Z_TYPE_P(value) == IS_STRING) {
            smart_str_append(&text, Z_STR_P(value));
        } else if (Z_TYPE_P(value) == IS_LONG) {
            smart_str_append_long(&text, Z_LVAL_P(value));
        }
    }
    return smart_str_extract(&text);
}

bool rq_exception_is_exit(void)
{
    return EG(exception) && (zend_is_unwind_exit(EG(exception)) || zend_is_graceful_exit(EG(exception)));
}
