/* The calls that give roads pavements and crossings, and take them away. */
#include "shape/pavement/paving.h"

#include "model/link.h"
#include "shape/live/ring.h"
#include "shape/pavement/pavement.h"
#include "shape/pavement/plan.h"

static const double DEFAULT_WIDTH = 2.5; /* metres */
static const double ISLAND_PERIMETER = 250;

static wpt_status trace_chosen(paving *job, id_array *seeds)
{
    const shaping *work = job->area.work;
    TRY(choose_crossings_between(work->network, &job->chosen, work->error));
    for (size_t i = 0; i < job->chosen.count; i++) {
        wpt_id road = paving_of(work->network, job->chosen.items[i])->road;
        TRY(note_id(seeds, road == WPT_NO_ID ? job->chosen.items[i] : road, work->error));
    }
    return streets_trace(&job->area, seeds);
}

wpt_status paving_trace(paving *job, const wpt_id *ids, size_t count)
{
    const shaping *work = job->area.work;
    id_array seeds = {0};
    TRY(choose_ids(work->network, ids, count, &job->chosen, work->error));
    wpt_status status = trace_chosen(job, &seeds);
    free(seeds.items);
    return status;
}

void paving_free(paving *job)
{
    streets_free(&job->area);
    free(job->chosen.items);
    free(job->course.items);
}

static bool is_chosen_link(const paving *job, size_t second)
{
    return is_chosen(&job->chosen, job->course.items[second - 1]) &&
           is_chosen(&job->chosen, job->course.items[second]);
}

wpt_status paving_follow(paving *job, const arm *road, bool *has_chosen_link)
{
    job->course.count = 0;
    TRY(arm_waypoints(&job->area, road, &job->course));
    *has_chosen_link = false;
    for (size_t i = 1; i < job->course.count; i++)
        *has_chosen_link = *has_chosen_link || is_chosen_link(job, i);
    return WPT_OK;
}

wpt_status pave_link(const shaping *work, wpt_id from, wpt_id to, double width, const bool sides[2])
{
    wpt_link link = road_between(work->network, from, to);
    link.pavement = sides[LEFT] || sides[RIGHT] ? width : 0;
    link.pavement_sides = sides[LEFT] == sides[RIGHT] ? WPT_SIDES_BOTH
                          : sides[LEFT]               ? WPT_SIDES_LEFT
                                                      : WPT_SIDES_RIGHT;
    link.no_crossing = link.no_crossing && link.pavement > 0;
    if (link.from != from)
        link = link_mirrored(&link);
    return wpt_network_set_link(work->network, link.from, link.to, &link, LINK_PAVING, work->error);
}

static wpt_status set_no_crossing(const shaping *work, wpt_id a, wpt_id b, bool no_crossing)
{
    wpt_link link;
    TRY(need_either_link(work->network, a, b, &link, work->error));
    link.no_crossing = no_crossing;
    return wpt_network_set_link(work->network, link.from, link.to, &link, WPT_LINK_NO_CROSSING,
                                work->error);
}

/* Nobody walks round the inside of a small ring of one-way roads. This looks to an arm's left. */
static bool bounds_island(const streets *area, size_t start)
{
    const arm *arms = area->arms.items;
    double perimeter = 0, turned = 0;
    size_t at = start;
    do {
        const arm *road = &arms[at];
        const station *stations = arm_stations(area, road);
        perimeter += fmax(road->length, 1);
        if (road->twin == WPT_NO_INDEX || perimeter > ISLAND_PERIMETER ||
            road_between(area->work->network, stations->id, road->first_step).two_way)
            return false;
        at = arms[road->twin].before;
        for (size_t i = 1; i < road->station_count; i++)
            turned +=
                vector_turn(stations[i - 1].direction,
                            i + 1 < road->station_count ? stations[i].direction
                                                        : arm_stations(area, &arms[at])->direction);
    } while (at != start);
    return turned > HALF_TURN;
}

static wpt_status pave_chosen(paving *job, double width, bool crossings)
{
    const shaping *work = job->area.work;
    bool any = false, has_link;
    if (!(width > 0))
        return FAIL(work->error, WPT_ERROR_ARGUMENT, _("A pavement's width must be above 0"));
    for (size_t i = 0; i < job->area.arms.count; i++) {
        const arm *road = &job->area.arms.items[i];
        if (!road->is_active || i > road->twin)
            continue;
        TRY(paving_follow(job, road, &has_link));
        const bool sides[] = {!bounds_island(&job->area, i),
                              !bounds_island(&job->area, road->twin)};
        for (size_t j = 1; j < job->course.count; j++) {
            const wpt_id *ends = job->course.items + j - 1;
            if (!is_chosen_link(job, j))
                continue;
            TRY(pave_link(work, ends[0], ends[1], width, sides));
            TRY(set_no_crossing(work, ends[0], ends[1], !crossings));
        }
        any = any || has_link;
    }
    if (!any)
        return FAIL(work->error, WPT_ERROR_ARGUMENT, _("No road runs between these waypoints"));
    return WPT_OK;
}

wpt_status wpt_network_add_pavements(wpt_network *network, const wpt_id *ids, size_t count,
                                     double width, bool crossings, wpt_ids *created,
                                     wpt_error *error)
{
    shaping work;
    paving job = {{&work}};
    id_array added = {0};
    int64_t first_id = network->next_id;
    wpt_status status = shaping_begin(&work, network, N_("Add Pavements"), error);
    if (status != WPT_OK)
        return hand_over_ids(status, &added, created);
    status = paving_trace(&job, ids, count);
    if (status == WPT_OK)
        status = pave_chosen(
            &job, width == WPT_DEFAULT ? store_units(network, DEFAULT_WIDTH) : width, crossings);
    paving_free(&job);
    if (status == WPT_OK)
        status = shaping_lay(&work);
    if (status == WPT_OK)
        status = list_added_since(network, first_id, &added, error);
    return hand_over_ids(shaping_end(&work, status), &added, created);
}

/* Whether a chosen post of the road's waypoint `id` lies between two headings from it. */
static bool has_chosen_post(const paving *job, wpt_id id, double from, double to)
{
    const wpt_network *network = job->area.work->network;
    const id_list *sides = &node_read_details(store_find(network, id))->sides;
    double wedge = to - from + (to <= from ? 2 * HALF_TURN : 0);
    for (size_t i = 0; i < sides->count; i++) {
        wpt_id side = id_list_items(sides)[i];
        vector bearing =
            point_in_plane(point_minus(metres_of(network, side), metres_of(network, id)));
        double turn = angle_wrap(vector_angle(bearing) - from - HALF_TURN) + HALF_TURN;
        if (is_chosen(&job->chosen, side) && turn < wedge)
            return true;
    }
    return false;
}

/* Whether a chosen post lies in the pavement on the left of the arm that `course` follows. */
static bool has_chosen_side(const paving *job, const arm *road, bool with_corners)
{
    const streets *area = &job->area;
    const arm *arms = area->arms.items, *twin = &arms[road->twin];
    const wpt_id *ids = job->course.items;
    size_t last = job->course.count - 1;
    for (size_t i = 1; i < last; i++) {
        wpt_point here = metres_of(area->work->network, ids[i]);
        if (has_chosen_post(job, ids[i],
                            plane_heading(here, metres_of(area->work->network, ids[i + 1])),
                            plane_heading(here, metres_of(area->work->network, ids[i - 1]))))
            return true;
    }
    double onward = &arms[road->after] == road ? angle_wrap(road->heading + HALF_TURN)
                                               : arms[road->after].heading;
    double back = &arms[twin->before] == twin ? angle_wrap(twin->heading + HALF_TURN)
                                              : arms[twin->before].heading;
    bool at_start = has_chosen_post(job, ids[0], road->heading, onward);
    bool at_end = has_chosen_post(job, ids[last], back, twin->heading);
    return with_corners ? at_start || at_end : at_start && at_end;
}

/* The two ends of one pavement's link mean its street, and not all that their corners touch. */
static bool has_lone_post(const paving *job)
{
    const wpt_network *network = job->area.work->network;
    adjacent laid;
    for (size_t i = 0; i < job->chosen.count; i++) {
        find_pavement_links(network, job->chosen.items[i], &laid);
        for (size_t j = 0; j < laid.count; j++)
            if (is_chosen(&job->chosen, laid.ids[j]))
                return false;
    }
    return true;
}

/* With `whole_streets`, any part of a street that is chosen stands for both its sides. */
static wpt_status strip_chosen(paving *job, bool whole_streets, bool *any)
{
    const shaping *work = job->area.work;
    bool with_corners = has_lone_post(job);
    for (size_t i = 0; i < job->area.arms.count; i++) {
        const arm *road = &job->area.arms.items[i];
        bool has_link;
        if (!road->is_active || !(road->paved[LEFT] || road->paved[RIGHT]))
            continue;
        TRY(paving_follow(job, road, &has_link));
        bool has_side = road->paved[LEFT] && has_chosen_side(job, road, with_corners);
        for (size_t j = 1; j < job->course.count; j++) {
            const wpt_id *ends = job->course.items + j - 1;
            bool both = whole_streets ? has_link || has_side : is_chosen_link(job, j);
            if (!both && !has_side)
                continue;
            wpt_link link = road_between(work->network, ends[0], ends[1]);
            const bool sides[] = {false, !both && link.pavement_sides != WPT_SIDES_LEFT};
            TRY(pave_link(work, ends[0], ends[1], link.pavement, sides));
            *any = true;
        }
    }
    return WPT_OK;
}

wpt_status pavements_detach(shaping *work, const id_array *chosen, bool *any)
{
    paving job = {{work}};
    wpt_status status = paving_trace(&job, chosen->items, chosen->count);
    if (status == WPT_OK)
        status = strip_chosen(&job, true, any);
    paving_free(&job);
    return status;
}

wpt_status wpt_network_remove_pavements(wpt_network *network, const wpt_id *ids, size_t count,
                                        wpt_error *error)
{
    shaping work;
    paving job = {{&work}};
    bool any = false;
    TRY(shaping_begin(&work, network, N_("Remove Pavements"), error));
    wpt_status status = paving_trace(&job, ids, count);
    if (status == WPT_OK)
        status = strip_chosen(&job, false, &any);
    paving_free(&job);
    if (status == WPT_OK && !any)
        status = FAIL(error, WPT_ERROR_ARGUMENT, _("No road among these waypoints has pavements"));
    return shaping_end(&work, status);
}

/* Marks the links from a crossing's joint to just past it, so that the mark outlasts it. */
static wpt_status ban_crossing(shaping *work, wpt_id id)
{
    paving job = {{work}};
    bool has_link;
    wpt_status status = paving_trace(&job, &id, 1);
    for (size_t i = 0; status == WPT_OK && i < job.area.arms.count; i++) {
        const arm *road = &job.area.arms.items[i];
        const found_crossing *first =
            road->found_count ? &job.area.found.items[road->first_found] : NULL;
        if (!first || first->id != id ||
            (road->found_count == 1 && first->distance > road->length / 2))
            continue;
        status = paving_follow(&job, road, &has_link);
        for (size_t j = 1; status == WPT_OK && j <= first->stretch + 2; j++)
            status = set_no_crossing(work, job.course.items[j - 1], job.course.items[j], true);
    }
    paving_free(&job);
    return status;
}

static wpt_status set_crossing(shaping *work, wpt_id id, bool crossing)
{
    wpt_waypoint waypoint;
    adjacent roads;
    TRY(need_waypoint(work->network, id, &waypoint, work->error));
    find_roads(work->network, id, &roads);
    if (waypoint.kind != WPT_KIND_ROAD || roads.count != 2)
        return FAIL(work->error, WPT_ERROR_ARGUMENT,
                    _("Waypoint %d does not lie in the course of a road"), (int)id);
    wpt_paving role = wpt_network_paving(work->network, id);
    if (crossing)
        return role == WPT_PAVING_NONE ? set_paving(work, id, WPT_PAVING_FIXED_CROSSING) : WPT_OK;
    wpt_id ends[2];
    if (role == WPT_PAVING_CROSSING)
        TRY(ban_crossing(work, id));
    else if (!is_mid_street(work->network, id, ends))
        TRY(set_no_crossing(work, id, roads.ids[0], true));
    return role == WPT_PAVING_FIXED_CROSSING ? set_paving(work, id, WPT_PAVING_NONE) : WPT_OK;
}

wpt_status wpt_network_set_crossing(wpt_network *network, wpt_id id, bool crossing,
                                    wpt_error *error)
{
    shaping work;
    TRY(shaping_begin(&work, network, N_("Change Crossing"), error));
    return shaping_end(&work, set_crossing(&work, id, crossing));
}
