#ifndef RQ_UNWINDING_H
#define RQ_UNWINDING_H

#include "src/php/Queue.h"

/*
 * An exception frees the Tasks in the functions that it leaves, before anyone knows whether it will be caught. Their
 * leases are dropped as if on purpose. If the exception then ends the script, the store is told that it was a crash.
 */

/* For a lease whose Task is being freed while open. Does nothing unless an exception is under way. */
void rq_unwinding_note(rq_queue_object *queue, const rq_lease *lease);

void rq_unwinding_end_request(void);

#endif
