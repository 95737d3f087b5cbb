/* The state of a crowd, shared by the files that step it, change it and report on it. */
#ifndef SIM_CROWD_PEOPLE_H
#define SIM_CROWD_PEOPLE_H

#include "base/random.h"
#include "crowd/map/map.h"

#include <string.h>

#define MOST_CONTACTS 8
#define MOST_BODIES 4
#define ROUTE_CHOICES 64

/* Waits for a corner are compared in this many steps of the policy's `seniority`. */
#define SENIORITIES 12

/* Nobody counts on more empty room round them than this, in metres. */
#define MOST_PEOPLE_ROOM 1.5

/* Metres a second, in a hurry; and seconds after the last cause for that by which all walk again.
 */
#define RUNNING_SPEED 3.5
#define LONGEST_RUN 4

/* Stands for no distance at all in a field that must stay finite. */
#define FAR_OFF 1e12F

/* The low bits of an urgency count through how many more people it may be passed on. */
#define PRIORITY_LOANS 7U
#define PRIORITY_ON_ROAD (1U << 30)

typedef enum person_activity {
    ACTIVITY_NONE, /* the slot is free */
    ACTIVITY_WALKING,
    ACTIVITY_STOPPED, /* at a stop */
    ACTIVITY_SHUT_IN, /* at the end of a link, with every way on closed */
    ACTIVITY_INSIDE,
    ACTIVITY_AWAY,
} person_activity;

/* Where somebody stands with the next crossing on their link, or with its narrows. */
typedef enum crossing_stage {
    STAGE_CLEAR,
    STAGE_WAITING,
    STAGE_ADMITTED,
} crossing_stage;

/* The kind of place that somebody has in a corner. The last two can go together. */
typedef enum corner_place {
    PLACE_PASSING,
    PLACE_STANDING = 1 << 0,
    PLACE_LANDING = 1 << 1, /* for one who comes over a crossing */
} corner_place;

/* Why somebody stands, or last had to slow down. */
typedef enum wait_reason {
    WAIT_NONE,
    WAIT_QUEUE,  /* behind somebody who is in a queue */
    WAIT_PERSON, /* anybody else is in the way */
    WAIT_GIVING_WAY,
    WAIT_BODY,
    WAIT_LIGHT,   /* a lone one */
    WAIT_CORNER,  /* the one ahead, or the one beyond the crossing, is full */
    WAIT_NARROWS, /* for their turn */
    WAIT_BUILDING,
    WAIT_DOORWAY, /* out of sight, until there is room to come out */
    WAIT_CLOSED,  /* every way on is */
    WAIT_REASON_COUNT,
} wait_reason;

/* What walking needs. It is saved as doubles up to `activity`, and as words from there. */
typedef struct walker {
    vector position;
    vector velocity; /* in the last step; it eases towards */
    vector chosen;   /* the velocity picked at the last look */
    vector aim;      /* their own point across the next waypoint */
    double z;
    uint32_t activity;
    float radius, speed;
    float heading, turned; /* in the last step */
    float facing;          /* the heading that they are turning to */
    float grade;           /* rise for each metre walked */
    /* How far they can go before they could touch a wall, or somebody who is not a contact. */
    float wall_room, people_room;
    /* The nearest wall is left out of `wall_room`: it is convex, so it lies beyond this line. */
    float fence_x, fence_y, fence_room;
    float contact_room; /* before they could touch a contact */
    uint32_t fence_is_kerb;
    uint32_t priority; /* who gives way to whom, as others see it; 0 for none */
    uint32_t queue;    /* the link on which they are in a queue, or NONE */
    uint32_t contact_count;
    uint32_t contacts[MOST_CONTACTS]; /* the slots of the nearest people */
    uint32_t type;
    wpt_agent_id id;
    wpt_id destination_id;
    uint32_t link;
    uint32_t gate; /* the next on the link, or the end of its gates */
    uint32_t stage;
    uint32_t detour;      /* that they are heading round, or NONE */
    float gaze_x, gaze_y; /* the middle of their field of view */
    float pace;           /* their share of the speed limit */
    float lane;           /* -1 to 1 across the path, above 0 on the side that people keep to */
    float held_up;        /* seconds of being held up lately */
    float nearest;        /* that they have come to their target */
    float no_progress;    /* seconds since they came nearer */
    float timer; /* seconds until they next try to go on; while walking, seconds on the road */
    uint32_t earned_priority;
    uint32_t wait, waits_for; /* a wait_reason, and a slot or NONE */
    uint32_t corner;          /* in which they have a place, or NONE */
    uint32_t place;           /* in it, as corner_place bits */
    uint32_t refused;         /* when they last asked to enter a corner or a crossing */
    uint32_t claim; /* while refused: the corner that they are next in line for, or NONE */
    float waited;   /* seconds at the kerb, or since they were refused */
    uint32_t narrows_stage;
    uint32_t is_held; /* by the game */
    uint32_t wants_route;
} walker;

/* Where somebody is counted in what people share. */
typedef struct tally {
    uint32_t gate, stage, stranded;
    uint32_t corner, place;
    uint32_t claim, is_landing, seniority;
    uint32_t link, narrows_stage;
    uint32_t queue; /* the pavement, numbered as its link plus its gate */
} tally;

/* What is needed only at waypoints. It is saved as words up to `choices`. */
typedef struct itinerary {
    random_stream random;
    uint32_t next_link;   /* or NONE while undecided */
    uint32_t destination; /* a node, or NONE */
    uint32_t order, order_stop;
    uint32_t trips;

    uint32_t routed; /* `next_link` and the choices lead to the destination */
    uint32_t choice, choice_count;
    uint8_t choices[ROUTE_CHOICES]; /* which link to take at each fork after `next_link` */
    tally counted;
} itinerary;

/* What others see of somebody. A step reads the last ones and writes the next. */
typedef struct sighting {
    vector position;
    float velocity_x, velocity_y;
    float z; /* far off when they are out of sight */
    float radius;
    float level; /* two people are on one level if they are within the sum of this in height */
    uint32_t priority, queue;
} sighting;

/* The game's bodies near somebody, nearest first. */
typedef struct body_list {
    uint16_t count;
    uint16_t items[MOST_BODIES];
} body_list;

/* An agent type, as walking uses it. */
typedef struct walker_type {
    double radius, top_speed, acceleration, height;
    double view_cosine, view_distance, view_height;
} walker_type;

/* What a step leaves for the stepping thread to do, because it touches what people share. */
typedef enum deferred_task {
    TASK_NEW_CELL = 1 << 0,
    TASK_RECOUNT = 1 << 1,
    TASK_REACHED = 1 << 2,
    TASK_RESUME = 1 << 3,
    TASK_PLAN = 1 << 4,
    TASK_TURN_BACK = 1 << 5,
    TASK_ASK_TO_ENTER = 1 << 6,
    TASK_ASK_TO_CROSS = 1 << 7,
    TASK_ASK_TO_PASS = 1 << 8,
    TASK_HURRY = 1 << 9,
} deferred_task;

typedef struct deferred_work {
    uint32_t slot, tasks;
} deferred_work;

/* Lists the people in each square of a grid that wraps round, in order of slot. */
typedef struct people_grid {
    uint32_t *heads; /* for each cell */
    uint32_t *next;  /* for each slot */
    uint32_t *cells; /* for each slot, or NONE */
    uint32_t bits;   /* of a cell's column, and of its row */
    const wpt_allocator *allocator;
} people_grid;

typedef struct corner_load {
    uint32_t passing;
    uint32_t standing; /* or on their way to stand there */
    uint32_t landed;   /* those of the standing who come over a crossing, and are not leaving */
    uint32_t leaving;  /* those of the standing who are in a queue on their way out */
    /* Those who are next in line for it, by their wait: from a pavement, and over a crossing. */
    uint32_t claims[2][SENIORITIES];
} corner_load;

typedef struct queue_length {
    uint32_t people;
    uint32_t in_corners; /* those of them who stand in the corner at either end */
} queue_length;

/* One direction of a narrows. */
typedef struct narrows_load {
    uint32_t waiting, inside;
    uint32_t in_a_row; /* have been let in, since anybody was from the far end */
} narrows_load;

typedef struct route_mark {
    float seconds;
    uint32_t link;   /* by which the search came */
    uint32_t search; /* the other fields are of this search */
} route_mark;

typedef struct route_search {
    route_mark *marks;
    uint64_t *heap_keys;
    uint32_t *links; /* of the last route found, from its end backwards */
    uint32_t number;
    uint32_t work; /* nodes settled in this step */
    const wpt_allocator *allocator;
} route_search;

typedef struct crowd {
    population base;
    const foot_map *map;
    uint32_t capacity;
    uint32_t first_free; /* no slot before it is free */
    walker *walkers;
    itinerary *itineraries;
    sighting *seen, *seen_next;
    body_list *bodies;
    deferred_work *deferred; /* each part of a step fills its own range */
    uint32_t deferred_counts[MOST_PARTS];
    people_grid grid;
    route_search *search;
    uint8_t *closed;       /* for each link */
    float *limits;         /* for each link: the map's, unless the game has changed it */
    int8_t *forced_lights; /* for each lone light: 0, or WPT_PHASE_AUTOMATIC or WPT_PHASE_ALL_RED */
    corner_load *loads;    /* for each corner */
    narrows_load *narrows; /* for each link */
    queue_length *queues;  /* for each pavement */
    walker_type types[WPT_MAX_AGENT_TYPES];
    double top_speed, top_radius; /* of any type */
    uint32_t running_steps;       /* for which somebody may still be running */
} crowd;

static inline const foot_link *link_of(const crowd *people, const walker *person)
{
    return &people->map->links.items[person->link];
}

/* The first draw of their stream. */
static inline float draw_pace(random_stream *random)
{
    return 1 - CROWD_POLICY.pace_spread * random_unit(random);
}

/* With nothing in their way. Only the game sets a pace above 1. */
static inline double walking_speed(const crowd *people, const walker *person)
{
    double top = people->types[person->type].top_speed;
    return MIN(person->pace * MIN(top, people->limits[person->link]), MAX(top, RUNNING_SPEED));
}

/* For a while, everybody allows for others who close in faster than at a walk. */
static inline void crowd_expect_running(crowd *people)
{
    people->running_steps = 2 + (uint32_t)(LONGEST_RUN / people->base.world->step);
}

static inline bool is_in_sight(const walker *person)
{
    return person->activity != ACTIVITY_NONE && person->activity < ACTIVITY_INSIDE;
}

static inline void walker_set_stage(walker *person, crossing_stage stage)
{
    if (person->stage != stage) {
        person->stage = stage;
        person->wall_room = 0;
        person->nearest = FAR_OFF;
    }
}

static inline void walker_take_corner(walker *person, uint32_t corner, uint32_t place)
{
    person->corner = corner;
    person->place = place;
    person->refused = false;
    person->waited = 0;
}

/* On a crossing for far longer than any squeeze at a kerb lasts, and getting no farther. */
static inline bool is_stranded(const walker *person)
{
    return person->stage == STAGE_ADMITTED && person->no_progress > CROWD_POLICY.pressing_on &&
           person->held_up > CROWD_POLICY.patience && person->timer > CROWD_POLICY.longest_on_road;
}

static inline uint32_t seniority_of(const walker *person)
{
    return (uint32_t)MIN(person->waited / CROWD_POLICY.seniority, SENIORITIES - 1);
}

static inline tally tally_of(const walker *person)
{
    bool claims = person->refused && person->claim != NONE;
    return (tally){
        .gate = person->stage == STAGE_CLEAR ? NONE : person->gate,
        .stage = person->stage,
        .stranded = is_stranded(person),
        .corner = person->corner,
        .place = person->corner == NONE  ? PLACE_PASSING
                 : person->queue == NONE ? person->place
                                         : person->place | PLACE_STANDING,
        .claim = claims ? person->claim : NONE,
        .is_landing = claims && person->stage != STAGE_CLEAR,
        .seniority = claims ? seniority_of(person) : 0,
        .link = person->narrows_stage == STAGE_CLEAR ? NONE : person->link,
        .narrows_stage = person->narrows_stage,
        .queue = person->queue == NONE ? NONE : person->link + person->gate,
    };
}

#define NO_TALLY ((tally){.gate = NONE, .corner = NONE, .claim = NONE, .link = NONE, .queue = NONE})

static inline bool tally_equals(tally a, tally b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static inline sighting sighting_of(const walker *person)
{
    vector velocity = person->priority ? person->chosen : person->velocity;
    return (sighting){
        person->position,  (float)velocity.x,
        (float)velocity.y, is_in_sight(person) ? (float)person->z : 1e30F,
        person->radius,    (float)(LEVEL_CLEARANCE / 2) + (person->grade != 0 ? 0.3F : 0),
        person->priority,  person->queue,
    };
}

static inline bool on_one_level(const sighting *a, const sighting *b)
{
    return fabsf(a->z - b->z) < a->level + b->level;
}

/* slots.c */
bool crowd_reserve(crowd *people, uint32_t capacity);
/* The lowest free slot, holding a new person who is nowhere yet. NONE without memory. */
uint32_t crowd_take_slot(crowd *people, uint32_t type, wpt_agent_id id);
void crowd_remove(population *self, uint32_t slot);
/* Lets others see where somebody now is, or that they have gone. Call it between steps. */
void crowd_publish(crowd *people, uint32_t slot);
/* Brings the counts of crossings, corners and queues in line with what somebody is doing. */
void crowd_recount(crowd *people, uint32_t slot);
/* Adds somebody to those counts, or takes them off. */
void crowd_tally(crowd *people, tally counted, int change);

/* step.c */
void crowd_step(population *self);

/* report.c */
uint32_t crowd_read_poses(const population *self, float blend, uint32_t first, uint32_t end,
                          wpt_pose *poses);
void crowd_describe(const population *self, uint32_t slot, wpt_agent *agent);

/* lights.c */
bool light_is_green(const crowd *people, uint32_t index, uint64_t step_count);
wpt_status crowd_force_light(population *self, wpt_id waypoint, int32_t phase, bool at_once);
void crowd_post_light_changes(const crowd *people);
size_t crowd_read_lights(const population *self, wpt_light *lights, size_t capacity);

/* snapshot.c */
wpt_status crowd_archive(population *self, archive *state);
/* Whether all of somebody's state is in range. */
bool crowd_can_step(const crowd *people, uint32_t slot);

/* validate.c */
const char *crowd_validate(const population *self);

/* records.c */
void crowd_record(const population *self, uint32_t slot, agent_record *record);
bool crowd_reinstate(population *self, const population_records *records);

#endif
