/* Every number that says how people choose to behave. Safety depends on none of them. */
#ifndef SIM_CROWD_POLICY_H
#define SIM_CROWD_POLICY_H

#include <stdint.h>

/* Lengths are in metres and times in seconds. */
typedef struct crowd_policy {
    /* Walking */
    double decision_interval; /* people take turns, so each step has its share of decisions */
    double velocity_lag;      /* the time constants of easing into a new velocity, */
    double heading_lag;       /* and into a new heading */
    double top_turn_rate;     /* radians a second */
    float pace_spread;        /* the slowest walk this share below the limit */

    /* What they notice */
    double people_sight, body_sight; /* however far their type can see */
    double obstacle_sight, edge_sight;
    double touching; /* what is this near is felt, seen or not */
    double personal_space, body_space, wall_space;

    /* Choosing a velocity. The costs are in shares of the wanted speed. */
    float horizon, edge_horizon; /* how far ahead they foresee collisions, and edges */
    float collision_cost, swerve_cost, change_cost, wrong_side_cost;
    double wall_weight, edge_weight;

    /* Giving way */
    float patience;         /* of being held up, after which they have priority, */
    float patience_on_road; /* and likewise on a carriageway */
    double press_range;     /* the gap within which others make way for them */
    double elbow_room;      /* the gap that those who wait or give way open up round them */
    float pressing_on;      /* without progress on a carriageway, after which they stop swerving */
    float giving_up;        /* without progress, after which they turn back */
    float longest_on_road;  /* on a closed crossing, after which they take the shortest way off */

    /* Running from a body */
    double frightening_speed; /* metres a second */
    double warning;           /* before it would hit them */
    double startled_acceleration;

    /* Lanes and queues */
    uint32_t crowded;    /* neighbours among whom they keep to a lane on their own side */
    uint32_t jammed;     /* neighbours among whom one who is held up heads a queue */
    double lane_lead;    /* how far ahead they aim in their lane */
    double wide_path;    /* the half width above which they spread out, crowd or not */
    double queue_gap;    /* to the one ahead, standing */
    double headway;      /* in which they close any larger gap, */
    double anticipation; /* on top of this share of the speed of the one ahead */
    double full_file;    /* people a metre, up to which a queue for a kerb keeps to one file */
    double long_queue;   /* people for each metre of file, above which they open another */

    /* Corners */
    double least_half_width; /* a narrower path counts as this wide, since it has a verge */
    double setback;          /* by which a corner reaches beyond the width of its paths */
    double asking_range;     /* before a corner, from which they ask for a place */
    double passing_density;  /* people a square metre who may be passing through, */
    double standing_density; /* and who may stand in it */
    double least_passing, least_standing; /* people in the smallest corner */
    double landing_share; /* of its standing places, that it has again for those who cross to it */
    double kerb_leeway;   /* the share of them that waiting can earn on the way to a kerb */
    float seniority;      /* the steps in which waits for a place are compared */
    double overfilling;   /* n² times this wait lets somebody overfill a corner by n */
    double
        kerb_share; /* of those places that a corner has by a road, which nobody can spill onto */
    double
        crush_density;   /* people a square metre, of both kinds, at which such a corner is shut, */
    double least_crush;  /* or people in the smallest, */
    double crush_leeway; /* and how many more waiting can earn */

    /* Narrows */
    double single_file;  /* the width below which the two directions take turns */
    double mouth;        /* that is left free at each end */
    double file_spacing; /* of its length, for each person who is let in */
    uint32_t turn_size;  /* people who go through while others wait at the far end */

    /* Kerbs and lights */
    double kerb_range;      /* from which one who stands counts as waiting to cross, */
    double waiting_range;   /* anybody does, */
    double admission_range; /* and they may be let across */
    double stop_line;       /* before a lone light */

    /* Routes */
    double crossing_cost; /* that a route pays for each crossing, */
    double queuer_cost;   /* and for each person who is in a queue on it */
} crowd_policy;

/* In the header, so that the compiler folds the values into the step. */
static const crowd_policy CROWD_POLICY = {
    .decision_interval = 0.5,
    .velocity_lag = 0.3,
    .heading_lag = 0.25,
    .top_turn_rate = 5,
    .pace_spread = 0.25F,
    .people_sight = 5,
    .body_sight = 10,
    .obstacle_sight = 6,
    .edge_sight = 1.6,
    .touching = 0.12,
    .personal_space = 0.2,
    .body_space = 0.3,
    .wall_space = 0.1,
    .horizon = 3.5F,
    .edge_horizon = 0.9F,
    .collision_cost = 1.6F,
    .swerve_cost = 0.15F,
    .change_cost = 0.35F,
    .wrong_side_cost = 0.06F,
    .wall_weight = 4,
    .edge_weight = 0.7,
    .patience = 2.5F,
    .patience_on_road = 0.3F,
    .press_range = 0.45,
    .elbow_room = 0.15,
    .pressing_on = 6,
    .giving_up = 40,
    .longest_on_road = 40,
    .frightening_speed = 3,
    .warning = 2,
    .startled_acceleration = 6,
    .crowded = 3,
    .jammed = 6,
    .lane_lead = 2.5,
    .wide_path = 2,
    .queue_gap = 0.35,
    .headway = 0.7,
    .anticipation = 0.7,
    .full_file = 1,
    .long_queue = 0.55,
    .least_half_width = 1,
    .setback = 1.5,
    .asking_range = 2.5,
    .passing_density = 0.7,
    .standing_density = 0.55,
    .least_passing = 10,
    .least_standing = 5,
    .landing_share = 1.5,
    .kerb_leeway = 0.5,
    .seniority = 20,
    .overfilling = 25,
    .kerb_share = 0.7,
    .crush_density = 1.1,
    .least_crush = 14,
    .crush_leeway = 3,
    .single_file = 1.3,
    .mouth = 2,
    .file_spacing = 1.2,
    .turn_size = 16,
    .kerb_range = 8,
    .waiting_range = 2.5,
    .admission_range = 1.1,
    .stop_line = 1,
    .crossing_cost = 10,
    .queuer_cost = 5,
};

#endif
