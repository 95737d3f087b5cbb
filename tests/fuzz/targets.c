/* The list of targets, whose names are also those of their folders of cases, and what they share.
 */
#include "targets.h"

#include <math.h>
#include <string.h>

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
    {"packed", fuzz_packed},
    {"packed-bake", fuzz_packed_bake},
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

size_t fuzz_patch(uint8_t *bytes, size_t size, const uint8_t *patch)
{
    size_t at = 4 * ((size_t)(patch[0] | patch[1] << 8) % (size / 4));
    if (patch[2] == UINT8_MAX)
        return at + 8 < size ? at + 8 : size;
    if (patch[2] % 3 == 0)
        memcpy(bytes + at, patch + 3, 4);
    else if (patch[2] % 3 == 1)
        bytes[at] += patch[3];
    else
        memmove(bytes + at, bytes + 4 * ((size_t)(patch[3] | patch[4] << 8) % (size / 4)), 4);
    return size;
}
