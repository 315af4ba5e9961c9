#ifndef RQ_GUIDE_H
#define RQ_GUIDE_H

#include "src/redis/connection.h"
#include "src/redis/slots.h"

/*
 * Asks where the data is: the sentinels, or any node of a Cluster. It stays with one that answers, and moves on from
 * one that does not. Zeroed, it is ready.
 */
typedef struct {
    rq_connection connection;
    size_t turn;
    char suspect[RQ_ADDRESS_TEXT_SIZE];
    int64_t suspect_until_ns;
} rq_guide;

typedef enum {
    RQ_GUIDE_GLANCE, /* one server, briefly: the caller can do without an answer */
    RQ_GUIDE_SEARCH, /* all of them, within about the URL's timeout */
} rq_guide_effort;

/* Each replaces its result only if it succeeds. Besides the URL's nodes, those in `known` are asked. */
bool rq_guide_find_primary(rq_guide *guide, const rq_url *url, rq_guide_effort effort, rq_address *primary,
                           rq_error *error);
bool rq_guide_find_slots(rq_guide *guide, const rq_url *url, rq_guide_effort effort, const rq_slots *known,
                         rq_slots *slots, rq_error *error);

/* Its last answer was no good, so another server gets the next question. */
void rq_guide_move_on(rq_guide *guide);

/* This server has fallen silent, so for a moment questions start with another, as long as the others answer. */
void rq_guide_suspect(rq_guide *guide, const char *peer);

void rq_guide_free(rq_guide *guide);

#endif
