/* Makes a street's own pavements of the loose footpaths that run along it. Lengths are in metres.
 */
#include "shape/pavement/paving.h"

#include "model/rect.h"
#include "shape/pavement/pavement.h"
#include "shape/pavement/plan.h"

static const double BAND = 7;          /* beyond the road's edge, in which a pavement may lie */
static const double LEAST_OFFSET = 1;  /* from the centre line, for one that is buried */
static const double PARALLEL = 0.85;   /* the cosine of a pavement's angle to its road, at least */
static const double LEAST_COVER = 0.5; /* of a side's length */
static const double CORNERS = 20;      /* of that length, which the corners take up */
static const double CROSSING_REACH = 25; /* from a joint, for a crossing that is to slide with it */

/* Where a point lies by a street. */
typedef struct bearing {
    double left;
    vector direction;
    bool is_beside;
} bearing;

typedef struct footpath {
    wpt_link_ends ends;
    int side;
    double length, width;
} footpath;

typedef struct adopting {
    paving streets;
    const arm *road;
    ARRAY(footpath) paths;
    bool straighten;
    bool failed; /* for want of memory */
} adopting;

static bearing find_bearing(const adopting *job, wpt_point point)
{
    const station *stations = arm_stations(&job->streets.area, job->road);
    bearing best = {0};
    double nearest = INFINITY;
    for (size_t i = 0; i + 1 < job->road->station_count; i++) {
        double share = plane_nearest(stations[i].at, stations[i + 1].at, point);
        wpt_point foot = point_between(stations[i].at, stations[i + 1].at, share);
        double distance = plane_distance(foot, point);
        if (distance >= nearest)
            continue;
        nearest = distance;
        double left = vector_cross(stations[i].direction, point_in_plane(point_minus(point, foot)));
        best = (bearing){left, stations[i].direction,
                         fabs(left) >= LEAST_OFFSET && distance <= stations[i].half_width + BAND &&
                             fabs(foot.z - point.z) < LEVEL_CLEARANCE};
    }
    return best;
}

static bool consider_link(wpt_id from, wpt_id to, void *data)
{
    adopting *job = data;
    const wpt_network *network = job->streets.area.work->network;
    wpt_link link;
    if (!get_either_link(network, from, to, &link) || link.is_pavement ||
        store_find(network, from)->kind != WPT_KIND_FOOTPATH ||
        store_find(network, to)->kind != WPT_KIND_FOOTPATH)
        return true;
    wpt_point a = metres_of(network, from), b = metres_of(network, to);
    bearing ends[] = {find_bearing(job, a), find_bearing(job, b)};
    bearing middle = find_bearing(job, point_between(a, b, 0.5));
    vector way = vector_unit(point_in_plane(point_minus(b, a)));
    if (ends[0].is_beside && ends[1].is_beside && middle.is_beside &&
        ends[0].left * ends[1].left > 0 && fabs(vector_dot(way, middle.direction)) >= PARALLEL)
        job->failed = !ARRAY_PUSH(job->paths, (footpath){{from, to},
                                                         middle.left > 0 ? LEFT : RIGHT,
                                                         plane_distance(a, b),
                                                         link.width});
    return !job->failed;
}

static void find_paths(adopting *job)
{
    const streets *area = &job->streets.area;
    wpt_network *network = area->work->network;
    wpt_rect box = RECT_EMPTY;
    for (size_t i = 0; i < job->road->station_count; i++) {
        const station *here = arm_stations(area, job->road) + i;
        box = rect_union(box, rect_around(wpt_network_position(network, here->id),
                                          (here->half_width + BAND) * area->work->metre));
    }
    job->paths.count = 0;
    wpt_network_links_in(network, box, consider_link, job);
    /* Without memory for its index, each street would cost a search of the whole network. */
    job->failed = job->failed || !network->spatial;
}

static wpt_status claim_link(const shaping *work, wpt_id a, wpt_id b)
{
    wpt_link link;
    TRY(need_either_link(work->network, a, b, &link, work->error));
    link.is_pavement = true;
    return wpt_network_set_link(work->network, link.from, link.to, &link, WPT_LINK_IS_PAVEMENT,
                                work->error);
}

/* It has no road yet: the nearest of the planned posts takes it. */
static wpt_status claim_post(const shaping *work, wpt_id id)
{
    return wpt_network_paving(work->network, id) == WPT_PAVING_NONE
               ? set_paving(work, id, WPT_PAVING_SIDE)
               : WPT_OK;
}

/* A station that is linked to both pavements, and to no other footpath, is their crossing. */
static wpt_status claim_crossing(const adopting *job, const station *here)
{
    const shaping *work = job->streets.area.work;
    adjacent paths;
    find_adjacent(work->network, here->id, WPT_KIND_FOOTPATH, &paths);
    if (paths.count != 2 || wpt_network_paving(work->network, here->id) != WPT_PAVING_NONE ||
        wpt_network_paving(work->network, paths.ids[0]) != WPT_PAVING_SIDE ||
        wpt_network_paving(work->network, paths.ids[1]) != WPT_PAVING_SIDE)
        return WPT_OK;
    for (size_t i = 0; i < paths.count; i++)
        TRY(claim_link(work, here->id, paths.ids[i]));
    bool is_near = fmin(here->distance, job->road->length - here->distance) <= CROSSING_REACH;
    return set_paving(work, here->id, is_near ? WPT_PAVING_CROSSING : WPT_PAVING_FIXED_CROSSING);
}

static wpt_status forget_shifts(const shaping *work, wpt_id road)
{
    const id_list *sides = &node_read_details(store_find(work->network, road))->sides;
    for (size_t i = 0; i < sides->count; i++) {
        paving_mark mark = *paving_of(work->network, id_list_items(sides)[i]);
        if (mark.shift.x == 0 && mark.shift.y == 0 && mark.shift.z == 0)
            continue;
        mark.shift = (wpt_point){0};
        TRY(shaping_allocated(work, paving_put(work->network, id_list_items(sides)[i], &mark) &&
                                        edit_touch(work->network, road)));
    }
    return WPT_OK;
}

static wpt_status adopt_street(adopting *job)
{
    const shaping *work = job->streets.area.work;
    const id_array *course = &job->streets.course;
    const arm *road = job->road;
    for (size_t i = 0; job->straighten && i < course->count; i++)
        TRY(forget_shifts(work, course->items[i]));
    find_paths(job);
    TRY(shaping_allocated(work, !job->failed));
    double cover[2] = {0}, width = 0;
    for (const footpath *path = job->paths.items; path < job->paths.items + job->paths.count;
         path++)
        cover[path->side] += path->length;
    bool adopts[2], sides[2];
    for (int side = LEFT; side <= RIGHT; side++) {
        adopts[side] = !road->paved[side] && cover[side] > 0 &&
                       cover[side] >= LEAST_COVER * (road->length - CORNERS);
        sides[side] = adopts[side] || road->paved[side];
    }
    for (const footpath *path = job->paths.items; path < job->paths.items + job->paths.count;
         path++) {
        if (!adopts[path->side])
            continue;
        width = fmax(width, path->width);
        TRY(claim_link(work, path->ends.from, path->ends.to));
        TRY(claim_post(work, path->ends.from));
        TRY(claim_post(work, path->ends.to));
    }
    for (size_t i = 1; width > 0 && i < course->count; i++)
        TRY(pave_link(work, course->items[i - 1], course->items[i], width, sides));
    for (size_t i = 1; width > 0 && i + 1 < road->station_count; i++)
        TRY(claim_crossing(job, arm_stations(&job->streets.area, road) + i));
    return WPT_OK;
}

wpt_status pavements_adopt(shaping *work, const wpt_id *ids, size_t count, bool straighten)
{
    adopting job = {{{work}}, .straighten = straighten};
    const streets *area = &job.streets.area;
    wpt_status status = paving_trace(&job.streets, ids, count);
    for (size_t i = 0; status == WPT_OK && i < area->arms.count; i++) {
        bool has_link = false;
        job.road = &area->arms.items[i];
        if (job.road->is_active && i < job.road->twin)
            status = paving_follow(&job.streets, job.road, &has_link);
        if (status == WPT_OK && has_link)
            status = adopt_street(&job);
    }
    paving_free(&job.streets);
    free(job.paths.items);
    return status;
}

wpt_status wpt_network_adopt_pavements(wpt_network *network, const wpt_id *ids, size_t count,
                                       wpt_error *error)
{
    shaping work;
    TRY(shaping_begin(&work, network, N_("Adopt Pavements"), error));
    return shaping_end(&work, pavements_adopt(&work, ids, count, true));
}
