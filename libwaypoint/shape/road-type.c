/* Giving roads a type, changing all the roads of one, and fitting a road's width to its lanes. */
#include "model/link.h"
#include "model/scene.h"
#include "shape/live/ring.h"
#include "shape/pavement/pavement.h"
#include "support/number.h"

#define TYPES WPT_SUBJECT_ROAD_TYPE

enum {
    INHERITED = WPT_LINK_WIDTH | WPT_LINK_SPEED | WPT_LINK_RANK,
    SECTION = WPT_LINK_LANES | WPT_LINK_MEDIAN | WPT_LINK_SHOULDER,
    TYPED = INHERITED | SECTION | WPT_LINK_PAVEMENT | WPT_LINK_ROAD_TYPE,
};

typedef struct retyping {
    shaping work;
    id_array ends; /* of the links that have changed */
    ARRAY(wpt_link) links;
} retyping;

static wpt_status end_retyping(retyping *job, wpt_status status)
{
    free(job->ends.items);
    free(job->links.items);
    return shaping_end(&job->work, status);
}

static int32_t lanes_back(const wpt_network *network, const wpt_link *link)
{
    wpt_link back;
    return wpt_network_get_link(network, link->to, link->from, &back, sizeof back) ? back.lanes : 0;
}

/* What of a road's width its lanes do not share. */
static double margins(const wpt_link *link)
{
    return (link->two_way ? link->median : 0) + 2 * link->shoulder;
}

/* Raises or lowers a waypoint to the greatest values of its roads, and keeps those as they are. */
static wpt_status suit_waypoint(retyping *job, wpt_id id)
{
    wpt_network *network = job->work.network;
    wpt_error *error = job->work.error;
    wpt_waypoint values;
    adjacent others;
    TRY(need_waypoint(network, id, &values, error));
    if (values.kind != WPT_KIND_ROAD)
        return WPT_OK;
    values.width = values.speed = values.rank = 0;
    job->links.count = 0;
    find_adjacent(network, id, WPT_KIND_ROAD, &others);
    for (size_t i = 0; i < 2 * others.count; i++) {
        wpt_id ends[] = {id, others.ids[i / 2]};
        wpt_link link;
        if (!wpt_network_get_link(network, ends[i % 2], ends[1 - i % 2], &link, sizeof link))
            continue;
        TRY(shaping_allocated(&job->work, ARRAY_PUSH(job->links, link)));
        values.width = fmax(values.width, link.width);
        values.speed = fmax(values.speed, link.speed);
        values.rank = link.rank > values.rank ? link.rank : values.rank;
    }
    if (values.width == store_units(network, wpt_kind_default_width(WPT_KIND_ROAD)))
        values.width = WPT_DEFAULT;
    TRY(wpt_network_set_waypoint(network, id, &values,
                                 WPT_FIELD_WIDTH | WPT_FIELD_SPEED | WPT_FIELD_RANK, error));
    for (size_t i = 0; i < job->links.count; i++)
        TRY(settle_link(network, &job->links.items[i], INHERITED, error));
    return WPT_OK;
}

static wpt_status suit_waypoints(retyping *job)
{
    sort_ids(&job->ends);
    for (size_t i = 0; i < job->ends.count; i++)
        TRY(suit_waypoint(job, job->ends.items[i]));
    return WPT_OK;
}

/* `back` has no lanes if the road is to be one-way. */
static wpt_status set_road(retyping *job, const wpt_link *link, wpt_link back)
{
    wpt_network *network = job->work.network;
    wpt_error *error = job->work.error;
    TRY(wpt_network_connect(network, link->from, link->to, back.lanes > 0, error));
    if (back.lanes == 0 && wpt_network_has_link(network, link->to, link->from))
        TRY(wpt_network_disconnect(network, link->to, link->from, false, error));
    TRY(wpt_network_set_link(network, link->from, link->to, link, TYPED, error));
    if (back.lanes > 0)
        TRY(wpt_network_set_link(network, link->to, link->from, &back,
                                 TYPED & ~(uint32_t)LINK_SHARED_FIELDS, error));
    TRY(note_id(&job->ends, link->from, error));
    return note_id(&job->ends, link->to, error);
}

static wpt_link link_of_type(const wpt_road_type *type, wpt_link_ends ends)
{
    wpt_link link;
    wpt_link_defaults(&link, sizeof link);
    link.from = ends.from;
    link.to = ends.to;
    link.lanes = type->lanes;
    link.width = wpt_road_type_width(type);
    link.median = type->oncoming_lanes > 0 ? type->median : 0;
    link.shoulder = type->shoulder;
    link.pavement = type->pavement;
    link.speed = type->speed;
    link.rank = type->rank;
    link.road_type = type->id;
    return link;
}

/* A ring has a cross-section of its own, and takes only the pavement. */
static wpt_status apply_to_link(retyping *job, const wpt_road_type *type, wpt_link_ends ends)
{
    wpt_network *network = job->work.network;
    wpt_link old, link = link_of_type(type, ends), back = link;
    TRY(need_either_link(network, ends.from, ends.to, &old, job->work.error));
    back.lanes = type->oncoming_lanes;
    if (old.kind != WPT_KIND_ROAD)
        return WPT_OK;
    if (is_ring_link(network, ends.from, ends.to))
        return wpt_network_set_link(network, old.from, old.to, &link, WPT_LINK_PAVEMENT,
                                    job->work.error);
    return set_road(job, &link, back);
}

static wpt_status apply(retyping *job, int32_t id, const wpt_link_ends *links, size_t count)
{
    wpt_network *network = job->work.network;
    wpt_road_type type;
    if (!wpt_network_get_road_type(network, id, &type, sizeof type))
        return scene_fail_missing(TYPES, id, job->work.error);
    for (size_t i = 0; type.pavement > 0 && i < count; i++) {
        TRY(note_id(&job->ends, links[i].from, job->work.error));
        TRY(note_id(&job->ends, links[i].to, job->work.error));
    }
    TRY(pavements_adopt(&job->work, job->ends.items, job->ends.count, false));
    for (size_t i = 0; i < count; i++)
        TRY(apply_to_link(job, &type, links[i]));
    return suit_waypoints(job);
}

wpt_status wpt_network_apply_road_type(wpt_network *network, int32_t id, const wpt_link_ends *links,
                                       size_t count, wpt_error *error)
{
    retyping job = {0};
    TRY(shaping_begin(&job.work, network, N_("Apply Road Type"), error));
    return end_retyping(&job, apply(&job, id, links, count));
}

/* Adds each of a type's roads once, in the direction that has the type's `lanes`. */
static wpt_status list_roads(const retyping *job, const wpt_road_type *type, id_array *pairs)
{
    const wpt_network *network = job->work.network;
    for (size_t i = 0; i < network->nodes.count; i++) {
        const node *start = &network->nodes.items[i];
        for (size_t j = 0; j < start->out.count; j++) {
            wpt_link link;
            wpt_network_get_link(network, start->id, id_list_items(&start->out)[j], &link,
                                 sizeof link);
            if (link.road_type != type->id)
                continue;
            int32_t lead =
                (link.lanes - lanes_back(network, &link)) * (type->lanes - type->oncoming_lanes);
            bool on_path =
                start->next == link.to || (start->previous != link.to && link.from < link.to);
            if (!link.two_way || lead > 0 || (lead == 0 && on_path)) {
                TRY(note_id(pairs, link.from, job->work.error));
                TRY(note_id(pairs, link.to, job->work.error));
            }
        }
    }
    return WPT_OK;
}

static double follow(double value, double old, double changed)
{
    return fabs(value - old) <= 1e-6 * fmax(1, old) ? changed : value;
}

/* A direction that the road has more or less than its type stays so. */
static int32_t follow_lanes(int32_t lanes, int32_t old, int32_t changed)
{
    if (lanes == 0 || old == 0 || changed == 0)
        return (lanes == 0) == (old == 0) ? changed : lanes;
    int32_t followed = lanes + changed - old;
    return followed < 1 ? 1 : followed > WPT_MAX_LANES ? WPT_MAX_LANES : followed;
}

static void follow_direction(wpt_link *link, const wpt_link *old, const wpt_link *changed)
{
    link->speed = follow(link->speed, old->speed, changed->speed);
    link->rank = link->rank == old->rank ? changed->rank : link->rank;
}

static wpt_status follow_type(retyping *job, const wpt_road_type *was, const wpt_road_type *is,
                              wpt_link_ends ends)
{
    const wpt_network *network = job->work.network;
    wpt_link link, old = link_of_type(was, ends), changed = link_of_type(is, ends);
    TRY(need_either_link(network, ends.from, ends.to, &link, job->work.error));
    if (link.kind != WPT_KIND_ROAD || is_ring_link(network, ends.from, ends.to))
        return WPT_OK;
    wpt_link back = link;
    if (!wpt_network_get_link(network, ends.to, ends.from, &back, sizeof back))
        back.lanes = 0;
    double lane = (link.width - margins(&link)) / (link.lanes + back.lanes);
    link.lanes = follow_lanes(link.lanes, was->lanes, is->lanes);
    back.lanes = follow_lanes(back.lanes, was->oncoming_lanes, is->oncoming_lanes);
    link.two_way = back.lanes > 0;
    link.median = follow(link.median, old.median, changed.median);
    link.shoulder = follow(link.shoulder, old.shoulder, changed.shoulder);
    link.pavement = follow(link.pavement, old.pavement, changed.pavement);
    lane = lane > 0 ? follow(lane, was->lane_width, is->lane_width) : is->lane_width;
    link.width = number_round(lane * (link.lanes + back.lanes) + margins(&link), 9);
    follow_direction(&link, &old, &changed);
    follow_direction(&back, &old, &changed);
    return set_road(job, &link, back);
}

/* With NULL the type goes. */
static wpt_status change_type(retyping *job, int32_t id, const wpt_road_type *type, id_array *pairs)
{
    wpt_network *network = job->work.network;
    wpt_error *error = job->work.error;
    wpt_road_type was, is;
    record_values values;
    if (!wpt_network_get_road_type(network, id, &was, sizeof was))
        return scene_fail_missing(TYPES, id, error);
    TRY(list_roads(job, &was, pairs));
    if (type)
        TRY(scene_take_road_type(network, id, &values, type, error));
    TRY(type ? scene_set(network, TYPES, id, type, error)
             : scene_remove(network, TYPES, id, error));
    bool remains = wpt_network_get_road_type(network, id, &is, sizeof is);
    for (size_t i = 0; i + 1 < pairs->count; i += 2) {
        wpt_link_ends ends = {pairs->items[i], pairs->items[i + 1]};
        TRY(remains
                ? follow_type(job, &was, &is, ends)
                : wpt_network_reset_link(network, ends.from, ends.to, WPT_LINK_ROAD_TYPE, error));
    }
    return suit_waypoints(job);
}

static wpt_status change(wpt_network *network, const char *label, int32_t id,
                         const wpt_road_type *type, wpt_error *error)
{
    retyping job = {0};
    id_array pairs = {0};
    TRY(shaping_begin(&job.work, network, label, error));
    wpt_status status = change_type(&job, id, type, &pairs);
    free(pairs.items);
    return end_retyping(&job, status);
}

wpt_status wpt_network_set_road_type(wpt_network *network, int32_t id, const wpt_road_type *type,
                                     wpt_error *error)
{
    record_values values;
    TRY(scene_take(network, TYPES, &values, type, error));
    values.road_type.id = id;
    const record *old = record_find(&network->tables[TYPES], id);
    if (old && layout_equal(&record_layouts[TYPES], &values, &old->as))
        return WPT_OK;
    return change(network, N_("Change Road Type"), id, type, error);
}

wpt_status wpt_network_remove_road_type(wpt_network *network, int32_t id, wpt_error *error)
{
    return change(network, N_("Remove Road Type"), id, NULL, error);
}

static wpt_status set_section(wpt_network *network, wpt_id from, wpt_id to, const wpt_link *values,
                              uint32_t fields, wpt_error *error)
{
    wpt_link old, link;
    if (!wpt_network_get_link(network, from, to, &old, sizeof old))
        return store_fail_no_link(from, to, error);
    int32_t oncoming = lanes_back(network, &old);
    TRY(wpt_network_set_link(network, from, to, values, fields, error));
    wpt_network_get_link(network, from, to, &link, sizeof link);
    if (link.kind != WPT_KIND_ROAD || (fields & WPT_LINK_WIDTH) ||
        (link.lanes == old.lanes && margins(&link) == margins(&old)))
        return WPT_OK;
    double lane = fmax(old.width - margins(&old), old.width / 4) / (old.lanes + oncoming);
    link.width = number_round(lane * (link.lanes + oncoming) + margins(&link), 6);
    return settle_link(network, &link, WPT_LINK_WIDTH, error);
}

/* Often one of many in a step, so the shapes are left for wpt_network_update_shapes(). */
wpt_status wpt_network_set_cross_section(wpt_network *network, wpt_id from, wpt_id to,
                                         const wpt_link *link, uint32_t fields, wpt_error *error)
{
    TRY(edit_begin(network, N_("Change Link"), error));
    return edit_end(network, set_section(network, from, to, link, fields, error));
}
