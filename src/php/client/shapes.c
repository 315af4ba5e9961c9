#include "src/php/client/shapes.h"

#include "src/base/memory.h"
#include "src/base/url_option.h"

static void replace(zval *value, const zval *with)
{
    zval_ptr_dtor(value);
    ZVAL_COPY_VALUE(value, with);
}

static bool is_filled_array(const zval *value)
{
    return Z_TYPE_P(value) == IS_ARRAY && zend_hash_num_elements(Z_ARR_P(value)) > 0;
}

static void to_float(zval *value)
{
    if (Z_TYPE_P(value) != IS_STRING) {
        return;
    }
    zend_string *text = Z_STR_P(value);
    if (zend_string_equals_literal(text, "inf") || zend_string_equals_literal(text, "-inf")) {
        ZVAL_DOUBLE(value, ZSTR_VAL(text)[0] == '-' ? -ZEND_INFINITY : ZEND_INFINITY);
    } else {
        ZVAL_DOUBLE(value, zend_strtod(ZSTR_VAL(text), NULL));
    }
    zend_string_release_ex(text, false);
}

static void to_floats(zval *list)
{
    zval *value;

    ZEND_HASH_FOREACH_VAL (Z_ARR_P(list), value) {
        to_float(value);
    }
    ZEND_HASH_FOREACH_END();
}

/* Moves the values of [name, value, name, value ...] under their names. */
static void move_pairs(HashTable *list, HashTable *map, bool as_floats)
{
    zval *name = NULL;
    zval *value;

    ZEND_HASH_FOREACH_VAL (list, value) {
        if (!name) {
            name = value;
            continue;
        }
        if (as_floats) {
            to_float(value);
        }
        if (Z_TYPE_P(name) == IS_STRING) {
            zend_symtable_update(map, Z_STR_P(name), value);
            ZVAL_NULL(value);
        }
        name = NULL;
    }
    ZEND_HASH_FOREACH_END();
}

static void to_map(zval *list, bool as_floats)
{
    zval map;

    array_init_size(&map, zend_hash_num_elements(Z_ARR_P(list)) / 2);
    move_pairs(Z_ARR_P(list), Z_ARR(map), as_floats);
    replace(list, &map);
}

/* [key, [[member, score] ...]] */
static void to_popped_scores(zval *reply)
{
    zval *pairs = zend_hash_index_find(Z_ARR_P(reply), 1);
    zval map;
    zval *pair;

    if (!pairs || !is_filled_array(pairs)) {
        return;
    }
    array_init(&map);
    ZEND_HASH_FOREACH_VAL (Z_ARR_P(pairs), pair) {
        if (Z_TYPE_P(pair) == IS_ARRAY) {
            move_pairs(Z_ARR_P(pair), Z_ARR(map), true);
        }
    }
    ZEND_HASH_FOREACH_END();
    replace(pairs, &map);
}

static void to_fields(zval *list, const rq_command *command, const rq_args *args)
{
    size_t index = command->first + 2;
    zval map;
    zval *value;

    array_init_size(&map, zend_hash_num_elements(Z_ARR_P(list)));
    ZEND_HASH_FOREACH_VAL (Z_ARR_P(list), value) {
        if (index < command->end) {
            rq_bytes field = rq_args_at(args, index++);
            zend_string *name = zend_string_init_fast(field.data, field.size);
            zend_symtable_update(Z_ARR(map), name, value);
            zend_string_release_ex(name, false);
            ZVAL_NULL(value);
        }
    }
    ZEND_HASH_FOREACH_END();
    replace(list, &map);
}

static void to_type(zval *name)
{
    static const char *const NAMES[] = {
        [RQ_TYPE_NOT_FOUND] = "none", [RQ_TYPE_STRING] = "string", [RQ_TYPE_SET] = "set",      [RQ_TYPE_LIST] = "list",
        [RQ_TYPE_ZSET] = "zset",      [RQ_TYPE_HASH] = "hash",     [RQ_TYPE_STREAM] = "stream"};
    zend_long type = RQ_TYPE_STREAM;

    while (type > RQ_TYPE_NOT_FOUND && strcmp(NAMES[type], Z_STRVAL_P(name)) != 0) {
        type--;
    }
    zval_ptr_dtor(name);
    ZVAL_LONG(name, type);
}

/* Adds "name:value" or "name=value", with a number as a number. */
static void add_entry(zval *map, rq_bytes text, char separator)
{
    rq_bytes name = rq_url_cut(&text, separator);
    zend_long integer;
    double fraction;
    zval value;

    if (!text.data || (name.size > 0 && name.data[0] == '#')) {
        return;
    }
    ZVAL_STRINGL(&value, text.data, text.size - (text.size > 0 && text.data[text.size - 1] == '\r'));
    switch (is_numeric_string(Z_STRVAL(value), Z_STRLEN(value), &integer, &fraction, false)) {
    case IS_LONG:
        add_assoc_long_ex(map, name.data, name.size, integer);
        break;
    case IS_DOUBLE:
        if (memchr(text.data, '.', text.size)) { /* not a hexadecimal id that happens to look like 12e345 */
            add_assoc_double_ex(map, name.data, name.size, fraction);
            break;
        }
        ZEND_FALLTHROUGH;
    default:
        add_assoc_zval_ex(map, name.data, name.size, &value);
        return;
    }
    zval_ptr_dtor(&value);
}

static void read_entries(zval *map, rq_bytes text, char between, char separator)
{
    array_init(map);
    while (text.size > 0) {
        add_entry(map, rq_url_cut(&text, between), separator);
    }
}

static void read_clients(zval *clients, rq_bytes text)
{
    array_init(clients);
    while (text.size > 0) {
        zval client;
        read_entries(&client, rq_url_cut(&text, '\n'), ' ', '=');
        add_next_index_zval(clients, &client);
    }
}

static void shape_string(zval *reply, rq_shape shape)
{
    zval made;

    if (shape == RQ_SHAPE_FLOAT) {
        to_float(reply);
    } else if (shape == RQ_SHAPE_TYPE) {
        to_type(reply);
    } else if (shape == RQ_SHAPE_INFO) {
        read_entries(&made, rq_bytes_of_string(Z_STR_P(reply)), '\n', ':');
        replace(reply, &made);
    } else if (shape == RQ_SHAPE_CLIENT) {
        rq_bytes text = rq_bytes_of_string(Z_STR_P(reply));
        read_entries(&made, rq_url_cut(&text, '\n'), ' ', '=');
        replace(reply, &made);
    } else if (shape == RQ_SHAPE_CLIENTS) {
        read_clients(&made, rq_bytes_of_string(Z_STR_P(reply)));
        replace(reply, &made);
    }
}

void rq_shape_apply(zval *reply, const rq_command *command, const rq_args *args)
{
    rq_shape shape = command->shape;

    if (Z_TYPE_P(reply) == IS_STRING) {
        shape_string(reply, shape);
    } else if (Z_TYPE_P(reply) == IS_LONG && shape == RQ_SHAPE_BOOL) {
        ZVAL_BOOL(reply, Z_LVAL_P(reply) != 0);
    } else if (!is_filled_array(reply)) {
        if (Z_TYPE_P(reply) == IS_ARRAY && (shape == RQ_SHAPE_POPPED || shape == RQ_SHAPE_POPPED_SCORES)) {
            ZVAL_FALSE(reply);
        }
    } else if (shape == RQ_SHAPE_MAP || shape == RQ_SHAPE_SCORES) {
        to_map(reply, shape == RQ_SHAPE_SCORES);
    } else if (shape == RQ_SHAPE_FLOATS) {
        to_floats(reply);
    } else if (shape == RQ_SHAPE_FIELDS) {
        to_fields(reply, command, args);
    } else if (shape == RQ_SHAPE_POPPED_SCORES) {
        to_popped_scores(reply);
    }
}
