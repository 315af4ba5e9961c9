#ifndef RQ_INTERRUPT_H
#define RQ_INTERRUPT_H

#include <stdbool.h>

/*
 * Lets PHP do what it would between two opcodes: run asynchronous pcntl handlers and enforce max_execution_time. A C
 * loop that waits calls it each time round. It may run any PHP code or bail out. False: an exception is pending.
 */
bool rq_interrupt_run(void);

#endif
