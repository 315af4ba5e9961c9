#include "src/php/body.h"

#include <Zend/zend_smart_str.h>
#include <ext/standard/basic_functions.h>
#include <ext/standard/php_var.h>

enum { ENCODING_STRING = 's', ENCODING_SERIALIZED = 'p' };

/* A walk over a value, to see that all of it can be stored. */
typedef struct {
    size_t least_size; /* ends the walk of arrays that share their branches, which could take for ever */
    bool too_deep;
    zval *offender;
    zend_string *path; /* to the offender; owned */
} inspection;

static void prepend_key(inspection *walk, zend_ulong index, const zend_string *key)
{
    const char *rest = walk->path ? ZSTR_VAL(walk->path) : "";
    zend_string *path = key ? strpprintf(0, "['%.40s']%s", ZSTR_VAL(key), rest)
                            : strpprintf(0, "[" ZEND_LONG_FMT "]%s", (zend_long)index, rest);

    if (walk->path) {
        zend_string_release(walk->path);
    }
    walk->path = path;
}

static bool inspect(inspection *walk, zval *value, int depth) // NOLINT(misc-no-recursion): bounded by `depth`
{
    zend_ulong index;
    zend_string *key;
    zval *element;

    ZVAL_DEREF(value);
    if (Z_TYPE_P(value) > IS_ARRAY) {
        walk->offender = value;
        return false;
    }
    walk->least_size += sizeof "i:0;N" + (Z_TYPE_P(value) == IS_STRING ? Z_STRLEN_P(value) : 0);
    if (Z_TYPE_P(value) != IS_ARRAY) {
        return walk->least_size <= RQ_BODY_LIMIT;
    }
    if (depth == RQ_BODY_DEPTH_LIMIT || walk->least_size > RQ_BODY_LIMIT) {
        walk->too_deep = depth == RQ_BODY_DEPTH_LIMIT;
        return false;
    }
    ZEND_HASH_FOREACH_KEY_VAL (Z_ARRVAL_P(value), index, key, element) {
        walk->least_size += key ? ZSTR_LEN(key) : 0;
        if (!inspect(walk, element, depth + 1)) {
            if (walk->offender) {
                prepend_key(walk, index, key);
            }
            return false;
        }
    }
    ZEND_HASH_FOREACH_END();
    return true;
}

static bool too_large(const char *what, rq_error *error)
{
    return rq_error_set(error, RQ_ERROR_VALUE,
                        "The %s is larger than the limit of %d MB: store it elsewhere and pass "
                        "a reference to it",
                        what, RQ_BODY_LIMIT >> 20);
}

static bool check(zval *value, const char *what, rq_error *error)
{
    inspection walk = {0};

    if (inspect(&walk, value, 0)) {
        return true;
    }
    if (walk.too_deep) {
        return rq_error_set(error, RQ_ERROR_VALUE,
                            "The %s is nested deeper than the limit of %d arrays, or holds "
                            "itself",
                            what, RQ_BODY_DEPTH_LIMIT);
    }
    if (!walk.offender) {
        return too_large(what, error);
    }
    bool is_object = Z_TYPE_P(walk.offender) == IS_OBJECT;
    rq_error_set(error, RQ_ERROR_TYPE,
                 "$%s%.200s is %s%.100s, but only null, bool, int, float, string and arrays of "
                 "those can be stored",
                 what, walk.path ? ZSTR_VAL(walk.path) : "", is_object ? "an object of class " : "a resource",
                 is_object ? ZSTR_VAL(Z_OBJCE_P(walk.offender)->name) : "");
    if (walk.path) {
        zend_string_release(walk.path);
    }
    return false;
}

static zend_string *serialize(zval *value)
{
    smart_str bytes = {0};
    zend_long precision = PG(serialize_precision);

    PG(serialize_precision) = -1; /* the shortest digits that give the same float back */
    BG(serialize_lock)++;         /* apart from any serialize() that the caller is inside */
    php_serialize_data_t state = php_var_serialize_init();
    php_var_serialize(&bytes, value, &state);
    php_var_serialize_destroy(state);
    BG(serialize_lock)--;
    PG(serialize_precision) = precision;
    return bytes.s;
}

bool rq_body_encode(rq_body *body, zval *value, const char *what, rq_error *error)
{
    ZVAL_DEREF(value);
    if (Z_TYPE_P(value) == IS_STRING) {
        *body = (rq_body){ENCODING_STRING, zend_string_copy(Z_STR_P(value))};
    } else if (check(value, what, error)) {
        *body = (rq_body){ENCODING_SERIALIZED, serialize(value)};
    } else {
        return false;
    }
    if (ZSTR_LEN(body->bytes) > RQ_BODY_LIMIT) {
        zend_string_release(body->bytes);
        too_large(what, error);
        return false;
    }
    return true;
}

static bool unserialize(zval *value, rq_bytes bytes)
{
    const unsigned char *cursor = (const unsigned char *)bytes.data;
    const unsigned char *end = cursor + bytes.size;
    zend_error_handling handling;

    zend_replace_error_handling(EH_THROW, NULL, &handling);
    BG(serialize_lock)++;
    php_unserialize_data_t state = php_var_unserialize_init();
    php_var_unserialize_set_allowed_classes(state, (HashTable *)&zend_empty_array);
    php_var_unserialize_set_max_depth(state, RQ_BODY_DEPTH_LIMIT);
    bool whole = php_var_unserialize(value, &cursor, end, &state) && cursor == end;
    php_var_unserialize_destroy(state);
    BG(serialize_lock)--;
    zend_restore_error_handling(&handling);
    if (EG(exception)) {
        zend_clear_exception();
        return false;
    }
    return whole;
}

bool rq_body_decode(zval *value, char encoding, rq_bytes bytes)
{
    rq_error ignored;

    if (encoding == ENCODING_STRING) {
        ZVAL_STRINGL_FAST(value, bytes.data, bytes.size);
        return true;
    }
    ZVAL_NULL(value);
    if (encoding == ENCODING_SERIALIZED && bytes.size > 0 && unserialize(value, bytes) && !Z_ISREF_P(value) &&
        check(value, "body", &ignored)) {
        return true;
    }
    zval_ptr_dtor(value);
    ZVAL_NULL(value);
    return false;
}

bool rq_body_pack(rq_buffer *packed, zval *value, const char *what, rq_error *error)
{
    rq_body body;

    if (!rq_body_encode(&body, value, what, error)) {
        return false;
    }
    rq_buffer_append(packed, (rq_bytes){&body.encoding, 1});
    rq_buffer_append(packed, rq_bytes_of_string(body.bytes));
    zend_string_release(body.bytes);
    return true;
}

bool rq_body_unpack(zval *value, rq_bytes packed)
{
    ZVAL_NULL(value);
    return packed.size > 0 && rq_body_decode(value, packed.data[0], (rq_bytes){packed.data + 1, packed.size - 1});
}
