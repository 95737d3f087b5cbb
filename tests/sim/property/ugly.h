/* Small networks with the faults of real maps, each made from a seed. */
#ifndef TESTS_SIM_PROPERTY_UGLY_H
#define TESTS_SIM_PROPERTY_UGLY_H

#include <waypoint/waypoint.h>

/* The network's scene holds the mode, the seed and how many of each type drive and walk on it. */
wpt_network *ugly_network(unsigned seed);

#endif
