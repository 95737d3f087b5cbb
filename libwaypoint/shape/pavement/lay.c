/* Brings the waypoints and links of pavements into line with their plan. */
#include "shape/pavement/pavement.h"
#include "shape/pavement/plan.h"

#include "model/link.h"
#include "support/number.h"

/* A crossing that has to stay makes the plan stale. That happens to each only once. */
enum {
    MOST_PLANS = 6
};

static bool is_road(const wpt_network *network, wpt_id id)
{
    return store_find(network, id)->kind == WPT_KIND_ROAD;
}

static bool add_to_scope(plan *job, wpt_id id)
{
    return id_map_get(&job->in_scope.map, id) != WPT_NO_INDEX ||
           (id_index_put(&job->in_scope, id, 0) && ARRAY_PUSH(job->scope, id));
}

/*
 * Adds the riders and the roadless posts that hang on the scope from `first` on. The roads that
 * they lead to go into `seeds`, unless that is NULL.
 */
static bool spread_scope(plan *job, size_t first, id_array *seeds)
{
    const wpt_network *network = job->area.work->network;
    adjacent laid;
    for (size_t i = first; i < job->scope.count; i++) {
        find_pavement_links(network, job->scope.items[i], &laid);
        for (size_t j = 0; j < laid.count; j++) {
            wpt_id road =
                is_road(network, laid.ids[j]) ? laid.ids[j] : paving_of(network, laid.ids[j])->road;
            if (road == WPT_NO_ID ? !add_to_scope(job, laid.ids[j])
                                  : seeds && !ARRAY_PUSH(*seeds, road))
                return false;
        }
    }
    return true;
}

/* An edit of a link touches only its start, but may have made a joint of its end. */
static bool seed_link_ends(const wpt_network *network, const node *start, id_array *seeds)
{
    adjacent roads;
    for (size_t i = 0; start->kind == WPT_KIND_ROAD && i < start->out.count; i++) {
        wpt_id end = id_list_items(&start->out)[i];
        find_roads(network, end, &roads);
        if (roads.count == 2 && !ARRAY_PUSH(*seeds, end))
            return false;
    }
    return true;
}

static bool find_seeds(plan *job, const id_array *touched, id_array *seeds)
{
    const wpt_network *network = job->area.work->network;
    for (size_t i = 0; i < touched->count; i++) {
        const node *waypoint = store_find(network, touched->items[i]);
        if (!waypoint)
            continue;
        const node_details *details = node_read_details(waypoint);
        if ((waypoint->kind == WPT_KIND_ROAD || details->sides.count > 0) &&
            !ARRAY_PUSH(*seeds, waypoint->id))
            return false;
        if (!seed_link_ends(network, waypoint, seeds))
            return false;
        /* One that has just become a road may still lie in some street's pavement. */
        if (details->paving.road != WPT_NO_ID
                ? !ARRAY_PUSH(*seeds, details->paving.road)
                : !is_crossing(network, waypoint->id) && !add_to_scope(job, waypoint->id))
            return false;
    }
    if (!spread_scope(job, 0, seeds))
        return false;
    sort_ids(seeds);
    return true;
}

static bool add_with_sides(plan *job, wpt_id id)
{
    const id_list *sides = &node_read_details(store_find(job->area.work->network, id))->sides;
    for (size_t i = 0; i < sides->count; i++)
        if (!add_to_scope(job, id_list_items(sides)[i]))
            return false;
    return add_to_scope(job, id);
}

static bool fill_scope(plan *job)
{
    const streets *area = &job->area;
    size_t first = job->scope.count;
    for (size_t i = 0; i < area->joints.count; i++)
        if (area->joints.items[i].is_inner && !add_with_sides(job, area->joints.items[i].id))
            return false;
    for (const arm *road = area->arms.items; road < area->arms.items + area->arms.count; road++) {
        for (size_t i = 1; road->is_active && i + 1 < road->station_count; i++)
            if (!add_with_sides(job, arm_stations(area, road)[i].id))
                return false;
        for (size_t i = 0; road->is_active && i < road->found_count; i++)
            if (!add_with_sides(job, area->found.items[road->first_found + i].id))
                return false;
    }
    return spread_scope(job, first, NULL);
}

static wpt_point in_frame(const post *place, wpt_point shift)
{
    vector turned = vector_rotate(point_in_plane(shift), place->direction);
    return (wpt_point){turned.x, turned.y, shift.z};
}

/* Notes the post's road and its bearing from there, where those have changed. */
static wpt_status mark_post(const shaping *work, const post *place, wpt_point shift)
{
    const paving_mark *old = paving_of(work->network, place->id);
    wpt_point bearing = point_minus(place->at, metres_of(work->network, place->road));
    if (old->road == place->road && plane_distance(old->shift, shift) == 0 &&
        old->shift.z == shift.z && hypot(old->east - bearing.x, old->north - bearing.y) < 0.25)
        return WPT_OK;
    const paving_mark mark = {WPT_PAVING_SIDE, place->road, shift, bearing.x, bearing.y};
    return shaping_allocated(work, paving_put(work->network, place->id, &mark));
}

static wpt_status absorb_post(plan *job, const post *place)
{
    shaping *work = job->area.work;
    if (place->id == WPT_NO_ID || !is_chosen(job->edited, place->id))
        return WPT_OK;
    wpt_point shift = paving_of(work->network, place->id)->shift;
    wpt_point off = point_minus(metres_of(work->network, place->id), place->at);
    wpt_point change = point_minus(off, in_frame(place, shift));
    double tolerance = work->by_hand ? 2 * SHAPE_TOLERANCE : STRAY_DISTANCE;
    if (fmax(vector_length(point_in_plane(change)), fabs(change.z)) > tolerance) {
        vector way = point_in_plane(off);
        shift = (wpt_point){number_round(vector_dot(place->direction, way), 3),
                            number_round(vector_cross(place->direction, way), 3),
                            number_round(off.z, 3)};
        work->strays++;
    }
    return mark_post(work, place, shift);
}

static wpt_status lay_post(const shaping *work, post *place)
{
    wpt_network *network = work->network;
    const paving_mark *mark = paving_of(network, place->id);
    wpt_point shift = mark->road == place->road ? mark->shift : (wpt_point){0};
    wpt_point at =
        wpt_network_from_metres(network, point_along(place->at, in_frame(place, shift), 1));
    wpt_waypoint values;
    wpt_waypoint_defaults(&values, sizeof values);
    values.kind = WPT_KIND_FOOTPATH;
    values.group = store_find(network, place->road)->group;
    values.width = fmax(tidy_length(network, place->width * work->metre), 0.001 * work->metre);
    values.position = tidy_point(network, at);
    if (place->id == WPT_NO_ID)
        TRY(wpt_network_add_waypoint(network, &values, &place->id, work->error));
    TRY(place_waypoint(work, place->id, at));
    TRY(wpt_network_set_waypoint(network, place->id, &values, WPT_FIELD_WIDTH, work->error));
    return mark_post(work, place, shift);
}

/* One that cannot go is left to ride on the nearest pavement. */
static wpt_status retire_spare(plan *job, wpt_id id)
{
    const shaping *work = job->area.work;
    if (!work->detaching && only_serves_pavement(work, id))
        return wpt_network_delete_waypoint(work->network, id, work->error);
    TRY(set_paving(work, id, WPT_PAVING_NONE));
    return shaping_allocated(
        work, ARRAY_PUSH(job->riders, (rider){id, {WPT_NO_ID, WPT_NO_ID}, .seat = WPT_NO_INDEX}));
}

static wpt_status break_links(const plan *job, wpt_id id)
{
    const shaping *work = job->area.work;
    adjacent laid;
    wpt_link link;
    find_pavement_links(work->network, id, &laid);
    for (size_t i = 0; i < laid.count; i++) {
        wpt_link_ends ends = ends_in_order(id, laid.ids[i]);
        if (job->links.count > 0 &&
            bsearch(&ends, job->links.items, job->links.count, sizeof ends, compare_link_ends))
            continue;
        get_either_link(work->network, id, laid.ids[i], &link);
        TRY(work->detaching
                ? wpt_network_reset_link(work->network, link.from, link.to, WPT_LINK_IS_PAVEMENT,
                                         work->error)
                : wpt_network_disconnect(work->network, id, laid.ids[i], true, work->error));
    }
    return WPT_OK;
}

static wpt_status make_link(const shaping *work, wpt_link_ends ends)
{
    wpt_link link;
    if (!get_either_link(work->network, ends.from, ends.to, &link)) {
        TRY(wpt_network_connect(work->network, ends.from, ends.to, true, work->error));
        get_either_link(work->network, ends.from, ends.to, &link);
    }
    if (link.is_pavement || link.kind != WPT_KIND_FOOTPATH)
        return WPT_OK;
    link.is_pavement = true;
    return wpt_network_set_link(work->network, link.from, link.to, &link, WPT_LINK_IS_PAVEMENT,
                                work->error);
}

static wpt_status apply(plan *job)
{
    const shaping *work = job->area.work;
    post *posts = job->posts.items;
    for (size_t i = 0; i < job->posts.count; i++)
        if (posts[i].is_used && posts[i].road != WPT_NO_ID)
            TRY(job->absorbing ? absorb_post(job, &posts[i]) : lay_post(work, &posts[i]));
    if (job->absorbing)
        return WPT_OK;
    for (size_t i = 0; i < job->spares.count; i++)
        TRY(retire_spare(job, job->spares.items[i]));
    for (const step *one = job->steps.items; one < job->steps.items + job->steps.count; one++)
        TRY(shaping_allocated(
            work, ARRAY_PUSH(job->links,
                             ends_in_order(posts[one->posts[0]].id, posts[one->posts[1]].id))));
    array_sort(job->links.items, job->links.count, sizeof(wpt_link_ends), compare_link_ends);
    TRY(seat_riders(job));
    for (size_t i = 0; i < job->scope.count; i++)
        TRY(break_links(job, job->scope.items[i]));
    for (size_t i = 0; i < job->links.count; i++)
        TRY(make_link(work, job->links.items[i]));
    return WPT_OK;
}

static wpt_status carry_out(plan *job, const id_array *touched, id_array *seeds)
{
    const shaping *work = job->area.work;
    TRY(shaping_allocated(work, find_seeds(job, touched, seeds)));
    TRY(streets_trace(&job->area, seeds));
    TRY(shaping_allocated(work, fill_scope(job) && find_riders(job) && plan_corners(job)));
    TRY(seat_crossings(job));
    if (job->is_stale)
        return WPT_OK;
    TRY(shaping_allocated(work, plan_sides(job) && match_posts(job)));
    return apply(job);
}

/* What a stale plan had in its scope is still to be laid. */
static wpt_status run_plans(shaping *work, id_array *touched, const id_array *edited,
                            bool absorbing)
{
    wpt_status status = WPT_OK;
    bool is_stale = true;
    for (int i = 0; status == WPT_OK && is_stale && i < MOST_PLANS; i++) {
        plan job = {{work}, edited, absorbing};
        id_array seeds = {0};
        status = carry_out(&job, touched, &seeds);
        is_stale = job.is_stale;
        for (size_t j = 0; status == WPT_OK && is_stale && j < job.scope.count; j++)
            status = note_id(touched, job.scope.items[j], work->error);
        streets_free(&job.area);
        void *lists[] = {seeds.items,     job.posts.items,       job.steps.items,
                         job.scope.items, job.spares.items,      job.riders.items,
                         job.links.items, job.in_scope.map.slots};
        for (size_t j = 0; j < COUNT_OF(lists); j++)
            free(lists[j]);
    }
    return status;
}

static bool is_knot(const wpt_network *network, wpt_id id)
{
    const int32_t *ids;
    for (size_t i = wpt_network_recipes_at(network, id, &ids); i-- > 0;) {
        const wpt_recipe *recipe = recipe_find(network, ids[i]);
        if (recipe->points[recipe_place(recipe, id)].role == WPT_ROLE_KNOT)
            return true;
    }
    return false;
}

/* A waypoint gives up a role that its kind or its links no longer suit. */
static wpt_status tidy_mark(const shaping *work, wpt_id id)
{
    wpt_id ends[2];
    wpt_paving role = wpt_network_paving(work->network, id);
    wpt_kind kind = role == WPT_PAVING_SIDE ? WPT_KIND_FOOTPATH : WPT_KIND_ROAD;
    if (role != WPT_PAVING_NONE &&
        (store_find(work->network, id)->kind != kind ||
         (role == WPT_PAVING_CROSSING &&
          (!is_mid_street(work->network, id, ends) || recipe_ring_at(work->network, id)))))
        return set_paving(work, id, WPT_PAVING_NONE);
    /* A merge can make a knot of a crossing, which must then stop sliding. */
    if (role == WPT_PAVING_CROSSING && is_knot(work->network, id))
        return set_paving(work, id, WPT_PAVING_FIXED_CROSSING);
    return WPT_OK;
}

/* A change of kind also changes the links of the crossings next to a waypoint. */
static wpt_status tidy_marks(const shaping *work, const id_array *edited)
{
    adjacent others;
    for (size_t i = 0; i < edited->count; i++) {
        TRY(tidy_mark(work, edited->items[i]));
        find_adjacent(work->network, edited->items[i], WPT_DEFAULT, &others);
        for (size_t j = 0; j < others.count; j++)
            if (is_crossing(work->network, others.ids[j]))
                TRY(tidy_mark(work, others.ids[j]));
    }
    return WPT_OK;
}

/* A crossing whose road has lost an end goes with that road, and so does the next. */
static wpt_status drop_stubs(const shaping *work, wpt_id id)
{
    adjacent all, roads, laid;
    while (is_crossing(work->network, id) && !has_features(work, id)) {
        find_adjacent(work->network, id, WPT_DEFAULT, &all);
        find_roads(work->network, id, &roads);
        find_pavement_links(work->network, id, &laid);
        if (roads.count > 1 || all.count > roads.count + laid.count)
            break;
        TRY(wpt_network_delete_waypoint(work->network, id, work->error));
        id = roads.count > 0 ? roads.ids[0] : WPT_NO_ID;
    }
    return tidy_mark(work, id);
}

/* Where a change of kind has made a road of a pavement's link. */
static wpt_status drop_false_roads(const shaping *work, wpt_id id)
{
    adjacent all;
    wpt_link link;
    find_adjacent(work->network, id, WPT_DEFAULT, &all);
    for (size_t i = 0; i < all.count; i++)
        if (get_either_link(work->network, id, all.ids[i], &link) && link.is_pavement &&
            link.kind != WPT_KIND_FOOTPATH)
            TRY(wpt_network_disconnect(work->network, id, all.ids[i], true, work->error));
    return WPT_OK;
}

static wpt_status absorb(shaping *work, const id_array *edited)
{
    id_array touched = {array_copy(edited->items, edited->count, sizeof(wpt_id)), edited->count,
                        edited->count};
    wpt_status status =
        touched.items ? run_plans(work, &touched, edited, true) : FAIL_MEMORY(work->error);
    free(touched.items);
    return status;
}

static bool has_road_to(const wpt_network *network, wpt_id id, wpt_id other)
{
    int32_t back = link_kind(network, other, id), there = link_kind(network, id, other);
    return is_road(network, id) && (there == WPT_DEFAULT || there == WPT_KIND_ROAD) &&
           (back == WPT_DEFAULT || back == WPT_KIND_ROAD);
}

wpt_status pavements_touch_roads(const shaping *work, const id_array *edited)
{
    adjacent others;
    wpt_link link;
    for (size_t i = 0; i < edited->count; i++) {
        wpt_id id = edited->items[i];
        if (wpt_network_paving(work->network, id) == WPT_PAVING_SIDE)
            continue;
        find_adjacent(work->network, id, WPT_DEFAULT, &others);
        for (size_t j = 0; j < others.count; j++)
            if (is_road(work->network, others.ids[j]) &&
                !has_road_to(work->network, id, others.ids[j]) &&
                get_either_link(work->network, id, others.ids[j], &link) && !link.is_pavement)
                TRY(shaping_allocated(work, edit_touch(work->network, others.ids[j])));
    }
    return WPT_OK;
}

wpt_status pavements_take_in_edits(shaping *work, const id_array *edited, bool alone)
{
    size_t count = wpt_network_waypoint_count(work->network);
    work->by_hand = false;
    for (size_t i = 0; i < edited->count; i++)
        TRY(drop_false_roads(work, edited->items[i]));
    for (size_t i = 0; i < edited->count; i++)
        TRY(drop_stubs(work, edited->items[i]));
    TRY(tidy_marks(work, edited));
    work->by_hand =
        alone && edited->count > 0 && count == wpt_network_waypoint_count(work->network);
    for (size_t i = 0; work->by_hand && i < edited->count; i++)
        work->by_hand = !is_road(work->network, edited->items[i]) ||
                        is_crossing(work->network, edited->items[i]);
    return work->by_hand ? absorb(work, edited) : WPT_OK;
}

wpt_status pavements_lay(shaping *work, id_array *touched, const id_array *edited)
{
    return run_plans(work, touched, edited, false);
}

wpt_status pavements_reconcile(shaping *work, id_array *all)
{
    sort_ids(all);
    TRY(tidy_marks(work, all));
    return absorb(work, all);
}
