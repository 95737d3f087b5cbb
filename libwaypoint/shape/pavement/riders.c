/* The designer's own waypoints in the course of a pavement, which go along with it. */
#include "shape/pavement/plan.h"

static const double REACH = 15;       /* to a pavement that takes in a rider who has lost its own */
static const double MOST_TESTS = 2e7; /* of a rider against a link */

enum {
    LONGEST_CHAIN = 256
};

void find_pavement_links(const wpt_network *network, wpt_id id, adjacent *found)
{
    size_t kept = 0;
    wpt_link link;
    find_adjacent(network, id, WPT_KIND_FOOTPATH, found);
    for (size_t i = 0; i < found->count; i++)
        if (get_either_link(network, id, found->ids[i], &link) && link.is_pavement)
            found->ids[kept++] = found->ids[i];
    found->count = kept;
}

bool only_serves_pavement(const shaping *work, wpt_id id)
{
    adjacent all, laid;
    find_adjacent(work->network, id, WPT_DEFAULT, &all);
    find_pavement_links(work->network, id, &laid);
    return all.count == laid.count && !has_features(work, id) &&
           wpt_network_recipes_at(work->network, id, NULL) == 0;
}

wpt_link_ends ends_in_order(wpt_id a, wpt_id b)
{
    return a < b ? (wpt_link_ends){a, b} : (wpt_link_ends){b, a};
}

int compare_link_ends(const void *left, const void *right)
{
    const wpt_link_ends *a = left;
    const wpt_link_ends *b = right;
    return a->from != b->from ? compare_int32(&a->from, &b->from) : compare_int32(&a->to, &b->to);
}

static bool is_rider(const wpt_network *network, wpt_id id)
{
    const node *waypoint = store_find(network, id);
    return waypoint && waypoint->kind == WPT_KIND_FOOTPATH &&
           wpt_network_paving(network, id) == WPT_PAVING_NONE;
}

/* The first waypoint along the pavement that is no rider, or WPT_NO_ID. */
static wpt_id end_of_chain(const wpt_network *network, wpt_id behind, wpt_id id, int *steps)
{
    adjacent laid;
    for (*steps = 0; *steps < LONGEST_CHAIN; ++*steps) {
        if (!is_rider(network, id))
            return id;
        find_pavement_links(network, id, &laid);
        if (laid.count != 2)
            break;
        wpt_id next = laid.ids[laid.ids[0] == behind];
        behind = id;
        id = next;
    }
    return WPT_NO_ID;
}

static void measure(const plan *job, rider *found)
{
    const shaping *work = job->area.work;
    wpt_point from = metres_of(work->network, found->ends[0]);
    wpt_point span = point_minus(metres_of(work->network, found->ends[1]), from);
    wpt_point offset = point_minus(metres_of(work->network, found->id), from);
    double square = plane_dot(span, span);
    found->share = square > 1e-6 ? plane_dot(offset, span) / square : 0;
    /* A selection that took the posts but not the rider must not leave a kink. */
    bool edited = is_chosen(job->edited, found->id);
    if (!work->by_hand && !edited &&
        (is_chosen(job->edited, found->ends[0]) || is_chosen(job->edited, found->ends[1]))) {
        found->share = fmin(fmax(found->share, 0.05), 0.95);
        return;
    }
    found->left = vector_cross(vector_unit(point_in_plane(span)), point_in_plane(offset));
    found->up = offset.z - span.z * found->share;
}

bool find_riders(plan *job)
{
    const wpt_network *network = job->area.work->network;
    adjacent laid;
    for (size_t i = 0; i < job->scope.count; i++) {
        rider found = {job->scope.items[i], {WPT_NO_ID, WPT_NO_ID}, .seat = WPT_NO_INDEX};
        if (!is_rider(network, found.id))
            continue;
        find_pavement_links(network, found.id, &laid);
        if (laid.count == 0)
            continue;
        int steps[2] = {0};
        for (size_t end = 0; laid.count == 2 && end < 2; end++)
            found.ends[end] = end_of_chain(network, found.id, laid.ids[end], &steps[end]);
        found.place = steps[found.ends[1] < found.ends[0]];
        if (found.ends[0] != WPT_NO_ID && found.ends[1] != WPT_NO_ID)
            measure(job, &found);
        if (!ARRAY_PUSH(job->riders, found))
            return false;
    }
    return true;
}

/* Where it lies now between the posts that it had, or else where it is. */
static wpt_point carried_place(const wpt_network *network, const rider *one)
{
    if (!store_find(network, one->ends[0]) || !store_find(network, one->ends[1]))
        return metres_of(network, one->id);
    wpt_point from = metres_of(network, one->ends[0]), to = metres_of(network, one->ends[1]);
    vector left = vector_left(vector_unit(point_in_plane(point_minus(to, from))));
    return point_along(point_between(from, to, one->share),
                       (wpt_point){left.x * one->left, left.y * one->left, one->up}, 1);
}

static wpt_point nearest_on(const wpt_network *network, wpt_link_ends link, wpt_point at)
{
    wpt_point from = metres_of(network, link.from), to = metres_of(network, link.to);
    double margin = fmin(1 / fmax(plane_distance(from, to), 1e-3), 0.5);
    return point_between(from, to, fmin(fmax(plane_nearest(from, to, at), margin), 1 - margin));
}

static size_t find_nearest_link(const plan *job, wpt_point at)
{
    const wpt_network *network = job->area.work->network;
    size_t best = WPT_NO_INDEX;
    double nearest = REACH;
    if ((double)job->links.count * (double)job->riders.count > MOST_TESTS)
        return best;
    for (size_t i = 0; i < job->links.count; i++) {
        wpt_link_ends link = job->links.items[i];
        wpt_point foot = nearest_on(network, link, at);
        bool is_crossing_link = store_find(network, link.from)->kind != WPT_KIND_FOOTPATH ||
                                store_find(network, link.to)->kind != WPT_KIND_FOOTPATH;
        if (!is_crossing_link && plane_distance(foot, at) < nearest &&
            fabs(foot.z - at.z) < LEVEL_CLEARANCE) {
            nearest = plane_distance(foot, at);
            best = i;
        }
    }
    return best;
}

static wpt_status seat_rider(plan *job, rider *one)
{
    const shaping *work = job->area.work;
    wpt_link_ends old = ends_in_order(one->ends[0], one->ends[1]);
    const wpt_link_ends *kept =
        job->links.count == 0
            ? NULL
            : bsearch(&old, job->links.items, job->links.count, sizeof old, compare_link_ends);
    wpt_point at = carried_place(work->network, one);
    if (kept) {
        one->seat = (size_t)(kept - job->links.items);
    } else if (work->detaching) {
        return WPT_OK;
    } else if (only_serves_pavement(work, one->id)) {
        return wpt_network_delete_waypoint(work->network, one->id, work->error);
    } else {
        if ((one->seat = find_nearest_link(job, at)) == WPT_NO_INDEX)
            return WPT_OK;
        at = nearest_on(work->network, job->links.items[one->seat], at);
        one->place = WPT_DEFAULT;
    }
    wpt_link_ends link = job->links.items[one->seat];
    wpt_point from = metres_of(work->network, link.from);
    one->share =
        plane_dot(point_minus(at, from), point_minus(metres_of(work->network, link.to), from));
    /* A curve that it lies on places it. */
    if (wpt_network_is_laid(work->network, one->id))
        return WPT_OK;
    return place_waypoint(work, one->id, wpt_network_from_metres(work->network, at));
}

static int compare_riders(const void *left, const void *right)
{
    const rider *a = left;
    const rider *b = right;
    if (a->seat != b->seat)
        return a->seat < b->seat ? -1 : 1;
    return (a->share > b->share) - (a->share < b->share);
}

/* Riders that no newcomer has joined keep their order, wherever they have been put. */
static void keep_old_orders(plan *job)
{
    rider *riders = job->riders.items;
    for (size_t first = 0, end; first < job->riders.count; first = end) {
        bool has_newcomer = false;
        for (end = first; end < job->riders.count && riders[end].seat == riders[first].seat; end++)
            has_newcomer = has_newcomer || riders[end].place == WPT_DEFAULT;
        for (size_t i = first; !has_newcomer && i < end; i++)
            riders[i].share = riders[i].place;
        array_sort(riders + first, end - first, sizeof *riders, compare_riders);
    }
}

wpt_status seat_riders(plan *job)
{
    for (size_t i = 0; i < job->riders.count; i++)
        TRY(seat_rider(job, &job->riders.items[i]));
    array_sort(job->riders.items, job->riders.count, sizeof(rider), compare_riders);
    keep_old_orders(job);
    /* Each rider takes the start of what is left of its link. */
    for (size_t i = 0; i < job->riders.count && job->riders.items[i].seat != WPT_NO_INDEX; i++) {
        const rider *one = &job->riders.items[i];
        wpt_id behind = job->links.items[one->seat].from;
        job->links.items[one->seat].from = one->id;
        TRY(shaping_allocated(job->area.work,
                              ARRAY_PUSH(job->links, (wpt_link_ends){behind, one->id})));
    }
    for (size_t i = 0; i < job->links.count; i++)
        job->links.items[i] = ends_in_order(job->links.items[i].from, job->links.items[i].to);
    array_sort(job->links.items, job->links.count, sizeof(wpt_link_ends), compare_link_ends);
    return WPT_OK;
}
