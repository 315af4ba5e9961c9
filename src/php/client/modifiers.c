/* The option arrays of commands. A word that is not known here goes to the server, which says if it is wrong. */

#include "src/base/memory.h"
#include "src/php/client/draft.h"
#include "src/php/client/verbs.h"

static bool is_flag(rq_bytes name)
{
    static const char *const FLAGS[] = {"withscores", "withvalues", "withmatchlen", "rev", "byscore", "bylex", "alpha",
                                        "replace",    "persist",    "keepttl",      "nx",  "xx",      "gt",    "lt",
                                        "ch",         "incr",       "absttl",       "len", "idx"};

    for (size_t i = 0; i < RQ_COUNT(FLAGS); i++) {
        if (rq_word_is(name, FLAGS[i])) {
            return true;
        }
    }
    return false;
}

static void write_word(rq_draft *draft, rq_bytes word)
{
    rq_args_add(draft->args, word);
    if (rq_word_is(word, "withscores")) {
        draft->command.shape = RQ_SHAPE_SCORES;
    } else if (rq_word_is(word, "withvalues")) {
        draft->command.shape = RQ_SHAPE_MAP;
    } else if (rq_word_is(word, "incr")) {
        draft->command.shape = RQ_SHAPE_FLOAT;
    }
}

static void write_get(rq_draft *draft, zval *pattern)
{
    rq_args_add_text(draft->args, "GET");
    rq_write_value(draft, pattern);
}

/* One that is null or false must fail, and not make a key that lasts for ever. */
static bool is_expiry(rq_bytes name)
{
    return rq_word_is(name, "ex") || rq_word_is(name, "px") || rq_word_is(name, "exat") || rq_word_is(name, "pxat");
}

/* Predis and Laravel name the two numbers, in either order. */
static void write_limit(rq_draft *draft, zval *limit)
{
    bool is_array = Z_TYPE_P(limit) == IS_ARRAY;
    zval *offset = is_array ? zend_hash_str_find(Z_ARR_P(limit), ZEND_STRL("offset")) : NULL;
    zval *count = is_array ? zend_hash_str_find(Z_ARR_P(limit), ZEND_STRL("count")) : NULL;

    rq_args_add_text(draft->args, "LIMIT");
    if (offset && count) {
        rq_write_number(draft, offset);
        rq_write_number(draft, count);
    } else {
        rq_write_each(draft, limit, rq_write_number);
    }
}

static void write_named(rq_draft *draft, rq_bytes name, zval *value)
{
    if (is_expiry(name)) {
        rq_args_add(draft->args, name);
        rq_write_number(draft, value);
    } else if (Z_TYPE_P(value) <= IS_TRUE || (Z_TYPE_P(value) <= IS_STRING && is_flag(name))) {
        if (zend_is_true(value)) {
            write_word(draft, name);
        }
    } else if (rq_word_is(name, "get")) {
        rq_write_each(draft, value, write_get);
    } else if (rq_word_is(name, "limit")) {
        write_limit(draft, value);
    } else if (rq_word_is(name, "sort")) {
        rq_write_value(draft, value);
    } else {
        rq_args_add(draft->args, name);
        rq_write_each(draft, value, rq_word_is(name, "store") ? rq_write_key : rq_write_number);
    }
}

void rq_write_options(rq_draft *draft, zval *options)
{
    zend_string *name;
    zval *value;

    if (Z_TYPE_P(options) != IS_ARRAY) {
        if (Z_TYPE_P(options) == IS_TRUE) {
            write_word(draft, rq_bytes_of("WITHSCORES"));
        }
        return;
    }
    ZEND_HASH_FOREACH_STR_KEY_VAL (Z_ARR_P(options), name, value) {
        ZVAL_DEREF(value);
        if (name) {
            write_named(draft, rq_bytes_of_string(name), value);
        } else if (Z_TYPE_P(value) == IS_STRING) {
            write_word(draft, rq_bytes_of_string(Z_STR_P(value)));
        } else if (Z_TYPE_P(value) > IS_FALSE) {
            rq_write_number(draft, value);
        }
    }
    ZEND_HASH_FOREACH_END();
}
