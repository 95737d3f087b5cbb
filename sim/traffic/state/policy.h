/* Every number that says how drivers choose to behave. Safety depends on none of them. */
#ifndef SIM_TRAFFIC_STATE_POLICY_H
#define SIM_TRAFFIC_STATE_POLICY_H

/* In seconds, unless a name or a comment says otherwise. */
typedef struct traffic_policy {
    /* Driving */
    float reaction;        /* kept in hand, beyond the distance that braking needs */
    float gentle_throttle; /* m/s² to which a driver eases off near the speed that it wants, */
    float eagerness;       /* plus this much of the speed that it lacks, each second */
    float body_foresight;  /* of a body's motion that drivers foresee */

    /* Lanes */
    float lane_change;      /* that a change of lane takes at least */
    float sorting_metres;   /* before its line, a driver keeps to a lane that serves its turn, */
    float sorting_time;     /* or this long at the limit for each lane that it might cross */
    float forethought;      /* of its route that a driver thinks ahead, */
    float wary_forethought; /* and once it has missed a lane on this trip */

    /* Right of way */
    float notice;       /* before it has to ask, one with right of way makes itself known */
    float courtesy;     /* that one with right of way should have to spare */
    float hold_up;      /* that a vehicle may expect to be held up in a junction, and still go in */
    float long_hold_up; /* one who faces more lets those go who can follow the present stream */
    float starving;     /* after which one who waits goes before any rank, */
    float starving_for_room; /* has room kept even at a red light, */
    float starving_at_light; /* and has the junction emptied for its green, */
    float emptying;          /* from this long before */

    /* Long vehicles */
    float long_notice;   /* before it has to ask, one has cars wait short of what it will sweep */
    float long_patience; /* before it keeps them out of the queues on its way altogether */
    float spare_lengths; /* of its own that are kept free round it, for it to move into */

    /* Lights */
    float turning_speed;   /* m/s to which a vehicle may slow for a turn */
    float green_extension; /* by which sensors draw a green out while nobody waits for another */
    float sensor_metres;   /* from its line, within which a moving vehicle calls for green */

    /* Crossings */
    float peoples_turn; /* for which people may go on stepping out, once it is the vehicles' turn */
    float vehicles_turn;   /* for which others may follow a vehicle that gave way to people */
    float crossing_metres; /* beyond its braking distance, within which a vehicle needs one free */
    float stepping_off;    /* before its phase ends, from which nobody else starts to cross */
    float last_call;   /* before its green ends, by which a walk phase after it must be called */
    float catching_up; /* the share by which a green is drawn out, to get back to the clock */

    /* Waiting for room */
    float lane_patience;     /* before a driver takes another lane of the same road, */
    float loop_patience;     /* any exit if it is part of a loop that waits on itself, */
    float patience;          /* an exit from which it can get round the jam, */
    float last_patience;     /* or any exit */
    float greatest_patience; /* the last two grow to this, so that the newest trips make way, */
    float long_trip;         /* as a trip drags on for this long */
    float holding_up;        /* that one behind has waited, after which a driver takes any exit */
    float ring_share;        /* how full a roundabout may be made at first, */
    float ring_patience;     /* and the waiting that raises it to 1 */

    /* Routes */
    float jam_delay;      /* lost on one road that make it a jam: more than any usual red light */
    float jam_memory;     /* for which a report of a jam is believed */
    float most_jam_delay; /* in jams, beyond which a way round would only spread them */
} traffic_policy;

/* In the header, so that the compiler folds the values into the step. */
static const traffic_policy POLICY = {
    .reaction = 0.25F,
    .gentle_throttle = 0.5F,
    .eagerness = 1.5F,
    .body_foresight = 1.0F,
    .lane_change = 2.8F,
    .sorting_metres = 200,
    .sorting_time = 12,
    .forethought = 20,
    .wary_forethought = 600,
    .notice = 3.5F,
    .courtesy = 0.8F,
    .hold_up = 1,
    .long_hold_up = 6,
    .starving = 20,
    .starving_for_room = 50,
    .starving_at_light = 70,
    .emptying = 25,
    .long_notice = 20,
    .long_patience = 2,
    .spare_lengths = 1.5F,
    .turning_speed = 3,
    .green_extension = 5,
    .sensor_metres = 60,
    .peoples_turn = 7,
    .vehicles_turn = 8,
    .crossing_metres = 40,
    .stepping_off = 2,
    .last_call = 4,
    .catching_up = 0.3F,
    .lane_patience = 1,
    .loop_patience = 4,
    .patience = 30,
    .last_patience = 40,
    .greatest_patience = 70,
    .long_trip = 4 * 3600,
    .holding_up = 90,
    .ring_share = 0.55F,
    .ring_patience = 90,
    .jam_delay = 70,
    .jam_memory = 90,
    .most_jam_delay = 150,
};

#endif
