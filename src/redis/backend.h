#ifndef RQ_REDIS_BACKEND_H
#define RQ_REDIS_BACKEND_H

#include "src/base/backend.h"

/* The store behind RQ_URL_REDIS, RQ_URL_SENTINEL and RQ_URL_CLUSTER. */
extern const rq_backend rq_redis_backend;

#endif
