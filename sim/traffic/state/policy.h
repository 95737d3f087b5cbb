/* Every number that says how drivers choose to behave. Safety depends on none of them. */
#ifndef SIM_TRAFFIC_STATE_POLICY_H
#define SIM_TRAFFIC_STATE_POLICY_H

/* In seconds, unless a name or a comment says otherwise. */
typedef struct traffic_policy {
    /* Driving */
    float least_reaction, most_reaction; /* kept in hand, beyond the distance that braking needs, */
    float long_reaction;                 /* and on top of that by a long vehicle */
    float slowest_pace;     /* the share of the limit that the most careful driver keeps to */
    float usual_braking;    /* m/s² up to which the next two hold; they grow with better brakes */
    float jerk;             /* m/s³ by which the pedals move at most, */
    float easing;           /* and at which a driver plans to, for each m/s² of braking */
    float settling;         /* in which the last of a difference in speed dies away */
    float recovery;         /* the share of any speed that is too much that it loses each second */
    float coasting;         /* the share of its braking with which it slows to a lower limit */
    float holding_brake;    /* m/s² with which it ends a crawl */
    float yaw_acceleration; /* rad/s² by which the wheel may turn it, */
    float sideways_jerk;    /* or m/s³ sideways, if that is less */
    float most_sideways;    /* m/s² to which it turns the wheel to catch up with its path */
    float most_slide;       /* radians by which the rear axle may slide to keep to those */
    float brake_lights;     /* m/s² of braking that light them */
    float roll;             /* radians for each m/s² sideways */
    float alarming;         /* m/s² of braking beyond which comfort no longer counts */
    float hardest_braking;  /* m/s² that panic gives at most */

    /* Obstacles */
    float body_foresight;  /* of a body's motion that drivers foresee in a straight line, */
    float body_notice;     /* and along its road */
    float body_headway;    /* that they keep from a moving body as they change lane */
    float body_courtesy;   /* that a body with right of way should have to spare */
    float body_braking;    /* m/s² that a body must need to stop, to be taken for not stopping */
    float slow_body;       /* m/s below which it is as good as standing */
    float firm_braking;    /* the share of its braking that a driver uses before it is alarmed */
    float clearance;       /* metres that it keeps from an obstacle at least, */
    float passing_berth;   /* and that it aims for as it passes */
    float worth_passing;   /* the share of its speed below which it passes an obstacle */
    float queueing_metres; /* from a line or a queue, within which a body is waiting its turn, */
    float excused;         /* and is borne with for this much longer */
    float horn_patience, horn, between_horns;
    float passing_patience;         /* before it asks others to let it past */
    float blocked_road;             /* before it warns others off the road */
    float shaken;                   /* for which it stands after a contact */
    float pulling_out_patience;     /* before a parked one asks to be let in */
    float kerb_metres;              /* beyond its spot at which it may pull over instead */
    float siren_metres, siren_time; /* ahead of a siren, within which drivers make way */
    float siren_patience;           /* for which they stay pulled over if it cannot get past */
    float red_light_speed;          /* m/s to which a siren slows before it crosses on red */

    /* Lanes */
    float lane_change;       /* that a change of lane takes at least */
    float lane_review;       /* between thoughts about a lane that will do for now, */
    float fast_lane_review;  /* on the open road, */
    float idle_lane_review;  /* and while it stands, or no other lane leads its way */
    float indicating;        /* before a turn, from which the indicator is on */
    float indicator_lead;    /* before a move sideways, from which it is on, */
    float indicator_life;    /* and for which it stays on if nothing comes of it */
    float following_time;    /* within which a driver counts as following another */
    float passing_notice;    /* before it would be, from which it tries to pass, */
    float bearable_loss;     /* if it would lose this share of its speed */
    float worth_returning;   /* for which the kerb lane must be free, for it to go back */
    float room_to_move_over; /* that it leaves to one in the next lane that it is not passing */
    float open_road_speed;   /* m/s above which nobody passes on the kerb side */
    float zipping; /* its speed up to a merge, as a share of that of the one it is to follow */
    float sorting_metres;   /* before its line, a driver keeps to a lane that serves its turn, */
    float sorting_time;     /* or this long at the limit for each lane that it might cross */
    float forethought;      /* of its route that a driver thinks ahead, */
    float wary_forethought; /* and once it has missed a lane on this trip */
    float asking_metres;    /* before it must brake for its last chance, it asks to be let in */
    float gap_review;       /* and then looks for a gap this often */
    float stuck_in_lane;    /* of standing in its own lane, after which it stops asking */
    float lane_holdout;     /* for which it waits there at least */

    /* Right of way */
    float notice;       /* before it has to ask, one with right of way makes itself known */
    float courtesy;     /* that one with right of way should have to spare */
    float hold_up;      /* that a vehicle may expect to be held up in a junction, and still go in */
    float long_hold_up; /* one who faces more lets those go who can follow the present stream */
    float starving;     /* after which one who waits goes before any rank, */
    float starving_for_room; /* has room kept even at a red light, */
    float starving_at_light; /* and has the junction emptied for its green, */
    float emptying;          /* from this long before */
    float reserving;       /* of seniority, with which a driver has room kept during a red light: */
    float reserved_metres; /* this much at most, for it and those behind */

    /* Long vehicles */
    float long_notice;   /* before it has to ask, one has cars wait short of what it will sweep */
    float long_patience; /* before it keeps them out of the queues on its way altogether */
    float spare_lengths; /* of its own that are kept free round it, for it to move into */

    /* Lights */
    float turning_speed;   /* m/s to which a vehicle may slow for a turn */
    float green_extension; /* by which sensors draw a green out while nobody waits for another */
    float run_on;          /* or while traffic streams through, */
    float longest_run_on;  /* up to this much in all, */
    float run_on_before_people; /* or while people wait */
    float sensor_metres;        /* from its line, within which a moving vehicle calls for green */

    /* Crossings */
    float peoples_turn; /* for which people may go on stepping out, once it is the vehicles' turn */
    float vehicles_turn;   /* for which others may follow a vehicle that gave way to people */
    float crossing_metres; /* beyond its braking distance, within which a vehicle needs one free */
    float stepping_off;    /* before its phase ends, from which nobody else starts to cross */
    float last_call;   /* before its green ends, by which a walk phase after it must be called */
    float catching_up; /* the share by which a green is drawn out, to get back to the clock */

    /* Waiting for room */
    float wave_speed;    /* m/s at which a free place could travel back along a queue, at most */
    float lane_patience; /* before a driver takes another lane of the same road, */
    float loop_patience; /* any exit if it is part of a loop that waits on itself, */
    float patience;      /* an exit from which it can get round the jam, */
    float last_patience; /* or any exit */
    float greatest_patience; /* the last two grow to this, so that the newest trips make way, */
    float long_trip;         /* as a trip drags on for this long */
    float holding_up;        /* that one behind has waited, after which a driver takes any exit */
    float usual_trip; /* beyond which one is late. Time lost in its present queue counts twice */
    float seniority;  /* the share of that lateness that counts as waiting, */
    float most_seniority;  /* up to this much */
    float overdue;         /* of waiting, after which no late trip goes first; */
    float overdue_in_grid; /* less there, since the waits of many full blocks add up */
    float holdout_share; /* of its lateness, and of what giving up would cost, that it holds out, */
    float long_suffering;  /* of a trip, before which it does not hold out for an exit, */
    float bearable_detour; /* nor for this much of a detour, */
    float longest_holdout; /* and at most this long, */
    float short_holdout;   /* or for a lane, */
    float loop_holdout;    /* or in a loop that waits on itself */
    float second_thoughts; /* after which it weighs its exits again */
    float ring_share;      /* how full a roundabout may be made at first, */
    float ring_patience;   /* and the waiting that raises it to 1 */

    /* Routes */
    float jam_delay;        /* lost on one road that make it a jam: more than any usual red light */
    float rethinking;       /* lost on one road, after which a driver looks for a better route */
    float jam_memory;       /* for which a report of a jam is believed */
    float jam_foresight;    /* ahead, within which a driver heeds a jam, */
    float jam_life;         /* and so many times its delay more */
    float most_jam_delay;   /* on a way round, */
    float long_jam;         /* unless it avoids this much on one road */
    float lane_change_cost; /* for each lane missed, once a driver shuns changes */
    float news_delay;       /* within which all have heard of a closure or a new limit */
    float turning_outside;  /* that a way beyond the map is taken to cost, */
    float speed_outside;    /* and the m/s at which it covers the straight distance */
} traffic_policy;

/* In the header, so that the compiler folds the values into the step. */
static const traffic_policy POLICY = {
    .least_reaction = 0.15F,
    .most_reaction = 0.32F,
    .long_reaction = 0.15F,
    .slowest_pace = 0.92F,
    .usual_braking = 3,
    .jerk = 3.8F,
    .easing = 1.0F,
    .settling = 0.05F,
    .recovery = 1.5F,
    .coasting = 0.7F,
    .holding_brake = 0.4F,
    .yaw_acceleration = 1.8F,
    .sideways_jerk = 6.8F,
    .most_sideways = 6,
    .most_slide = 0.062F,
    .brake_lights = 0.6F,
    .roll = 0.012F,
    .alarming = 4.5F,
    .hardest_braking = 8.8F,
    .body_foresight = 2.5F,
    .body_notice = 14,
    .body_headway = 0.5F,
    .body_courtesy = 1.5F,
    .body_braking = 3.5F,
    .slow_body = 2,
    .firm_braking = 1.25F,
    .clearance = 0.15F,
    .passing_berth = 0.6F,
    .worth_passing = 0.55F,
    .queueing_metres = 12,
    .excused = 45,
    .horn_patience = 4,
    .horn = 0.6F,
    .between_horns = 8,
    .passing_patience = 8,
    .blocked_road = 20,
    .shaken = 3,
    .pulling_out_patience = 2,
    .kerb_metres = 25,
    .siren_metres = 25,
    .siren_time = 5,
    .siren_patience = 8,
    .red_light_speed = 4,
    .lane_change = 3.2F,
    .lane_review = 4,
    .fast_lane_review = 2,
    .idle_lane_review = 12,
    .indicating = 6,
    .indicator_lead = 0.8F,
    .indicator_life = 2,
    .following_time = 2.2F,
    .passing_notice = 6,
    .bearable_loss = 0.06F,
    .worth_returning = 12,
    .room_to_move_over = 3.5F,
    .open_road_speed = 16,
    .zipping = 0.5F,
    .sorting_metres = 200,
    .sorting_time = 12,
    .forethought = 20,
    .wary_forethought = 600,
    .asking_metres = 30,
    .gap_review = 0.5F,
    .stuck_in_lane = 30,
    .lane_holdout = 3,
    .notice = 3,
    .courtesy = 0.8F,
    .hold_up = 1.6F,
    .long_hold_up = 6,
    .starving = 20,
    .starving_for_room = 50,
    .starving_at_light = 70,
    .emptying = 25,
    .reserving = 240,
    .reserved_metres = 50,
    .long_notice = 14,
    .long_patience = 10,
    .spare_lengths = 1.5F,
    .turning_speed = 3,
    .green_extension = 5,
    .run_on = 10,
    .longest_run_on = 60,
    .run_on_before_people = 20,
    .sensor_metres = 60,
    .peoples_turn = 7,
    .vehicles_turn = 8,
    .crossing_metres = 40,
    .stepping_off = 2,
    .last_call = 4,
    .catching_up = 0.3F,
    .wave_speed = 30,
    .lane_patience = 1,
    .loop_patience = 4,
    .patience = 30,
    .last_patience = 40,
    .greatest_patience = 70,
    .long_trip = 4 * 3600,
    .holding_up = 90,
    .usual_trip = 900,
    .seniority = 0.2F,
    .most_seniority = 7200,
    .overdue = 200,
    .overdue_in_grid = 120,
    .holdout_share = 0.1F,
    .long_suffering = 2700,
    .bearable_detour = 240,
    .longest_holdout = 180,
    .short_holdout = 100,
    .loop_holdout = 10,
    .second_thoughts = 10,
    .ring_share = 0.7F,
    .ring_patience = 90,
    .jam_delay = 70,
    .rethinking = 130,
    .jam_memory = 180,
    .jam_foresight = 90,
    .jam_life = 2,
    .most_jam_delay = 150,
    .long_jam = 240,
    .lane_change_cost = 40,
    .news_delay = 30,
    .turning_outside = 60,
    .speed_outside = 10,
};

#endif
