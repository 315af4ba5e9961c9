#include "src/php/client/verbs.h"

#include "src/base/clock.h"
#include "src/base/memory.h"
#include "src/php/module.h"

/* Where a blocking command has its timeout. */
typedef enum {
    NOWHERE,
    FIRST_IN_SECONDS,
    LAST_IN_SECONDS,
    LAST_IN_MILLISECONDS,
    AFTER_BLOCK_IN_MILLISECONDS,
} timeout_place;

typedef struct {
    const char *word;
    rq_effect effect;
    timeout_place timeout;
    const char *refusal;
} verb;

static const char TRANSACTIONS[] = "use multi(), exec() and discard()";
static const char SUBSCRIPTIONS[] = "use the subscribe() and unsubscribe() methods";
static const char PROTOCOL[] = "it would change how the server answers";

/* Sorted, in lower case. */
static const verb VERBS[] = {
    {"asking", .effect = RQ_EFFECT_OTHER},
    {"auth", .effect = RQ_EFFECT_AUTH},
    {"blmove", .timeout = LAST_IN_SECONDS},
    {"blmpop", .timeout = FIRST_IN_SECONDS},
    {"blpop", .timeout = LAST_IN_SECONDS},
    {"brpop", .timeout = LAST_IN_SECONDS},
    {"brpoplpush", .timeout = LAST_IN_SECONDS},
    {"bzmpop", .timeout = FIRST_IN_SECONDS},
    {"bzpopmax", .timeout = LAST_IN_SECONDS},
    {"bzpopmin", .timeout = LAST_IN_SECONDS},
    {"client", .effect = RQ_EFFECT_OTHER},
    {"discard", .refusal = TRANSACTIONS},
    {"exec", .refusal = TRANSACTIONS},
    {"hello", .refusal = PROTOCOL},
    {"monitor", .refusal = PROTOCOL},
    {"multi", .refusal = TRANSACTIONS},
    {"psubscribe", .refusal = SUBSCRIPTIONS},
    {"psync", .refusal = PROTOCOL},
    {"punsubscribe", .refusal = SUBSCRIPTIONS},
    {"quit", .effect = RQ_EFFECT_QUIT},
    {"readonly", .effect = RQ_EFFECT_OTHER},
    {"reset", .refusal = "use close()"},
    {"select", .effect = RQ_EFFECT_SELECT},
    {"ssubscribe", .refusal = SUBSCRIPTIONS},
    {"subscribe", .refusal = SUBSCRIPTIONS},
    {"sunsubscribe", .refusal = SUBSCRIPTIONS},
    {"sync", .refusal = PROTOCOL},
    {"unsubscribe", .refusal = SUBSCRIPTIONS},
    {"unwatch", .effect = RQ_EFFECT_UNWATCH},
    {"wait", .timeout = LAST_IN_MILLISECONDS},
    {"waitaof", .timeout = LAST_IN_MILLISECONDS},
    {"watch", .effect = RQ_EFFECT_WATCH},
    {"xread", .timeout = AFTER_BLOCK_IN_MILLISECONDS},
    {"xreadgroup", .timeout = AFTER_BLOCK_IN_MILLISECONDS},
};

static int compare(const void *key, const void *row)
{
    const rq_bytes *word = key;
    const char *known = ((const verb *)row)->word;

    for (size_t i = 0; i < word->size; i++) {
        int difference = (word->data[i] | ('a' - 'A')) - known[i];
        if (difference != 0) {
            return difference;
        }
    }
    return -known[word->size];
}

/* To Redis 0 is for ever. What is no timeout at all it refuses at once, so any answer here will do. */
static int64_t read_timeout(rq_bytes text, int64_t unit_ns)
{
    char digits[64] = "";

    memcpy(digits, text.data, RQ_MIN(text.size, sizeof digits - 1));
    double ns = zend_strtod(digits, NULL) * (double)unit_ns;
    return ns >= 1 && ns < (double)(RQ_NEVER / 4) ? (int64_t)ns : RQ_NEVER;
}

static int64_t find_timeout(const rq_args *args, size_t first, timeout_place place)
{
    size_t last = rq_args_count(args) - 1;

    switch (last > first ? place : NOWHERE) {
    case FIRST_IN_SECONDS:
        return read_timeout(rq_args_at(args, first + 1), RQ_SECOND_NS);
    case LAST_IN_SECONDS:
        return read_timeout(rq_args_at(args, last), RQ_SECOND_NS);
    case LAST_IN_MILLISECONDS:
        return read_timeout(rq_args_at(args, last), RQ_MILLISECOND_NS);
    case AFTER_BLOCK_IN_MILLISECONDS:
        for (size_t i = first + 1; i < last && !rq_word_is(rq_args_at(args, i), "streams"); i++) {
            if (rq_word_is(rq_args_at(args, i), "block")) {
                return read_timeout(rq_args_at(args, i + 1), RQ_MILLISECOND_NS);
            }
            i += rq_word_is(rq_args_at(args, i), "group") ? 2 : 0;
        }
        return 0;
    default:
        return 0;
    }
}

bool rq_verb_inspect(const rq_args *args, rq_command *command, rq_error *error)
{
    rq_bytes word = rq_args_at(args, command->first);
    const verb *found = bsearch(&word, VERBS, RQ_COUNT(VERBS), sizeof *VERBS, compare);

    if (!found) {
        return true;
    }
    if (found->refusal) {
        return rq_error_set(error, RQ_ERROR_VALUE, "%.*s cannot be sent as a command: %s", RQ_BYTES_PRINT(word),
                            found->refusal);
    }
    if (rq_word_is(word, "client") && rq_args_count(args) > command->first + 1 &&
        rq_word_is(rq_args_at(args, command->first + 1), "reply")) {
        return rq_error_set(error, RQ_ERROR_VALUE, "CLIENT REPLY cannot be sent as a command: %s", PROTOCOL);
    }
    command->effect = found->effect;
    command->block_ns = find_timeout(args, command->first, found->timeout);
    return true;
}
