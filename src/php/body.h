#ifndef RQ_BODY_H
#define RQ_BODY_H

#include "src/base/buffer.h"
#include "src/base/error.h"
#include "src/php/module.h"

enum {
    RQ_BODY_LIMIT = 128 * 1024 * 1024,
    RQ_BODY_DEPTH_LIMIT = 512,
};

/* A PHP value as it is stored. It owns `bytes`. */
typedef struct {
    char encoding;
    zend_string *bytes;
} rq_body;

/* Runs no PHP code. `what` names the value in an error: "body" or "result". */
bool rq_body_encode(rq_body *body, zval *value, const char *what, rq_error *error);

/* False, with `value` null and nothing thrown, if these are not bytes that rq_body_encode() makes. */
bool rq_body_decode(zval *value, char encoding, rq_bytes bytes);

/* The same for a value that is stored by itself, as its encoding and then its bytes. */
bool rq_body_pack(rq_buffer *packed, zval *value, const char *what, rq_error *error);
bool rq_body_unpack(zval *value, rq_bytes packed);

#endif
