#ifndef RQ_FIRING_H
#define RQ_FIRING_H

#include "src/store/queue.h"

/* Adds the task of each schedule that is due. Whatever goes wrong, the schedule is still due at the next exchange. */
void rq_firing_run(const rq_queue *queue);

#endif
