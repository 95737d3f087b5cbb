/* Small networks with the faults of real maps, each made from a seed. */
#ifndef TESTS_SIM_PROPERTY_UGLY_H
#define TESTS_SIM_PROPERTY_UGLY_H

#include <waypoint/waypoint.h>

typedef enum ugly_load {
    UGLY_LIGHT, /* cars, and perhaps two buses and a few people */
    UGLY_BUSES, /* the same with 4 to 9 buses */
    UGLY_CROWD, /* the same with pavements and 200 to 400 people */
    UGLY_LOADS,
} ugly_load;

/* The network's scene holds the mode, the seed and how many of each type drive and walk on it. */
wpt_network *ugly_network(unsigned seed, ugly_load load);

#endif
