#ifndef RQ_CLIENT_WRITERS_H
#define RQ_CLIENT_WRITERS_H

/* The commands whose arguments no pattern describes. */

#include "src/php/client/draft.h"

rq_writer rq_write_auth, rq_write_flush, rq_write_config, rq_write_client, rq_write_pubsub;
rq_writer rq_write_set, rq_write_step, rq_write_bitcount;
rq_writer rq_write_hset, rq_write_random, rq_write_lrem, rq_write_blocking_pop, rq_write_zadd, rq_write_range_by_lex;
rq_writer rq_write_eval, rq_write_fcall, rq_write_raw, rq_write_unknown;

#endif
