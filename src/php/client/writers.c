#include "src/php/client/writers.h"

#include "src/php/client/address.h"
#include "src/php/client/verbs.h"

static bool is_word(const zval *value, const char *word)
{
    return Z_TYPE_P(value) == IS_STRING && rq_word_is(rq_bytes_of_string(Z_STR_P(value)), word);
}

static zend_long integer_or(const rq_draft *draft, uint32_t index, zend_long otherwise)
{
    return index < draft->count ? Z_LVAL(draft->values[index]) : otherwise;
}

/* Starts the command again, with the first argument for its verb. */
static void take_verb(rq_draft *draft)
{
    rq_args_truncate(draft->args, draft->command.first);
    rq_write_value(draft, &draft->values[0]);
}

void rq_write_auth(rq_draft *draft)
{
    zval *user;
    zval *password;

    if (rq_address_split_login(&draft->values[0], &user, &password)) {
        if (user) {
            rq_write_value(draft, user);
        }
        rq_write_value(draft, password);
    }
}

void rq_write_flush(rq_draft *draft)
{
    if (rq_draft_optional(draft, 0)) {
        rq_args_add_text(draft->args, Z_TYPE(draft->values[0]) == IS_TRUE ? "SYNC" : "ASYNC");
    }
}

void rq_write_config(rq_draft *draft)
{
    zval *settings = rq_draft_optional(draft, 1);
    bool is_array = settings && Z_TYPE_P(settings) == IS_ARRAY;

    if (is_word(&draft->values[0], "get")) {
        draft->command.shape = RQ_SHAPE_MAP;
    }
    rq_write_pattern(draft, !is_array ? "v?*" : is_word(&draft->values[0], "set") ? "vp" : "va");
}

void rq_write_client(rq_draft *draft)
{
    if (is_word(&draft->values[0], "list") || is_word(&draft->values[0], "info")) {
        draft->command.shape = is_word(&draft->values[0], "list") ? RQ_SHAPE_CLIENTS : RQ_SHAPE_CLIENT;
    }
    rq_write_pattern(draft, "v*");
}

void rq_write_pubsub(rq_draft *draft)
{
    if (is_word(&draft->values[0], "numsub") || is_word(&draft->values[0], "shardnumsub")) {
        draft->command.shape = RQ_SHAPE_MAP;
    }
    rq_write_value(draft, &draft->values[0]);
    if (rq_draft_optional(draft, 1)) {
        rq_write_each(draft, &draft->values[1], rq_write_key);
    }
}

void rq_write_set(rq_draft *draft)
{
    zval *options = rq_draft_optional(draft, 2);

    rq_write_pattern(draft, "kvo");
    if (options && Z_TYPE_P(options) == IS_LONG) {
        rq_args_add_text(draft->args, "EX");
        rq_write_number(draft, options);
    }
}

/* INCR or DECR, which a step makes INCRBY or DECRBY. */
void rq_write_step(rq_draft *draft)
{
    if (integer_or(draft, 1, 1) == 1) {
        rq_write_key(draft, &draft->values[0]);
        return;
    }
    bool is_up = rq_word_is(rq_args_at(draft->args, draft->command.first), "incr");
    rq_args_truncate(draft->args, draft->command.first);
    rq_args_add_text(draft->args, is_up ? "INCRBY" : "DECRBY");
    rq_write_pattern(draft, "kn");
}

void rq_write_bitcount(rq_draft *draft)
{
    rq_write_pattern(draft, "knn[BIT]");
    if (draft->count == 2) {
        rq_args_add_integer(draft->args, -1);
    }
}

void rq_write_hset(rq_draft *draft)
{
    rq_write_pattern(draft, draft->count == 2 && Z_TYPE(draft->values[1]) == IS_ARRAY ? "kp" : "kv*");
}

/* HRANDFIELD and ZRANDMEMBER, whose count has no word before it and is needed for the other option. */
void rq_write_random(rq_draft *draft)
{
    zval *options = rq_draft_optional(draft, 1);
    zval flags;

    rq_write_key(draft, &draft->values[0]);
    if (!options || zend_hash_num_elements(Z_ARR_P(options)) == 0) {
        return;
    }
    zval *count = zend_hash_str_find(Z_ARR_P(options), ZEND_STRL("count"));
    if (count) {
        rq_write_number(draft, count);
    } else {
        rq_args_add_integer(draft->args, 1);
    }
    ZVAL_ARR(&flags, zend_array_dup(Z_ARR_P(options)));
    zend_hash_str_del(Z_ARR(flags), ZEND_STRL("count"));
    rq_write_options(draft, &flags);
    zval_ptr_dtor_nogc(&flags);
}

void rq_write_lrem(rq_draft *draft)
{
    rq_write_key(draft, &draft->values[0]);
    rq_args_add_integer(draft->args, integer_or(draft, 2, 0));
    rq_write_value(draft, &draft->values[1]);
}

void rq_write_blocking_pop(rq_draft *draft)
{
    for (uint32_t i = 0; i + 1 < draft->count; i++) {
        rq_write_each(draft, &draft->values[i], rq_write_key);
    }
    rq_write_number(draft, &draft->values[draft->count - 1]);
}

void rq_write_zadd(rq_draft *draft)
{
    uint32_t first = Z_TYPE(draft->values[1]) == IS_ARRAY ? 2 : 1;

    if (draft->count == first || (draft->count - first) % 2 != 0) {
        zend_argument_count_error("Rq\\Client::zAdd() takes a score and then a member, once or more, "
                                  "as in zAdd($key, 1.5, 'a', 2, 'b')");
        return;
    }
    rq_write_pattern(draft, first == 2 ? "ko" : "k");
    for (uint32_t i = first; i < draft->count; i += 2) {
        rq_write_number(draft, &draft->values[i]);
        rq_write_value(draft, &draft->values[i + 1]);
    }
}

void rq_write_range_by_lex(rq_draft *draft)
{
    zend_long offset = integer_or(draft, 3, -1);
    zend_long count = integer_or(draft, 4, -1);

    rq_write_pattern(draft, "kvv");
    if (offset >= 0 || count >= 0) {
        rq_args_add_text(draft->args, "LIMIT");
        rq_args_add_integer(draft->args, MAX(offset, 0));
        rq_args_add_integer(draft->args, count);
    }
}

void rq_write_eval(rq_draft *draft)
{
    zend_long keys = integer_or(draft, 2, 0);
    zval *value;

    rq_write_value(draft, &draft->values[0]);
    rq_args_add_integer(draft->args, keys);
    if (draft->count < 2) {
        return;
    }
    ZEND_HASH_FOREACH_VAL (Z_ARR(draft->values[1]), value) {
        (keys > 0 ? rq_write_key : rq_write_value)(draft, value);
        keys -= keys > 0;
    }
    ZEND_HASH_FOREACH_END();
}

void rq_write_fcall(rq_draft *draft)
{
    rq_write_pattern(draft, "vc");
    if (draft->count == 1) {
        rq_args_add_integer(draft->args, 0);
    } else if (draft->count == 3) {
        rq_write_each(draft, &draft->values[2], rq_write_value);
    }
}

void rq_write_raw(rq_draft *draft)
{
    take_verb(draft);
    for (uint32_t i = 1; i < draft->count; i++) {
        rq_write_argument(draft, &draft->values[i]);
    }
}

void rq_write_unknown(rq_draft *draft)
{
    HashTable *arguments = Z_ARR(draft->values[1]);

    if (draft->prefix && zend_hash_num_elements(arguments) > 0) {
        zend_throw_error(NULL,
                         "Rq\\Client does not know which arguments of %s() are keys, so it cannot apply OPT_PREFIX: "
                         "use rawCommand() and _prefix()",
                         Z_STRVAL(draft->values[0]));
    }
    take_verb(draft);
    rq_write_each(draft, &draft->values[1], rq_write_argument);
}
