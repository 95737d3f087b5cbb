/*
 * Release 1's structs, as a snapshot of version 1 holds them. They must never change. Indices are
 * those of release 1's bake; distances are in 1,024ths of a metre, and times are steps.
 *
 * After the mark, the version and the bake's fingerprint come the clock, the bodies, the closed
 * links, the cars, the people, the boats, the crossings, and the time left over from the last
 * frame.
 */
#ifndef SIM_SAVES_VERSION1_LAYOUT_H
#define SIM_SAVES_VERSION1_LAYOUT_H

#include "saves/saves.h"

/* Bytes of what no record needs. */
enum {
    V1_JAM_SIZE = 8,
    V1_QUEUE_SIZE = 52,
    V1_GHOST_SIZE = 12,
    V1_GATE_SIZE = 16,
    V1_VEHICLES_TURN_SIZE = 8,
    V1_YIELD_SIZE = 16,
    V1_CLOG_SIZE = 12,
    V1_CROSSING_SIZE = 20,
};

/* Each of these is an array with a word for every slot. */
enum {
    V1_POSITION = 0,
    V1_SPEED = 1,
    V1_ACCELERATION = 7,
    V1_MOTION_ARRAYS = 12,
};

enum {
    V1_NO_VEHICLE,
    V1_DRIVING,
    V1_VEHICLE_INSIDE,
    V1_VEHICLE_AWAY,
};

enum {
    V1_HAS_ORDER = 1 << 0,
    V1_HAS_NEXT = 1 << 1,
    V1_HAS_ROUTE = 1 << 2,
    V1_ASKING = 1 << 4,
    V1_HALTING = 1 << 5,
    V1_HAS_STOPPED = 1 << 6,
    V1_SHIFTING = 1 << 9,
};

/* A ring of legs follows it, and then its yields. */
typedef struct v1_vehicle {
    uint8_t activity, type, yield_count, wait;
    uint16_t flags, slowness;
    uint32_t current, granted, planned;
    uint32_t queue, queue_start, region;
    uint32_t destination, intent, signal_road, seen_freed;
    uint32_t since, urgency, due, waits_for;
    uint32_t random_low, random_high;
} v1_vehicle;

typedef struct v1_leg {
    uint32_t track, start;
} v1_leg;

typedef struct v1_look {
    uint32_t anchor, id;
    int32_t destination;
    uint16_t type, state;
    uint32_t piece, bundle;
} v1_look;

typedef struct v1_errand {
    uint32_t trips, set_out, next_destination, arrival;
    uint32_t order, order_stop, resume, door, door_queue;
    float shift;
    uint32_t shift_start, shift_end;
} v1_errand;

/* It follows the errand of a vehicle that has a route, and a byte for each exit follows it. */
typedef struct v1_route {
    uint32_t road, goal, next, count, lanes;
} v1_route;

typedef struct v1_signal {
    uint32_t phase, stage, until, called_low, called_high;
} v1_signal;

typedef struct v1_grant {
    uint32_t slot, end;
} v1_grant;

enum {
    V1_NO_PERSON,
    V1_WALKING,
    V1_STOPPED,
    V1_SHUT_IN,
    V1_PERSON_INSIDE,
    V1_PERSON_AWAY,
};

enum {
    V1_ADMITTED = 2 /* a walker's stage */
};

/* A person is their activity and, unless there is none, these three and a byte for each choice. */
typedef struct v1_walker_place {
    double x, y, velocity_x, velocity_y, chosen_x, chosen_y, aim_x, aim_y, z;
} v1_walker_place;

typedef struct v1_walker {
    float radius, speed, heading, turned, facing, grade;
    float wall_room, people_room, fence_x, fence_y, fence_room, contact_room;
    uint32_t fence_is_kerb, urgency, queue, contact_count, contacts[8];
    uint32_t type, id;
    int32_t destination_id;
    uint32_t link, gate, stage, corner;
    float gaze_x, gaze_y, pace, lane, stalled, nearest, fruitless, timer;
    uint32_t own_urgency, wait, waits_for, wants_route;
} v1_walker;

typedef struct v1_traveller {
    uint32_t random_low, random_high;
    uint32_t next_link, destination, order, order_stop, trips;
    uint32_t routed, choice, choice_count;
} v1_traveller;

/* These go on from where `in` stands. WPT_ERROR_FORMAT if it does not fit the bake. */
wpt_status v1_read_vehicles(archive *in, const roads *baked, const sim_state *clock,
                            population_records *records);
wpt_status v1_read_people(archive *in, const wpt_map *map, population_records *records);

/* Steps over bytes that were padded to a whole word. */
static inline void v1_skip_bytes(archive *in, size_t count)
{
    archive_take(in, count / 4 + (count % 4 != 0), 4);
}

#endif
