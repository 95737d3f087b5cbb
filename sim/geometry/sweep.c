/*
 * Branch and bound over pairs of positions: halve the two ranges until their boxes part, the
 * bounds found so far cover them, or they are too short to matter.
 */
#include "geometry/sweep.h"

/* Holds the body at every position in a range. */
typedef struct swept_box {
    double from, to;
    pose middle;
    double half_length, half_width, half_height;
    double slack; /* how much larger than the body it is, weighted by how much that matters */
    struct swept_box *halves; /* the two that it is cut into, once they are kept */
} swept_box;

/* A box is halved again for each box of the other side that it meets, so its halves are kept. */
enum {
    KEPT_BOXES = 128
};

typedef struct touch_search {
    const sweep *sweeps[2];
    const in_line *following;
    contact *found;
    uint64_t work;
    swept_box *spare, *spare_end;
} touch_search;

/* The heading turns by the slip, over the distance to the rear axle. */
static swept_box slipping_box_over(const sweep *moving, double from, double to)
{
    const piece *on = moving->piece;
    double half = (to - from) / 2;
    double rear_axle = AXLE_SHARE * moving->body.half_length;
    double middle = from + half - moving->start;
    slip_range there = slip_at(moving->slip, on->curvature, rear_axle, middle);
    slip_range first = slip_at(moving->slip, on->curvature, rear_axle, middle - half);
    double slip = ((double)there.low + there.high) / 2;
    /* All along the piece it tends to the steady slip of the bend. */
    double most = MAX(MAX(-first.low, first.high), fabs(on->curvature) * rear_axle);
    double turning = MIN(half * most / rear_axle, half * fabs(on->curvature) + 2 * most);
    double swing = MIN(turning + (there.high - slip), 1);
    double drift = half * MIN(fabs(slip) + fabs(on->curvature) * half / 2, 1);
    swept_box box = {
        .from = from,
        .to = to,
        .middle = piece_pose(on, middle),
        .half_length =
            moving->body.half_length + half + swing * moving->body.half_width + SWEEP_MARGIN,
        .half_width =
            moving->body.half_width + swing * moving->body.half_length + drift + SWEEP_MARGIN,
        .half_height = fabs((double)on->slope) * half,
        .slack = MAX(half, 2.5 * (turning * moving->body.half_length + drift)),
    };
    box.middle.at = vector_add(box.middle.at, moving->origin);
    box.middle.direction = slipped(box.middle.direction, slip);
    return box;
}

static swept_box box_over(const sweep *own, double from, double to)
{
    if (own->slip)
        return slipping_box_over(own, from, to);
    double half = (to - from) / 2;
    double swing = fabs(own->piece->curvature) * half;
    double widening = swing * (own->body.half_length + half / 2);
    swept_box box = {
        .from = from,
        .to = to,
        .middle = piece_pose(own->piece, from + half - own->start),
        .half_length = own->body.half_length + half + swing * own->body.half_width + SWEEP_MARGIN,
        .half_width = own->body.half_width + widening + SWEEP_MARGIN,
        .half_height = fabs((double)own->piece->slope) * half,
        .slack = MAX(half, 2.5 * widening),
    };
    box.middle.at = vector_add(box.middle.at, own->origin);
    return box;
}

static bool boxes_touch(const swept_box *a, const swept_box *b)
{
    if (fabs(a->middle.z - b->middle.z) >= LEVEL_CLEARANCE + a->half_height + b->half_height)
        return false;
    vector apart = vector_subtract(b->middle.at, a->middle.at);
    vector along_a = a->middle.direction;
    vector along_b = b->middle.direction;
    double cosine = fabs(vector_dot(along_a, along_b));
    double sine = fabs(vector_cross(along_a, along_b));
    return fabs(vector_cross(along_a, apart)) <
               a->half_width + b->half_length * sine + b->half_width * cosine &&
           fabs(vector_cross(along_b, apart)) <
               b->half_width + a->half_length * sine + a->half_width * cosine &&
           fabs(vector_dot(along_a, apart)) <
               a->half_length + b->half_length * cosine + b->half_width * sine &&
           fabs(vector_dot(along_b, apart)) <
               b->half_length + a->half_length * cosine + a->half_width * sine;
}

static bool is_covered(const contact *found, const swept_box *a, const swept_box *b)
{
    const double spare = CONTACT_TOLERANCE;
    bool has_first =
        found->found && a->from >= found->from[0] - spare && a->to <= found->to[0] + spare;
    if (found->is_one_sided)
        return has_first || (a->from > found->known[0] && a->to < found->known[1]);
    return has_first && b->from >= found->from[1] - spare && b->to <= found->to[1] + spare &&
           a->from - b->to >= found->lag[0] - spare && b->from - a->to >= found->lag[1] - spare;
}

/* Whether all pairs follow each other or, with `any`, at least one does. */
static bool is_in_line(const in_line *following, const swept_box *a, const swept_box *b, bool any)
{
    for (int i = 0; following && i < following->shift_count; i++) {
        double least = b->from + following->shifts[i] - a->to;
        double most = b->to + following->shifts[i] - a->from;
        if (any ? least <= following->reach && most >= -following->reach
                : most <= following->reach && least >= -following->reach)
            return true;
    }
    return false;
}

static void include(contact *found, const swept_box *a, const swept_box *b)
{
    const swept_box *boxes[2] = {a, b};
    for (int side = 0; side < 2; side++) {
        double lag = boxes[side]->from - boxes[!side]->to;
        bool first = !found->found;
        found->from[side] = first ? boxes[side]->from : MIN(found->from[side], boxes[side]->from);
        found->to[side] = first ? boxes[side]->to : MAX(found->to[side], boxes[side]->to);
        found->lag[side] = first ? lag : MIN(found->lag[side], lag);
    }
    found->found = true;
}

static void explore(touch_search *search, swept_box *a, swept_box *b)
{
    search->work++;
    if (is_covered(search->found, a, b) || is_in_line(search->following, a, b, false) ||
        !boxes_touch(a, b))
        return;
    if (MAX(a->slack, b->slack) <= 0.25) {
        if (!is_in_line(search->following, a, b, true))
            include(search->found, a, b);
        return;
    }
    int side = b->slack > a->slack;
    swept_box *whole = side ? b : a;
    swept_box passing[2], *halves = whole->halves;
    if (!halves) {
        double middle = (whole->from + whole->to) / 2;
        halves = passing;
        if (search->spare < search->spare_end) {
            halves = whole->halves = search->spare;
            search->spare += 2;
        }
        halves[0] = box_over(search->sweeps[side], whole->from, middle);
        halves[1] = box_over(search->sweeps[side], middle, whole->to);
    }
    /* The half that reaches farther out of the bounds goes first: it may spare us the other. */
    const contact *found = search->found;
    int upper = found->found && whole->to - found->to[side] > found->from[side] - whole->from;
    for (int i = 0; i < 2; i++)
        explore(search, side ? a : &halves[i ^ upper], side ? &halves[i ^ upper] : b);
}

uint64_t sweep_touch(const sweep *first, const sweep *second, const in_line *following,
                     contact *found)
{
    swept_box kept[KEPT_BOXES];
    touch_search search = {{first, second}, following, found, 0, kept, kept + KEPT_BOXES};
    swept_box a = box_over(first, first->from, first->to);
    swept_box b = box_over(second, second->from, second->to);
    explore(&search, &a, &b);
    return search.work;
}

void contact_pad(contact *found)
{
    for (int side = 0; side < 2; side++) {
        found->from[side] -= CONTACT_TOLERANCE;
        found->to[side] += CONTACT_TOLERANCE;
        found->lag[side] -= CONTACT_TOLERANCE;
    }
}
