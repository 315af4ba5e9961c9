#ifndef RQ_PHP_STATE_H
#define RQ_PHP_STATE_H

#include "src/php/module.h"
#include "src/store/queue.h"

extern zend_class_entry *rq_state_class;

void rq_state_register(void);
rq_state rq_state_of(zend_object *enum_case);

/* Borrowed. */
zend_object *rq_state_case(rq_state state);

#endif
