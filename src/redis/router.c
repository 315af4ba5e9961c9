#include "src/redis/router.h"

/* While no sentinel answers, work goes on with the known primary, and is seldom held up by asking again. */
#define UNANSWERED_LOOK_INTERVAL_NS (2 * RQ_SECOND_NS)

static rq_guide_effort effort_of(const rq_router *router)
{
    return router->link->hasty ? RQ_GUIDE_GLANCE : RQ_GUIDE_SEARCH;
}

/* A primary that was replaced goes on taking writes, which are lost, until the sentinels get round to telling it. */
static void look_at_sentinel(rq_router *router)
{
    rq_error ignored;

    if (rq_clock_ns() >= router->next_look_ns) {
        bool answered = false;
        for (size_t i = 0; i < router->url->address_count && !answered; i++) {
            answered = rq_guide_find_primary(&router->guide, router->url, RQ_GUIDE_GLANCE, &router->primary, &ignored);
        }
        if (!answered && !router->sure) { /* the sentinels may only be slow, and the known primary has just failed */
            answered =
                rq_guide_find_primary(&router->guide, router->url, effort_of(router), &router->primary, &ignored);
        }
        router->sure = true;
        router->next_look_ns = rq_clock_ns() + (answered ? RQ_LOOKOUT_INTERVAL_NS : UNANSWERED_LOOK_INTERVAL_NS);
    }
}

static bool sees_replaced(rq_lookout *lookout, const char *peer)
{
    rq_router *router = (rq_router *)lookout;
    rq_slots fresh = {0};
    rq_error ignored;

    if (router->url->kind == RQ_URL_SENTINEL) {
        look_at_sentinel(router);
        return !rq_address_prints_as(&router->primary, peer);
    }
    rq_guide_suspect(&router->guide, peer);
    bool replaced =
        rq_slots_has_primary(&router->slots, peer) &&
        rq_guide_find_slots(&router->guide, router->url, RQ_GUIDE_GLANCE, &router->slots, &fresh, &ignored) &&
        !fresh.guessed && !rq_slots_has_primary(&fresh, peer);
    rq_slots_free(&fresh);
    return replaced;
}

void rq_router_start(rq_router *router, const rq_url *url, const rq_link *link, const rq_router *sibling)
{
    *router = (rq_router){.lookout.sees_replaced = sees_replaced, .url = url, .link = link};

    /* By the time the keeper first connects, the servers in the URL may be the ones that are down. */
    if (sibling) {
        rq_slots_learn_nodes(&router->slots, &sibling->slots);
    }
    if (sibling && sibling->primary.host) {
        rq_address_set(&router->primary, rq_bytes_of(sibling->primary.host), sibling->primary.port);
        router->sure = true;
    }
}

void rq_router_free(rq_router *router)
{
    while (router->nodes) {
        rq_node *node = router->nodes;
        router->nodes = node->next;
        rq_node_free(node);
    }
    rq_guide_free(&router->guide);
    rq_address_free(&router->primary);
    rq_slots_free(&router->slots);
}

rq_lookout *rq_router_lookout(rq_router *router)
{
    return router->url->kind == RQ_URL_REDIS ? NULL : &router->lookout;
}

int rq_router_slot(const rq_router *router, rq_bytes key)
{
    return router->url->kind == RQ_URL_CLUSTER ? rq_slots_hash(key) : 0;
}

void rq_router_doubt(rq_router *router)
{
    router->sure = false;
    router->next_look_ns = 0;
    rq_guide_move_on(&router->guide);
}

rq_node *rq_router_node_at(rq_router *router, const rq_address *address)
{
    rq_node **link = &router->nodes;

    while (*link && !rq_address_equal(&(*link)->address, address)) {
        link = &(*link)->next;
    }
    if (!*link) {
        *link = rq_node_create(address, rq_router_lookout(router));
    }
    return *link;
}

static void drop_former_nodes(rq_router *router)
{
    for (rq_node **link = &router->nodes; *link;) {
        rq_node *node = *link;

        if (rq_address_equal(&node->address, &router->primary) || rq_slots_has_node(&router->slots, &node->address)) {
            link = &node->next;
        } else {
            *link = node->next;
            rq_node_free(node);
        }
    }
}

static rq_node *find_primary(rq_router *router, rq_error *error)
{
    if (router->primary.host) {
        look_at_sentinel(router);
    } else if (rq_guide_find_primary(&router->guide, router->url, effort_of(router), &router->primary, error)) {
        router->sure = true;
        router->next_look_ns = rq_clock_ns() + RQ_LOOKOUT_INTERVAL_NS;
    } else {
        return NULL;
    }
    drop_former_nodes(router);
    return rq_router_node_at(router, &router->primary);
}

static rq_node *find_owner(rq_router *router, rq_bytes key, rq_error *error)
{
    if (!router->sure) {
        if (!rq_guide_find_slots(&router->guide, router->url, effort_of(router), &router->slots, &router->slots,
                                 error)) {
            return NULL;
        }
        router->sure = true;
        drop_former_nodes(router);
    }
    return rq_router_node_at(router, rq_slots_owner(&router->slots, rq_slots_hash(key)));
}

rq_node *rq_router_find(rq_router *router, rq_bytes key, rq_error *error)
{
    switch (router->url->kind) {
    case RQ_URL_SENTINEL:
        return find_primary(router, error);
    case RQ_URL_CLUSTER:
        return find_owner(router, key, error);
    default:
        return router->nodes ? router->nodes : rq_router_node_at(router, &router->url->addresses[0]);
    }
}
