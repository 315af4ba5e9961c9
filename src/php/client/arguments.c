/* How PHP values become the arguments of a command. */

#include <Zend/zend_smart_str.h>

#include "src/php/client/draft.h"

enum { SHORTEST_EXACT = -1 };

static void write_float(rq_draft *draft, double number, int precision)
{
    smart_str text = {0};

    smart_str_append_double(&text, number, precision, false);
    rq_args_add(draft->args, rq_bytes_of_string(text.s));
    smart_str_free(&text);
}

void rq_write_value(rq_draft *draft, zval *value)
{
    ZVAL_DEREF(value);
    if (Z_TYPE_P(value) == IS_STRING) {
        rq_args_add(draft->args, rq_bytes_of_string(Z_STR_P(value)));
    } else if (Z_TYPE_P(value) == IS_LONG) {
        rq_args_add_integer(draft->args, Z_LVAL_P(value));
    } else if (Z_TYPE_P(value) == IS_DOUBLE) {
        write_float(draft, Z_DVAL_P(value), (int)EG(precision));
    } else if (Z_TYPE_P(value) <= IS_TRUE) {
        rq_args_add_text(draft->args, Z_TYPE_P(value) == IS_TRUE ? "1" : "");
    } else if (!EG(exception)) {
        zend_type_error("%s::%s(): A value must be a string, a number, a bool or null, %s given: "
                        "encode it first, as with json_encode()",
                        get_active_class_name(NULL), get_active_function_name(), zend_zval_type_name(value));
    }
}

void rq_write_key(rq_draft *draft, zval *key)
{
    rq_buffer_append(&draft->args->bytes, rq_bytes_of_string(draft->prefix));
    rq_write_value(draft, key);
}

void rq_write_number(rq_draft *draft, zval *number)
{
    ZVAL_DEREF(number);
    if (Z_TYPE_P(number) == IS_DOUBLE) {
        write_float(draft, Z_DVAL_P(number), SHORTEST_EXACT);
    } else if (Z_TYPE_P(number) == IS_FALSE) {
        rq_args_add_integer(draft->args, 0);
    } else {
        rq_write_value(draft, number);
    }
}

void rq_write_argument(rq_draft *draft, zval *value)
{
    ZVAL_DEREF(value);
    (Z_TYPE_P(value) == IS_DOUBLE ? rq_write_number : rq_write_value)(draft, value);
}

void rq_write_each(rq_draft *draft, zval *values, void (*write)(rq_draft *, zval *))
{
    zval *value;

    if (Z_TYPE_P(values) != IS_ARRAY) {
        write(draft, values);
        return;
    }
    ZEND_HASH_FOREACH_VAL (Z_ARR_P(values), value) {
        write(draft, value);
    }
    ZEND_HASH_FOREACH_END();
}

static bool is_empty_array(const zval *value)
{
    return Z_TYPE_P(value) == IS_ARRAY && zend_hash_num_elements(Z_ARR_P(value)) == 0;
}

static void write_pairs(rq_draft *draft, zval *pairs, bool are_keys)
{
    zend_ulong index;
    zend_string *name;
    zval *value;

    draft->has_nothing |= is_empty_array(pairs);
    ZEND_HASH_FOREACH_KEY_VAL (Z_ARR_P(pairs), index, name, value) {
        rq_buffer_append(&draft->args->bytes, rq_bytes_of_string(are_keys ? draft->prefix : NULL));
        if (name) {
            rq_args_add(draft->args, rq_bytes_of_string(name));
        } else {
            rq_args_add_integer(draft->args, (zend_long)index);
        }
        rq_write_value(draft, value);
    }
    ZEND_HASH_FOREACH_END();
}

/* `label` is what follows the bracket. */
static void write_labelled(rq_draft *draft, const char *label, zval *value)
{
    if (Z_TYPE_P(value) <= IS_FALSE || (Z_TYPE_P(value) == IS_LONG && Z_LVAL_P(value) < 1) || is_empty_array(value)) {
        return;
    }
    rq_args_add(draft->args, (rq_bytes){label, strcspn(label, "]")});
    if (Z_TYPE_P(value) != IS_TRUE) {
        rq_write_each(draft, value, rq_write_number);
    }
}

static void write_item(rq_draft *draft, const char *item, zval *value)
{
    switch (*item) {
    case 'k':
    case 'a':
        draft->has_nothing |= is_empty_array(value);
        rq_write_each(draft, value, *item == 'k' ? rq_write_key : rq_write_value);
        break;
    case 'c':
        rq_args_add_integer(draft->args, zend_hash_num_elements(Z_ARR_P(value)));
        rq_write_each(draft, value, rq_write_key);
        break;
    case 'p':
    case 'P':
        write_pairs(draft, value, *item == 'P');
        break;
    case 'n':
        rq_write_number(draft, value);
        break;
    case 'o':
        rq_write_options(draft, value);
        break;
    case '[':
        write_labelled(draft, item + 1, value);
        break;
    default:
        if (*item == 'v' || (*item == '?' ? Z_TYPE_P(value) != IS_NULL : zend_is_true(value))) {
            rq_write_value(draft, value);
        }
    }
}

void rq_write_pattern(rq_draft *draft, const char *pattern)
{
    for (uint32_t i = 0; i < draft->count && *pattern; i++) {
        const char *next = *pattern == '[' ? strchr(pattern, ']') + 1 : pattern + 1;

        write_item(draft, pattern, &draft->values[i]);
        pattern = *next == '*' ? pattern : next;
    }
}
