#ifndef RQ_URL_OPTION_H
#define RQ_URL_OPTION_H

#include "src/base/buffer.h"
#include "src/base/url.h"

/* Applies what follows the "?" of a URL whose other parts are known, and appends it to `shown` without passwords. */
bool rq_url_apply_options(rq_url *url, rq_bytes query, rq_buffer *shown, rq_error *error);

/* Replaces `*field` with the percent-decoded text. `what` names it in the error. */
bool rq_url_decode(char **field, rq_bytes text, const char *what, rq_error *error);

/* True if the text is only digits, of a number up to `most`. */
bool rq_url_read_number(rq_bytes text, int most, int *number);

/* Returns what precedes the first `separator`, or all, and leaves what follows it. `rest->data` is NULL after all. */
rq_bytes rq_url_cut(rq_bytes *rest, char separator);

#endif
