#ifndef RQ_PHP_MESSAGE_H
#define RQ_PHP_MESSAGE_H

#include "src/base/error.h"
#include "src/php/module.h"
#include "src/store/addition.h"

void rq_message_register(void);

/* A Message with a task's body and options, and no delay. */
void rq_message_create(zval *result, zval *body, const rq_task *task);

/*
 * Reads a Message or a bare body, and runs no PHP code. `message` borrows from `value` and from the result, which the
 * caller releases. NULL if it fails.
 */
zend_string *rq_message_encode(rq_message *message, zval *value, rq_error *error);

#endif
