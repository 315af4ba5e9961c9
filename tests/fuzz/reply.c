#include "tests/fuzz/fuzz.h"

#include "src/redis/reader.h"
#include "src/redis/slots.h"

static void check_address(const rq_address *address)
{
    assert(rq_address_is_valid(rq_bytes_of(address->host), address->port));
}

/* The input is a server's reply, read both as a slot map and as a redirect. */
int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    rq_reader reader = {.input = {data, size / 2}};
    rq_slots_builder builder;
    rq_sink *sink = rq_slots_start(&builder, "asked");
    rq_address target = {0};
    rq_error error;

    if (rq_reader_next(&reader, sink, &error) == RQ_READER_HUNGRY) {
        reader.input = (rq_bytes){data + size / 2, size - size / 2};
        rq_reader_next(&reader, sink, &error);
    }
    int slot = rq_slots_hash((rq_bytes){data, size});
    if (rq_slots_read_redirect(reader.refusal, "asked", &target)) {
        rq_slots_assign(&builder.slots, slot, &target);
        assert(rq_address_equal(rq_slots_owner(&builder.slots, slot), &target));
    }
    if (builder.slots.address_count > 0) {
        check_address(rq_slots_owner(&builder.slots, slot));
    }
    rq_address_free(&target);
    rq_slots_free(&builder.slots);
    rq_reader_free(&reader);
    return 0;
}
