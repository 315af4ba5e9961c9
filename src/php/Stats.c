#include "src/php/Stats.h"

#include <ext/json/php_json.h>

#include "src/php/Stats_arginfo.h"

static zend_class_entry *stats_class;

void rq_stats_register(void)
{
    stats_class = register_class_Rq_Stats(php_json_serializable_ce);
}

/* A property's type says what its figure means: a float is milliseconds, and 0 is null where that is allowed. */
void rq_stats_create(zval *stats, rq_reply *figures)
{
    zend_property_info *property;

    object_init_ex(stats, stats_class);
    ZEND_HASH_FOREACH_PTR (&stats_class->properties_info, property) {
        int64_t figure = rq_reply_integer(figures);
        zval value;
        if (figure == 0 && ZEND_TYPE_ALLOW_NULL(property->type)) {
            ZVAL_NULL(&value);
        } else if (ZEND_TYPE_CONTAINS_CODE(property->type, IS_DOUBLE)) {
            ZVAL_DOUBLE(&value, (double)figure / 1000);
        } else if (ZEND_TYPE_CONTAINS_CODE(property->type, IS_TRUE)) {
            ZVAL_BOOL(&value, figure);
        } else {
            ZVAL_LONG(&value, (zend_long)figure);
        }
        zend_update_property_ex(stats_class, Z_OBJ_P(stats), property->name, &value);
    }
    ZEND_HASH_FOREACH_END();
}

ZEND_METHOD(Rq_Stats, __construct)
{
}

ZEND_METHOD(Rq_Stats, jsonSerialize)
{
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_ARR(zend_array_dup(zend_std_get_properties(Z_OBJ_P(ZEND_THIS))));
}
