/* What a signal does where the designer says nothing. The simulation's bake reads this too. */
#ifndef WAYPOINT_JUNCTION_SIGNAL_DEFAULTS_H
#define WAYPOINT_JUNCTION_SIGNAL_DEFAULTS_H

/* Seconds. */
#define TWO_PHASE_GREEN 20.0
#define MANY_PHASE_GREEN 15.0 /* with over four approaches */
#define LONE_GREEN 25.0
#define LONE_RED 12.0
#define PEDESTRIAN_GREEN 8.0
#define AMBER 3.0
#define CLEARANCE 1.5

/* Approaches face each other if the cosine between them is less: 45 degrees, as for going straight.
 */
#define FACING_COSINE (-0.707)

/* Metres before a junction within which a signal is that junction's. */
#define APPROACH_DISTANCE 45

/* Metres of road within which signalled junctions share one plan, and nobody waits. */
#define SIGNAL_SPREAD 28

/* Metres from a signal within which a crossing goes by its phases. */
#define SIGNAL_REACH 25

#endif
