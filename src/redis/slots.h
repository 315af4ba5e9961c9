#ifndef RQ_SLOTS_H
#define RQ_SLOTS_H

#include "src/base/sink.h"
#include "src/redis/address.h"

enum { RQ_SLOT_COUNT = 16384 };

/* Which node of a Cluster serves which slot. It owns its memory. Zeroed, it knows nothing. */
typedef struct {
    rq_address *addresses; /* replicas too */
    size_t address_count;
    uint16_t *owners; /* for each slot, 1 + an index into `addresses`, or 0 */
    bool guessed;     /* the Cluster would not tell, so only redirects have filled it */
} rq_slots;

int rq_slots_hash(rq_bytes key);

/* The slot's primary or else any node, which will redirect; NULL if it knows none. Valid until the map changes. */
const rq_address *rq_slots_owner(const rq_slots *slots, int slot);

/* True if the node that prints as `peer` is the primary of a slot. */
bool rq_slots_has_primary(const rq_slots *slots, const char *peer);
bool rq_slots_has_node(const rq_slots *slots, const rq_address *address);

void rq_slots_assign(rq_slots *slots, int slot, const rq_address *owner);
void rq_slots_guess(rq_slots *slots, const rq_address *owner);
void rq_slots_learn_nodes(rq_slots *slots, const rq_slots *other);
void rq_slots_free(rq_slots *slots);

/* Reads "MOVED 3999 host:6381", or ASK, into `target`. An empty host stands for `asked_host`. */
bool rq_slots_read_redirect(const char *refusal, const char *asked_host, rq_address *target);

/* Builds `slots`, which the caller then owns, from the reply to CLUSTER SLOTS. It skips what makes no sense. */
typedef struct {
    rq_sink sink;
    rq_slots slots;
    const char *asked_host;
    size_t value_count;
    int range_field, node_field; /* how far it is into a range, and into a node of that */
    int64_t first, last;
    char host[RQ_ADDRESS_TEXT_SIZE];
} rq_slots_builder;

rq_sink *rq_slots_start(rq_slots_builder *builder, const char *asked_host);

#endif
