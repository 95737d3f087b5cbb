/* The posts along each side of a street, and the steps between them. */
#include "shape/pavement/plan.h"

static const double SNAP = 2;       /* a crossing this near a corner starts from it */
static const double LEAST_STEP = 1; /* from a corner to the next post */
static const double EASING = 15; /* the length over which a pavement makes way for a wider road */
static const double SHARP_CORNER = 100 * DEGREE;
static const double BAY_DEPTH = 3;
static const double BAY_REACH = 15; /* either side of its stop, at the full depth */

/* A place along an arm that needs a post. */
typedef struct mark {
    double distance;
    wpt_id road;
    size_t station; /* or WPT_NO_INDEX between stations */
    bool is_crossing;
    int bevel; /* -1 and 1 for the two posts round the outside of a sharp corner */
} mark;

typedef struct siding {
    plan *job;
    const arm *road;
    ARRAY(mark) marks;
    ARRAY(double) bays; /* their distances */
} siding;

static bool add_step(plan *job, size_t from, size_t to)
{
    job->posts.items[from].is_used = job->posts.items[to].is_used = true;
    return from == to || ARRAY_PUSH(job->steps, (step){{from, to}});
}

static bool lead_across(plan *job, size_t kerb, wpt_id crossing)
{
    size_t middle;
    return add_post(job, (post){WPT_NO_ID, .id = crossing}, &middle) && add_step(job, kerb, middle);
}

/* Whether the stop at a station has a bay on the arm's left. */
static bool has_bay(const wpt_network *network, const station *here)
{
    const node *stop = store_find(network, here->id);
    if (!stop->has_stop || node_read_details(stop)->stop_place != WPT_STOP_IN_BAY)
        return false;
    wpt_id served = store_settings(network)->drive == WPT_DRIVE_LEFT ? here[-1].id : here[1].id;
    for (size_t i = 0; i < stop->in.count; i++) {
        wpt_id from = id_list_items(&stop->in)[i];
        if (past_crossings(network, here->id, from) == served)
            return wpt_network_stops_from(network, from, here->id);
    }
    return false;
}

static bool add_between(siding *side, double distance, wpt_id road)
{
    const streets *area = &side->job->area;
    const station *from = arm_stations(area, side->road) + arm_stretch(area, side->road, distance);
    bool has_room = distance > from->distance + SNAP && distance < from[1].distance - SNAP;
    return !has_room || ARRAY_PUSH(side->marks, (mark){distance, road, WPT_NO_INDEX});
}

static bool mark_station(siding *side, size_t index)
{
    const streets *area = &side->job->area;
    const wpt_network *network = area->work->network;
    const station *here = arm_stations(area, side->road) + index;
    bool crosses = side->road->paved[RIGHT] &&
                   wpt_network_paving(network, here->id) == WPT_PAVING_FIXED_CROSSING;
    double growth =
        pavement_offset(area, side->road, index) - pavement_offset(area, side->road, index - 1);
    /* Where a road doubles right back, either side could be the outside. */
    double turn = vector_turn(here[-1].direction, here->direction);
    int bevel = fabs(turn) > HALF_TURN - DEGREE ? here[-1].id < here[1].id : turn < -SHARP_CORNER;
    if ((bevel && !ARRAY_PUSH(side->marks, (mark){here->distance, here->id, index, false, -1})) ||
        !ARRAY_PUSH(side->marks, (mark){here->distance, here->id, index, crosses, bevel}) ||
        (fabs(growth) > 0.5 &&
         !add_between(side, here->distance - copysign(EASING, growth), here->id)))
        return false;
    if (!has_bay(network, here))
        return true;
    for (int sign = -1; sign <= 1; sign += 2)
        if (!add_between(side, here->distance + sign * BAY_REACH, here->id) ||
            !add_between(side, here->distance + sign * (BAY_REACH + EASING), here->id))
            return false;
    return ARRAY_PUSH(side->bays, here->distance);
}

static bool mark_crossing(siding *side, const arm *end, double distance)
{
    return end->crossing == WPT_NO_ID ||
           ARRAY_PUSH(side->marks, (mark){distance, end->crossing, WPT_NO_INDEX, true});
}

static int compare_marks(const void *left, const void *right)
{
    const mark *a = left;
    const mark *b = right;
    return (a->distance > b->distance) - (a->distance < b->distance);
}

static wpt_point beside_bevel(const station *corner, int bevel, double offset)
{
    vector direction = bevel < 0 ? corner[-1].direction : corner->direction;
    vector quarter =
        vector_from_angle(fabs(vector_turn(corner[-1].direction, corner->direction)) / 4);
    vector way = vector_along(vector_left(direction), direction, -bevel * quarter.y / quarter.x);
    return point_along(corner->at, (wpt_point){way.x, way.y, 0}, offset);
}

static post post_at(const siding *side, const mark *place)
{
    const streets *area = &side->job->area;
    const arm *road = side->road;
    bool at_station = place->station != WPT_NO_INDEX;
    size_t after = at_station ? place->station : arm_stretch(area, road, place->distance);
    size_t before = after - at_station;
    double bulge = 0;
    for (size_t i = 0; i < side->bays.count; i++)
        bulge = fmax(bulge, 1 - (fabs(place->distance - side->bays.items[i]) - BAY_REACH) / EASING);
    double offset = fmax(pavement_offset(area, road, before), pavement_offset(area, road, after)) +
                    BAY_DEPTH * fmin(bulge, 1);
    return (post){place->road,
                  place->bevel
                      ? beside_bevel(arm_stations(area, road) + after, place->bevel, offset)
                  : at_station ? beside_station(area, road, after, offset)
                               : beside_arm(area, road, place->distance, offset),
                  arm_stations(area, road)[after].direction,
                  fmax(pavement_width(area, road, before), pavement_width(area, road, after)),
                  .id = WPT_NO_ID};
}

/* The pavement on an arm's left, from its own corner to its twin's. */
static bool plan_paved_side(siding *side)
{
    plan *job = side->job;
    const arm *road = side->road, *twin = &job->area.arms.items[road->twin];
    side->marks.count = side->bays.count = 0;
    for (size_t i = 1; i + 1 < road->station_count; i++)
        if (!mark_station(side, i))
            return false;
    if (!mark_crossing(side, road, road->crossing_distance) ||
        !mark_crossing(side, twin, road->length - twin->crossing_distance))
        return false;
    array_sort(side->marks.items, side->marks.count, sizeof(mark), compare_marks);
    size_t last = road->corners[LEFT], next;
    for (const mark *place = side->marks.items; place < side->marks.items + side->marks.count;
         place++) {
        double margin = place->is_crossing ? SNAP : LEAST_STEP;
        if (place->distance <= road->trims[LEFT] + margin) {
            next = road->corners[LEFT];
        } else if (place->distance >= road->length - twin->trims[RIGHT] - margin) {
            next = twin->corners[RIGHT];
        } else {
            if (!add_post(job, post_at(side, place), &next) || !add_step(job, last, next))
                return false;
            last = next;
        }
        if (place->is_crossing && !lead_across(job, next, place->road))
            return false;
    }
    return add_step(job, last, twin->corners[RIGHT]);
}

/* On a side without a pavement, only the way from the corner to the arm's crossing. */
static bool plan_bare_side(plan *job, const arm *road, int side)
{
    const streets *area = &job->area;
    double distance = road->crossing_distance, sign = side == LEFT ? 1 : -1;
    size_t stretch = arm_stretch(area, road, distance), kerb = road->corners[side];
    post added = {road->crossing,
                  beside_arm(area, road, distance, sign * pavement_offset(area, road, stretch)),
                  vector_scale(arm_stations(area, road)[stretch].direction, sign),
                  pavement_width(area, road, stretch), .id = WPT_NO_ID};
    if (distance > road->trims[side] + SNAP &&
        (!add_post(job, added, &kerb) || !add_step(job, road->corners[side], kerb)))
        return false;
    return lead_across(job, kerb, road->crossing);
}

/* Where pavements end in the course of a road, people cross at that very waypoint. */
static bool plan_joint_crossing(plan *job, const joint *place)
{
    if (!place->is_inner || place->arm_count != 2)
        return true;
    const arm *first = &job->area.arms.items[place->first_arm], *second = first + 1;
    bool ends =
        first->paved[LEFT] != second->paved[RIGHT] || first->paved[RIGHT] != second->paved[LEFT];
    bool is_asked =
        wpt_network_paving(job->area.work->network, place->id) == WPT_PAVING_FIXED_CROSSING;
    if (first->corners[LEFT] == WPT_NO_INDEX || first->corners[RIGHT] == WPT_NO_INDEX ||
        !(is_asked || (ends && !first->no_crossing && !second->no_crossing)))
        return true;
    return lead_across(job, first->corners[LEFT], place->id) &&
           lead_across(job, first->corners[RIGHT], place->id);
}

bool plan_sides(plan *job)
{
    const streets *area = &job->area;
    siding side = {job};
    bool done = true;
    for (size_t i = 0; done && i < area->arms.count; i++) {
        const arm *road = side.road = &area->arms.items[i];
        if (!road->is_active)
            continue;
        for (int which = LEFT; done && which <= RIGHT && road->crossing != WPT_NO_ID; which++)
            done = road->paved[which] || plan_bare_side(job, road, which);
        done = done && (!road->paved[LEFT] || plan_paved_side(&side));
    }
    for (size_t i = 0; done && i < area->joints.count; i++)
        done = plan_joint_crossing(job, &area->joints.items[i]);
    free(side.marks.items);
    free(side.bays.items);
    return done;
}
