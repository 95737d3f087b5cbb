/* From odometers to positions and headings. */
#include "traffic/parts.h"

void find_piece(traffic *all, uint32_t slot)
{
    const roads *baked = all->roads;
    vehicle *own = vehicle_at(all, slot);
    const track *on = leg_track(all, own, own->current);
    odometer origin = leg_at(all, own, own->current)->start - (uint32_t)on->start;
    ticks position = after(all->motion.position[slot], origin);
    const piece *part = path_piece(baked, on->path, MIN(position, on->start + on->length - 1));
    own->piece = (uint32_t)(part - baked->pieces.items);
    ticks skipped = MAX(position - part->from, 0) / LONGEST_LOOK * LONGEST_LOOK;
    pose at = skipped ? piece_pose(part, to_metres(skipped)) : part->start;
    look *shown = &all->looks[slot];
    shown->at = vector_add(at.at, baked->bundles[on->bundle].origin);
    shown->z = (float)at.z;
    shown->cosine = (float)at.direction.x;
    shown->sine = (float)at.direction.y;
    shown->heading = skipped ? (float)vector_angle(at.direction) : part->heading;
    shown->curvature = (float)part->curvature;
    shown->slope = part->slope;
    shown->pitch = part->slope == 0 ? 0 : (float)vector_angle((vector){1, part->slope});
    shown->anchor = origin + (uint32_t)(part->from + skipped);
}

static inline void write_pose(const look *shown, float along, float speed, wpt_kind kind,
                              wpt_pose *made)
{
    float ahead = along;
    float aside = 0;
    float heading = shown->heading;
    if (shown->curvature != 0) {
        /* Series for sin(a) / a and (1 - cos(a)) / a, good to 2e-6 up to a right angle. */
        float angle = along * shown->curvature;
        float square = angle * angle;
        ahead *=
            1 + square * (-1.F / 6 +
                          square * (1.F / 120 + square * (-1.F / 5040 + square * (1.F / 362880))));
        aside =
            along * angle *
            (0.5F +
             square * (-1.F / 24 +
                       square * (1.F / 720 + square * (-1.F / 40320 + square * (1.F / 3628800)))));
        heading += angle;
        heading += heading > PI_F ? -2 * PI_F : heading < -PI_F ? 2 * PI_F : 0;
    }
    made->position.x = shown->at.x + (ahead * shown->cosine - aside * shown->sine);
    made->position.y = shown->at.y + (ahead * shown->sine + aside * shown->cosine);
    made->position.z = shown->z + along * shown->slope;
    made->heading = heading;
    made->pitch = shown->pitch;
    made->speed = speed;
    made->id = shown->id;
    made->destination = shown->destination;
    made->type = (uint16_t)shown->type;
    made->kind = (uint8_t)kind;
    made->state = (uint8_t)(shown->state + (shown->state == WPT_STATE_MOVING && speed == 0));
}

/* A step back can reach into the piece before, or the leg before. */
static void pose_behind_anchor(const traffic *all, const vehicle *own, odometer position,
                               wpt_pose *made)
{
    uint32_t number = own->current;
    if (after(position, leg_at(all, own, number)->start) < 0 &&
        leg_end(all, own, number - 1) == leg_at(all, own, number)->start)
        number--;
    pose at = track_pose(all->roads, leg_track(all, own, number),
                         after(position, leg_at(all, own, number)->start));
    made->position = (wpt_point){at.at.x, at.at.y, at.z};
    made->heading = (float)vector_angle(at.direction);
}

/* The path from one lane to the next is a cubic that leaves and meets both at a tangent. */
static void add_shift(const vehicle *own, odometer position, wpt_pose *made)
{
    double length = metres_between(own->shift_end, own->shift_start);
    double done = CLAMP(metres_between(position, own->shift_start) / length, 0, 1);
    double left = own->shift * (1 - done * done * (3 - 2 * done));
    double drift = -own->shift * 6 * done * (1 - done) / length;
    vector direction = vector_from_angle(made->heading);
    made->position.x -= direction.y * left;
    made->position.y += direction.x * left;
    made->heading = (float)vector_angle(vector_rotate(direction, (vector){1, drift}));
    made->state = made->speed > 0 ? WPT_STATE_MOVING : WPT_STATE_WAITING;
}

wpt_pose exact_pose(const traffic *all, uint32_t slot, float blend)
{
    const look *shown = &all->looks[slot];
    float speed = all->motion.speed[slot];
    odometer position =
        all->motion.position[slot] - ticks_ahead((1 - blend) * speed * all->population.world->step);
    wpt_pose made;
    write_pose(shown, metres_between(position, shown->anchor), speed, all->roads->kind, &made);
    if (after(position, shown->anchor) < 0)
        pose_behind_anchor(all, vehicle_at(all, slot), position, &made);
    if (shown->state == LOOK_SHIFTING)
        add_shift(vehicle_at(all, slot), position, &made);
    return made;
}

typedef struct pose_reading {
    const traffic *all;
    float blend;
    wpt_pose *poses;
} pose_reading;

static void read_range(const pose_reading *reading, uint32_t first, uint32_t end, wpt_pose *next)
{
    const traffic *all = reading->all;
    const look *looks = all->looks;
    const odometer *positions = all->motion.position;
    const float *speeds = all->motion.speed;
    wpt_kind kind = all->roads->kind;
    float back = (1 - reading->blend) * all->population.world->step;
    for (uint32_t slot = first; slot < end; slot++) {
        float along = metres_between(positions[slot], looks[slot].anchor) - speeds[slot] * back;
        if (looks[slot].state < LOOK_SHIFTING && along >= 0)
            write_pose(&looks[slot], along, speeds[slot], kind, next++);
        else if (looks[slot].state != LOOK_UNUSED)
            *next++ = exact_pose(all, slot, reading->blend);
    }
}

static void read_share(void *context, uint32_t job)
{
    const pose_reading *reading = context;
    const population *self = &reading->all->population;
    uint32_t first = jobs_share(self->world->jobs, job, self->slot_count);
    read_range(reading, first, jobs_share(self->world->jobs, job + 1, self->slot_count),
               reading->poses + first);
}

void read_vehicle_poses(const population *self, float blend, wpt_pose *poses)
{
    pose_reading reading = {(const traffic *)self, blend, poses};
    /* With free slots among them, a job could not tell where its poses go. */
    if (self->count == self->slot_count && self->count >= WORTH_SPLITTING)
        jobs_run(self->world->jobs, read_share, &reading);
    else
        read_range(&reading, 0, self->slot_count, poses);
}
