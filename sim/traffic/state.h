/*
 * The state of the vehicles on one set of roads. A snapshot holds these structs as 32-bit words, so
 * they have no padding and no pointers. docs/simulation.md explains the rules that this state
 * serves.
 */
#ifndef SIM_TRAFFIC_STATE_H
#define SIM_TRAFFIC_STATE_H

#include "base/population.h"
#include "base/random.h"
#include "roads/roads.h"
#include "support/heap.h"

#include <string.h>

/* The distance that a vehicle has driven, as a `fixed`. It wraps, so only differences mean
 * anything. */
typedef uint32_t odometer;

/* A step's number. It wraps too. */
typedef uint32_t moment;

/* How far, or how long, `a` is after `b`. */
static inline int32_t after(uint32_t a, uint32_t b)
{
    return (int32_t)(a - b);
}

static inline uint32_t earlier(uint32_t a, uint32_t b)
{
    return after(a, b) < 0 ? a : b;
}

static inline uint32_t later(uint32_t a, uint32_t b)
{
    return after(a, b) > 0 ? a : b;
}

/* Handing fewer vehicles than this to another thread costs more than it saves. */
#define LEAST_PART 384

#define FAR_AHEAD (50000 * FIXED_METRE)
#define NEVER 0x3fffffff /* steps */

/* One track of a vehicle's itinerary. Legs are numbered on and on, and kept in a ring. */
typedef struct leg {
    uint32_t track;
    odometer start;
} leg;

#define YIELD_IS_LEADER 0x80000000U

/* Keeping clear of a vehicle that goes first. */
typedef struct yield {
    uint32_t to;     /* its slot, with YIELD_IS_LEADER if it is the one ahead in a queue */
    odometer floor;  /* we may always drive this far (for a leader: to one place before this, where
                        that queue starts), */
    uint32_t offset; /* and as far as its position plus this, */
    odometer until;  /* and anywhere once its odometer shows this */
} yield;

static inline uint32_t yield_slot(const yield *held)
{
    return held->to & ~YIELD_IS_LEADER;
}

typedef enum activity {
    ACTIVITY_NONE, /* the slot is free */
    ACTIVITY_DRIVING,
    ACTIVITY_INSIDE,
    ACTIVITY_AWAY,
} activity;

enum {
    VEHICLE_HAS_ORDER = 1 << 0,
    VEHICLE_HAS_NEXT = 1 << 1, /* it has drawn the destination after this one */
    VEHICLE_HAS_ROUTE = 1 << 2,
    TRIP_FLAGS = VEHICLE_HAS_ORDER | VEHICLE_HAS_NEXT | VEHICLE_HAS_ROUTE,
    VEHICLE_ARRIVING = 1 << 3,    /* its destination is on the lane or turn that it is on */
    VEHICLE_ASKING = 1 << 4,      /* it has come to its line, at `since` */
    VEHICLE_HALTING = 1 << 5,     /* it is serving a stop */
    VEHICLE_HAS_STOPPED = 1 << 6, /* at this line */
    VEHICLE_GAVE_WAY = 1 << 7,    /* to people, at this line */
    VEHICLE_HELD_BACK = 1 << 8,   /* the roundabout that it asks to enter is full enough */
    VEHICLE_SHIFTING = 1 << 9,    /* between two lanes */
    /* These describe the passage that it has planned. */
    PASSAGE_STOPS = 1 << 10,
    PASSAGE_BUILDING = 1 << 11,
    PASSAGE_NEAR_SIDE = 1 << 12,
    PASSAGE_CROSSING = 1 << 13,
    PASSAGE_FLAGS = PASSAGE_STOPS | PASSAGE_BUILDING | PASSAGE_NEAR_SIDE | PASSAGE_CROSSING,
    VEHICLE_IS_WARY = 1 << 14, /* it has missed a lane on this trip */
};

/* What is needed at each junction. Its legs and then its yields follow it in memory. */
typedef struct vehicle {
    uint8_t activity, type, yield_count;
    uint8_t wait; /* why it was last refused: a wpt_wait */
    uint16_t flags;
    uint16_t slowness; /* 65,536ths of the limit that it stays below it */
    /* It is on leg `current` and may drive to the end of `granted`; `planned` is its wish. */
    uint32_t current, granted, planned;
    uint32_t queue; /* in which it has a place: that of leg `granted`, or NONE at a one-way end */
    odometer queue_start;
    uint32_t region;
    uint32_t destination;  /* a point, or NONE */
    uint32_t intent;       /* the movement that a wanderer has settled on, or NONE */
    uint32_t signal_road;  /* whose light rules the planned passage, or NONE */
    uint32_t seen_freed;   /* of the queue that it asks for, as it was when it asked */
    moment since, urgency; /* when it began to wait, and when the first behind it did */
    moment due;            /* at its line, if nothing held it up */
    uint32_t waits_for;    /* a slot, or NONE */
    random_stream random;
} vehicle;

/* What every step needs, one array a field, so that it can be done eight vehicles at a time. */
typedef struct motion {
    odometer *position;
    float *speed;
    odometer *stop, *next_stop; /* it will get this far, however hard it brakes */
    odometer *wall;             /* it must be able to stop here, */
    uint32_t *leader, *offset;  /* and at this vehicle's stop plus the offset */
    float *cap, *acceleration, *braking;
    /* It needs attention once it passes `alert`, must brake for `horizon`, or `alarm` is due. */
    odometer *alert, *horizon;
    moment *alarm;
} motion;

enum {
    MOTION_FIELDS = sizeof(motion) / sizeof(void *)
};

/* Each is an array of 32-bit words. */
static inline void *motion_field(const motion *moves, size_t index)
{
    void *field;
    memcpy(&field, (const char *)moves + index * sizeof field, sizeof field);
    return field;
}

/* All that goes into a pose besides motion, so that reading them is one pass over one array. */
typedef struct render_state {
    odometer anchor; /* at the start of its piece */
    wpt_agent_id id;
    wpt_id destination;
    uint16_t type;
    uint16_t state; /* a wpt_state, or one of these */
    uint32_t piece, bundle;
} render_state;

enum {
    RENDER_SHIFTING = 16,
    RENDER_UNUSED,
};

enum {
    ROUTE_EXITS = 128 /* a longer route is searched again from where these end */
};

typedef struct route {
    uint32_t road, goal; /* exit number `next` is taken at the end of this road */
    uint32_t next, count;
    uint32_t lanes; /* a bit for each that it wants on this road; 0 until it has thought about it */
    uint8_t exits[ROUTE_EXITS];
} route;

/*
 * What a plain wanderer never has, so that its page of memory is never touched. It starts as
 * zeroes, and a vehicle's flags and activity say which fields count.
 */
typedef struct trip {
    uint32_t trips;
    moment set_out; /* on this trip */
    uint32_t next_destination;
    odometer arrival;
    uint32_t order, order_stop; /* an index in the catalogue, and the destination's in the order */
    moment resume;              /* after a stop, or out of sight */
    uint32_t door, door_queue;  /* the point that it is inside, and where it will come out */
    float shift; /* metres to the left of its lane at which it began to change into it */
    odometer shift_start, shift_end;
    route route;
} trip;

/* Two junctions share it, and while grants are made each writes only its own part. */
typedef struct queue_state {
    /* The junction before it. */
    uint32_t taken; /* room, ever; those in use are `taken` less `freed` */
    uint32_t last, last_leg;
    odometer last_start;
    moment pressed_since, pressed_at; /* the urgency of who waits for room in it */
    /* The junction after it. */
    uint32_t freed;
    uint32_t asker;      /* the first vehicle without a grant, once it has a plan; or NONE */
    uint32_t blocked_on; /* the full queue that the asker wants to enter, or NONE */
    uint32_t passed, delay_low, delay_high; /* vehicles, and the steps that they lost */
    /* Neither. */
    moment kept_until; /* for one who is coming out of a building */
} queue_state;

/* The vehicle that is changing out of a queue, until its odometer shows `until`. */
typedef struct ghost_trail {
    uint32_t slot; /* or NONE */
    odometer start, until;
} ghost_trail;

/* The right to drive all legs before `end`, after all grants that the junction made before. */
typedef struct grant {
    uint32_t slot, end;
} grant;

typedef enum stage {
    STAGE_GREEN,
    STAGE_AMBER,
    STAGE_CLEARANCE,
} stage;

typedef struct signal_state {
    uint32_t phase, stage;
    moment until;
    uint32_t called[2]; /* the phases that someone has asked for, low word first */
} signal_state;

/* What drivers have heard of a road on which someone was held up for long. */
typedef struct jam {
    uint32_t cost; /* that a route pays for it on top */
    moment heard;
} jam;

/* Only while it is free does a grant lead over a crossing. */
typedef enum gate_stage {
    GATE_FREE,
    GATE_EMPTYING, /* of vehicles */
    GATE_OPEN,
    GATE_CLOSING, /* until the last person is across */
} gate_stage;

/* The traffic's side of a crossing. */
typedef struct gate {
    uint32_t stage;
    uint32_t is_wanted; /* by a vehicle */
    moment since;       /* it opened */
    uint32_t waited;    /* steps for which people have, while it was free */
} gate;

/* When a crossing of a junction last became free, and until when they all stay so. */
typedef struct vehicles_turn {
    moment since, until;
} vehicles_turn;

/* A stretch of track that a body of the game is on. */
typedef struct blockage {
    uint32_t track, next; /* the next on that track, plus 1 */
    fixed from, middle;
} blockage;

/* What a vehicle needs done that only the stepping thread may do. */
enum {
    CHORE_ARRIVED = 1 << 0,
    CHORE_ORDER_FINISHED = 1 << 1,
    CHORE_STOPPED = 1 << 2,
    CHORE_GO_INSIDE = 1 << 3,
    CHORE_GO_AWAY = 1 << 4,
    CHORE_COME_BACK = 1 << 5,
    CHORE_MOVE_IN = 1 << 6, /* a lane away from the kerb */
    CHORE_MOVE_OUT = 1 << 7,
    CHORE_REPORT_JAM = 1 << 9,
    CHORE_IS_OPTIONAL = 1 << 8, /* the lane change is only worth it if that lane is better */
};

typedef struct chore {
    uint32_t slot, tasks;
    uint32_t arrived_at; /* a point */
} chore;

typedef struct request {
    uint32_t slot, junction;
    bool is_early; /* it only makes itself known */
} request;

typedef struct search_node {
    uint32_t stamp, cost;
    uint32_t before; /* a road */
    uint8_t exit;
    bool is_done;
} search_node;

/* What a step has listed for one range of slots, in that range of arrays as long as the slots. */
typedef struct batch {
    uint32_t *alerted;
    request *requests;
    chore *chores;
    uint32_t alerted_count, request_count, chore_count;
    char padding[64]; /* keeps two jobs off one cache line */
} batch;

/* One job's memory for route searches. */
typedef struct workspace {
    search_node *nodes; /* for each road */
    uint32_t stamp;
    heap open;
    char padding[64];
} workspace;

/* A type's values in the units of a step. */
typedef struct vehicle_spec {
    fixed half_length, gap;
    fixed place; /* the room that it takes in a queue, even if it stops a little short */
    float top_speed, braking;
    bool is_large;
    const territory *territory;
} vehicle_spec;

typedef struct traffic {
    population population;
    const roads *roads;
    moment now;
    moment started; /* when the counts of passed vehicles began */
    float steps_per_second;
    float headway; /* the seconds ahead that a driver keeps clear, beyond braking */
    vehicle_spec specs[WPT_MAX_AGENT_TYPES];
    fixed longest_place;

    uint32_t capacity, leg_mask, yield_capacity;
    uint32_t first_free; /* no slot before it is free */
    size_t stride;       /* bytes from one vehicle to the next */
    char *vehicles;
    motion motion;
    render_state *render;
    trip *trips;

    queue_state *queues;
    ghost_trail *ghosts; /* for each queue, if any road has several lanes */
    size_t ghost_count;
    grant *grants;
    uint32_t *grant_counts; /* for each junction */
    signal_state *signals;
    moment next_signal_change;
    jam *jams;       /* for each road */
    moment last_jam; /* when any was heard of */
    gate *gates;
    vehicles_turn *vehicles_turns; /* for each junction */

    uint32_t closed_count;
    uint8_t *closed_links;
    uint8_t *closed_roads;    /* a closure value */
    uint32_t *first_blockage; /* for each track, plus 1 */
    blockage *blockages;
    uint32_t blockage_count;

    workspace *workspaces;
    batch *batches;
    uint32_t batch_count;
    uint32_t *alerted;
    request *requests;
    chore *chores;
    bool has_vectors; /* the processor can run the wide kernel */
} traffic;

typedef enum closure {
    CLOSURE_NONE,
    CLOSURE_SHUNNED, /* it leads only to closed roads */
    CLOSURE_CLOSED,
} closure;

static inline vehicle *vehicle_at(const traffic *all, uint32_t slot)
{
    return (vehicle *)(all->vehicles + slot * all->stride);
}

/* The share of the limit that it keeps to. */
static inline float pace_of(const vehicle *driver)
{
    return 1 - (float)driver->slowness * 0x1p-16F;
}

static inline odometer yield_floor(const traffic *all, const yield *held)
{
    return held->floor - (held->to & YIELD_IS_LEADER ? (uint32_t)all->longest_place : 0);
}

static inline leg *leg_at(const traffic *all, const vehicle *driver, uint32_t number)
{
    return (leg *)(driver + 1) + (number & all->leg_mask);
}

static inline yield *yields_of(const traffic *all, const vehicle *driver)
{
    return (yield *)((leg *)(driver + 1) + all->leg_mask + 1);
}

static inline const track *leg_track(const traffic *all, const vehicle *driver, uint32_t number)
{
    return &all->roads->tracks.items[leg_at(all, driver, number)->track];
}

static inline odometer leg_end(const traffic *all, const vehicle *driver, uint32_t number)
{
    return leg_at(all, driver, number)->start + (uint32_t)leg_track(all, driver, number)->length;
}

static inline const track *queue_track(const traffic *all, uint32_t index)
{
    return &all->roads->tracks.items[all->roads->queues.items[index].track];
}

/* At least one step. */
static inline int32_t steps_in(const traffic *all, float seconds)
{
    float steps = seconds * all->steps_per_second + 0.5F;
    return steps < 1 ? 1 : (int32_t)MIN(steps, 1e9F);
}

static inline float seconds_since(const traffic *all, moment then)
{
    return (float)after(all->now, then) * all->population.world->step;
}

static inline float metres_between(odometer ahead, odometer behind)
{
    return (float)after(ahead, behind) * (1.0F / FIXED_METRE);
}

/* For distances that speeds give, which need not fit in a `fixed`. */
static inline uint32_t fixed_ahead(float metres)
{
    return (uint32_t)(MIN(metres, 40000) * FIXED_METRE);
}

/* It gets attention after the next move. */
static inline void wake(traffic *all, uint32_t slot)
{
    all->motion.alarm[slot] = all->now;
}

#endif
