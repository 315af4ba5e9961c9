#ifndef RQ_CLIENT_DRAFT_H
#define RQ_CLIENT_DRAFT_H

#include "src/php/client/object.h"

/*
 * One call of a method, on its way to being a command. Its arguments have their declared types before any is written,
 * and writing runs no PHP, so nothing else can reach the batch meanwhile. A wrong value throws, and the rest goes on
 * harmlessly until the command is dropped.
 */
typedef struct {
    rq_session *session;
    rq_args *args;
    rq_command command;
    const zend_string *prefix; /* of keys, or NULL */
    zval *values;
    uint32_t count;
    bool has_nothing; /* it was given an empty array to act on */
} rq_draft;

typedef void rq_writer(rq_draft *draft);

/* Checks and converts a method's arguments as its stub declares them, which may run any PHP. False if it threw. */
bool rq_draft_check(zend_execute_data *execute_data);

/* Does that and begins the command. */
bool rq_draft_begin(rq_draft *draft, rq_session *session, zend_execute_data *execute_data, rq_bytes verb,
                    rq_shape shape);

/* Adds the command to the batch. False if it is dropped. */
bool rq_draft_end(rq_draft *draft);

/* NULL if the argument was left out or is null. */
static inline zval *rq_draft_optional(const rq_draft *draft, uint32_t index)
{
    return index < draft->count && Z_TYPE(draft->values[index]) != IS_NULL ? &draft->values[index] : NULL;
}

void rq_write_key(rq_draft *draft, zval *key);

/* As PHP's (string) would. */
void rq_write_value(rq_draft *draft, zval *value);

/* A float keeps all its digits, and false is 0. */
void rq_write_number(rq_draft *draft, zval *number);

/* For a command of which nothing is known: a value, but a float keeps all its digits. */
void rq_write_argument(rq_draft *draft, zval *value);

/* Writes a value, or each element if it is an array. */
void rq_write_each(rq_draft *draft, zval *values, void (*write)(rq_draft *, zval *));

/*
 * Writes the arguments by a pattern, with one item for each. It ends at the first that was left out.
 *
 *   k  a key, or an array of them       v  a value           p  field => value pairs   o  an array of options
 *   c  how many keys, then the keys     n  a number          P  key => value pairs     ?  a value, unless null
 *   a  an array of values               z  a count, unless 0                        *  the item before, for the rest
 *   [WORD]  the word and the argument, unless that is null, false or below 1; the word alone for true
 */
void rq_write_pattern(rq_draft *draft, const char *pattern);

/* ['nx', 'ex' => 10, 'limit' => [0, 5], 'withscores' => true], or a bare true for the last. It may change the shape. */
void rq_write_options(rq_draft *draft, zval *options);

#endif
