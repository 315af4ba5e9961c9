#ifndef RQ_SQLITE_KEY_H
#define RQ_SQLITE_KEY_H

#include "src/sqlite/keyspace.h"

uint32_t rq_key_hash(rq_bytes name);

/* A key, whether it exists or not. The keyspace owns it, and it is valid until the next is found. */
rq_key *rq_key_find(rq_keyspace *keyspace, rq_bytes name);

/* The same, but a key of another type is an error. */
rq_key *rq_key_find_as(rq_keyspace *keyspace, rq_bytes name, rq_key_type type);

/* Gives a key its id, if it has none, before something is put in it. */
void rq_key_create(rq_keyspace *keyspace, rq_key *key, rq_key_type type);

/* Records that rows were added or removed. A key that is left empty goes. */
void rq_key_resize(rq_keyspace *keyspace, rq_key *key, int64_t change);

/* Removes a key with all that it holds, in a time that does not grow with its length. */
void rq_key_delete(rq_keyspace *keyspace, rq_key *key);

void rq_key_save(rq_keyspace *keyspace, rq_key *key);

/* Frees some rows of deleted keys, if it is time to. Every key must have been saved. */
void rq_key_sweep(rq_keyspace *keyspace);

#endif
