/* The list of targets, whose names are also those of their folders of cases, and what they share.
 */
#include "targets.h"

#include <math.h>

enum {
    MOST_POSES = 32,
    STEPS = 40
};

const fuzz_target fuzz_targets[] = {
    {"xml", fuzz_xml},
    {"osm", fuzz_osm},
    {"bake", fuzz_bake},
    {"snapshot", fuzz_snapshot},
    {"version-1", fuzz_version_1},
    {NULL, NULL},
};

void fuzz_take_steps(wpt_sim *sim)
{
    wpt_pose poses[MOST_POSES];
    for (int step = 0; step < STEPS; step++) {
        wpt_sim_step(sim);
        size_t count = wpt_sim_read_poses(sim, poses, MOST_POSES, sizeof *poses);
        for (size_t i = 0; i < count && i < MOST_POSES; i++)
            PROMISE(isfinite(poses[i].position.x + poses[i].position.y + poses[i].position.z +
                             poses[i].heading + poses[i].speed));
    }
}
