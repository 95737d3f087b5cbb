/* The networks of the scenes. Each of these starts a new `network` (see sim/streets.h). */
#ifndef TESTS_SCENES_LAYOUTS_H
#define TESTS_SCENES_LAYOUTS_H

typedef struct layout_plan {
    void (*lay)(const struct layout_plan *plan);
    double size; /* metres; each layout says of what */
    int lanes;   /* in each direction */
} layout_plan;

/* Six streets by six, `size` apart. */
void lay_blocks(const layout_plan *plan);

/* Two signalled grids with blocks of `size`, and one road of one lane between them. */
void lay_bottleneck(const layout_plan *plan);

/* A ring with a radius of `size`, and four arms that end after 180 m. Buses keep to the ring. */
void lay_roundabout(const layout_plan *plan);

/* The same with a turning loop on each arm, so that buses enter and leave. */
void lay_bus_roundabout(const layout_plan *plan);

/* A one-way street round a block of `size`, with a two-way street across it. */
void lay_small_loop(const layout_plan *plan);

/* A wide one-way square, with side streets `size` apart that leave no room to change lane. */
void lay_lane_loop(const layout_plan *plan);

/* A block with a side street that turns a right angle after `size`, and ends in a loop. */
void lay_cul_de_sac(const layout_plan *plan);

/* A one-way circuit that loses a lane every `size`, down to one. */
void lay_lane_drops(const layout_plan *plan);

/* A crossroads with arms of `size`, pavements, and a crossing on each arm. */
void lay_paved_crossroads(const layout_plan *plan);
void lay_paved_signal(const layout_plan *plan);

/* Four paved streets by four, `size` apart, with a signal at two of the crossroads. */
void lay_paved_blocks(const layout_plan *plan);

/* Two squares of footpaths, joined by a passage between walls that is `size` wide. */
void lay_passage(const layout_plan *plan);

/* Four footpaths of `size` that meet. */
void lay_footpath_cross(const layout_plan *plan);

/* Three canals by three, `size` apart, and a dead end. */
void lay_canals(const layout_plan *plan);

#endif
