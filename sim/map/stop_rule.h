/* Who halts at a stop. */
#ifndef SIM_MAP_STOP_RULE_H
#define SIM_MAP_STOP_RULE_H

#include "base/world.h"

#include <string.h>

typedef struct stop_rule {
    uint64_t types; /* bit n: agent type n halts */
    uint32_t order; /* the index of an order whose name an agent's must have, or NONE */
    uint32_t place; /* a wpt_stop_place */
} stop_rule;

static inline bool is_bus_stop(const stop_rule *stop)
{
    return stop->types != UINT64_MAX || stop->order != NONE;
}

/* `order` is the index of the one that the agent follows, or NONE. */
static inline bool stop_is_for(const stop_rule *stop, const catalogue *known, uint32_t type,
                               uint32_t order)
{
    return stop->types >> type & 1 &&
           (stop->order == NONE || (order != NONE && strcmp(known->orders[order].name,
                                                            known->orders[stop->order].name) == 0));
}

#endif
