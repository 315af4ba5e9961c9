#ifndef RQ_CLIENT_SHAPES_H
#define RQ_CLIENT_SHAPES_H

#include "src/php/client/batch.h"
#include "src/php/module.h"

/* The results of type(), as phpredis numbers them. */
enum { RQ_TYPE_NOT_FOUND, RQ_TYPE_STRING, RQ_TYPE_SET, RQ_TYPE_LIST, RQ_TYPE_ZSET, RQ_TYPE_HASH, RQ_TYPE_STREAM };

/* Gives a reply, which nothing else refers to, its command's shape. One that does not fit it is left as it is. */
void rq_shape_apply(zval *reply, const rq_command *command, const rq_args *args);

#endif
