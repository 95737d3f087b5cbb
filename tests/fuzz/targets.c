/* The list of targets, whose names are also those of their folders of cases. */
#include "targets.h"

const fuzz_target fuzz_targets[] = {
    {"xml", fuzz_xml},
    {"osm", fuzz_osm},
    {NULL, NULL},
};
