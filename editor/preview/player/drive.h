/* The designer's own car among the traffic, as a game would have its player. Needs no display. */
#pragma once

#include "preview/run/bake.h"

#include <math.h>

typedef struct {
    double throttle; /* 1 accelerates; -1 brakes, and then reverses */
    double steering; /* 1 to the left, -1 to the right */
} WpControls;

/* In metres, seconds and radians. */
typedef struct {
    wpt_point position;
    double heading;
    double speed; /* below 0 in reverse */
    double wheel; /* where the steering has got to, -1 to 1 */
    WpControls controls;
    bool has_been_steered;
    wpt_agent_type type; /* without its name */
    wpt_focus focus;
} WpDrive;

/*
 * Takes the place of the road vehicle `agent`, or else starts on the free lane nearest to `near`.
 * From then on the simulation keeps its agents round the car.
 */
wpt_status wp_drive_begin(WpDrive *drive, wpt_sim *sim, const WpBake *bake, wpt_agent_id agent,
                          wpt_point near, wpt_error *error);

/* Moves the car, and tells the simulation. */
void wp_drive_advance(WpDrive *drive, wpt_sim *sim, const WpBake *bake, double seconds);

static inline vector wp_direction_of(double heading)
{
    return (vector){cos(heading), sin(heading)};
}

static inline bool wp_drive_is_braking(const WpDrive *drive)
{
    return drive->controls.throttle * drive->speed < 0;
}
