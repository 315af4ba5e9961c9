#include "src/redis/slots.h"

#include <stdio.h>

#include "src/base/memory.h"

/* Redis advises at most 1,000 nodes. The values are enough for a range for each slot, each with several replicas. */
enum { MAX_NODES = 2048, MAX_VALUES = 32 * RQ_SLOT_COUNT };

/* The CRC-16/XMODEM that the Cluster specification names. */
static unsigned checksum(rq_bytes bytes)
{
    unsigned crc = 0;

    for (size_t i = 0; i < bytes.size; i++) {
        unsigned mixed = (crc >> 8) ^ (unsigned char)bytes.data[i];

        mixed ^= mixed >> 4;
        crc = ((crc << 8) ^ (mixed << 12) ^ (mixed << 5) ^ mixed) & 0xFFFF;
    }
    return crc;
}

int rq_slots_hash(rq_bytes key)
{
    const char *opening = memchr(key.data, '{', key.size);
    const char *closing = opening ? memchr(opening, '}', key.size - (size_t)(opening - key.data)) : NULL;

    if (closing && closing > opening + 1) {
        key = (rq_bytes){opening + 1, (size_t)(closing - opening - 1)};
    }
    return (int)(checksum(key) % RQ_SLOT_COUNT);
}

const rq_address *rq_slots_owner(const rq_slots *slots, int slot)
{
    return slots->address_count > 0 ? &slots->addresses[RQ_MAX(slots->owners[slot], 1) - 1] : NULL;
}

/* As in `owners`. */
static uint16_t number_of(const rq_slots *slots, const rq_address *address)
{
    for (size_t i = 0; i < slots->address_count; i++) {
        if (rq_address_equal(&slots->addresses[i], address)) {
            return (uint16_t)(i + 1);
        }
    }
    return 0;
}

bool rq_slots_has_node(const rq_slots *slots, const rq_address *address)
{
    return number_of(slots, address) > 0;
}

bool rq_slots_has_primary(const rq_slots *slots, const char *peer)
{
    size_t index = 0;

    while (index < slots->address_count && !rq_address_prints_as(&slots->addresses[index], peer)) {
        index++;
    }
    for (int slot = 0; index < slots->address_count && slot < RQ_SLOT_COUNT; slot++) {
        if (slots->owners[slot] == index + 1) {
            return true;
        }
    }
    return false;
}

/* Learns of the node, and gives it the slots from `first` to `last`, if any. */
static void assign(rq_slots *slots, int64_t first, int64_t last, const rq_address *owner)
{
    uint16_t number = number_of(slots, owner);

    if (!slots->owners) {
        slots->owners = rq_memory_zeroed(RQ_SLOT_COUNT * sizeof *slots->owners);
    }
    if (number == 0 && slots->address_count < MAX_NODES) {
        slots->addresses = rq_memory_resize(slots->addresses, (slots->address_count + 1) * sizeof *slots->addresses);
        slots->addresses[slots->address_count++] = (rq_address){rq_memory_copy(rq_bytes_of(owner->host)), owner->port};
        number = (uint16_t)slots->address_count;
    }
    for (int64_t slot = RQ_MAX(first, 0); slot <= last && slot < RQ_SLOT_COUNT; slot++) {
        slots->owners[slot] = number;
    }
}

void rq_slots_assign(rq_slots *slots, int slot, const rq_address *owner)
{
    assign(slots, slot, slot, owner);
}

void rq_slots_guess(rq_slots *slots, const rq_address *owner)
{
    assign(slots, 0, RQ_SLOT_COUNT - 1, owner);
    slots->guessed = true;
}

void rq_slots_learn_nodes(rq_slots *slots, const rq_slots *other)
{
    for (size_t i = 0; i < other->address_count; i++) {
        assign(slots, 0, -1, &other->addresses[i]);
    }
}

void rq_slots_free(rq_slots *slots)
{
    for (size_t i = 0; i < slots->address_count; i++) {
        rq_address_free(&slots->addresses[i]);
    }
    free(slots->addresses);
    free(slots->owners);
    *slots = (rq_slots){0};
}

bool rq_slots_read_redirect(const char *refusal, const char *asked_host, rq_address *target)
{
    const char *space = strrchr(refusal, ' ');
    const char *colon = space ? strrchr(space, ':') : NULL;

    if (!colon) {
        return false;
    }
    rq_bytes host = colon > space + 1 ? (rq_bytes){space + 1, (size_t)(colon - space - 1)} : rq_bytes_of(asked_host);
    int64_t port = rq_bytes_to_integer(rq_bytes_of(colon + 1));
    if (!rq_address_is_valid(host, port)) {
        return false;
    }
    rq_address_set(target, host, (int)port);
    return true;
}

/* A node is [host, port, …]. The first of a range is its primary. */
static void accept_node_field(rq_slots_builder *builder, const rq_value *value)
{
    if (++builder->node_field == 1) {
        rq_bytes host = value->text.size > 0 ? value->text : rq_bytes_of(builder->asked_host);
        host.size = RQ_MIN(host.size, sizeof builder->host - 1);
        (void)snprintf(builder->host, sizeof builder->host, "%.*s", RQ_BYTES_PRINT(host));
    } else if (builder->node_field == 2 && rq_address_is_valid(rq_bytes_of(builder->host), value->number)) {
        bool is_primary = builder->range_field == 3;
        assign(&builder->slots, builder->first, is_primary ? builder->last : -1,
               &(rq_address){builder->host, (int)value->number});
    }
}

/* The reply is a list of ranges, each [first slot, last slot, node, …]. */
static void accept_value(rq_sink *sink, const rq_value *value)
{
    rq_slots_builder *builder = (rq_slots_builder *)sink;

    if (++builder->value_count > MAX_VALUES) {
        return;
    }
    if (value->depth == 1) {
        builder->range_field = 0;
    } else if (value->depth == 2) {
        builder->node_field = 0;
        builder->range_field++;
        builder->first = builder->range_field == 1 ? value->number : builder->first;
        builder->last = builder->range_field == 2 ? value->number : builder->last;
    } else if (value->depth == 3) {
        accept_node_field(builder, value);
    }
}

rq_sink *rq_slots_start(rq_slots_builder *builder, const char *asked_host)
{
    *builder = (rq_slots_builder){.sink.accept = accept_value, .asked_host = asked_host};
    return &builder->sink;
}
