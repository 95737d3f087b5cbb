/* Traces joints and their arms. */
#include "shape/pavement/streets.h"

#include "model/link.h"

wpt_link road_between(const wpt_network *network, wpt_id from, wpt_id to)
{
    wpt_link link = {0};
    /* A file's two directions may disagree, but both ends must see the same. */
    get_either_link(network, from < to ? from : to, from < to ? to : from, &link);
    return link.from == from ? link : link_mirrored(&link);
}

static bool is_paved(const wpt_link *link, int side)
{
    return link->pavement > 0 &&
           link->pavement_sides != (side == LEFT ? WPT_SIDES_RIGHT : WPT_SIDES_LEFT);
}

bool is_mid_street(const wpt_network *network, wpt_id id, wpt_id ends[2])
{
    adjacent roads;
    find_roads(network, id, &roads);
    if (roads.count != 2)
        return false;
    ends[0] = roads.ids[0];
    ends[1] = roads.ids[1];
    wpt_link in = road_between(network, ends[0], id), out = road_between(network, id, ends[1]);
    return is_paved(&in, LEFT) == is_paved(&out, LEFT) &&
           is_paved(&in, RIGHT) == is_paved(&out, RIGHT);
}

/* Adds a station to the arm that is being traced. */
static bool add_station(streets *area, arm *road, wpt_id id)
{
    station next = {id, metres_of(area->work->network, id)};
    if (road->station_count++ > 0) {
        station *last = &area->stations.items[area->stations.count - 1];
        last->direction = vector_unit(point_in_plane(point_minus(next.at, last->at)));
        /* Even a link without length has two sides. */
        if (plane_distance(next.at, last->at) < 1e-9)
            last->direction = (vector){last->id < id ? 1 : -1, 0};
        next.distance = road->length += plane_distance(last->at, next.at);
        next.direction = last->direction;
    }
    return ARRAY_PUSH(area->stations, next);
}

static void measure_found(streets *area, const arm *road)
{
    for (size_t i = 0; i < road->found_count; i++) {
        found_crossing *found = &area->found.items[road->first_found + i];
        const station *from = arm_stations(area, road) + found->stretch;
        double share =
            plane_nearest(from->at, from[1].at, metres_of(area->work->network, found->id));
        found->distance = from->distance + share * (from[1].distance - from->distance);
    }
}

static bool trace_arm(streets *area, size_t joint_index, wpt_id first_step)
{
    const wpt_network *network = area->work->network;
    double scale = wpt_network_scale(network);
    wpt_id start = area->joints.items[joint_index].id, behind = start, id = first_step, ends[2];
    wpt_link link = road_between(network, start, id);
    arm road = {joint_index,
                .first_station = area->stations.count,
                .first_found = area->found.count,
                .first_step = first_step,
                .twin = WPT_NO_INDEX,
                .paved = {is_paved(&link, LEFT), is_paved(&link, RIGHT)},
                .no_crossing = link.no_crossing,
                .corners = {WPT_NO_INDEX, WPT_NO_INDEX},
                .crossing = WPT_NO_ID};
    if (!add_station(area, &road, start))
        return false;
    for (;; link = road_between(network, behind, id)) {
        station *from = &area->stations.items[area->stations.count - 1];
        from->half_width = fmax(from->half_width, link.width * scale / 2);
        from->pavement = fmax(from->pavement, link.pavement * scale);
        bool goes_on = id != start && is_mid_street(network, id, ends);
        if (goes_on && is_crossing(network, id)) {
            if (!ARRAY_PUSH(area->found, (found_crossing){id, road.station_count - 1}))
                return false;
            road.found_count++;
        } else if (!add_station(area, &road, id)) {
            return false;
        }
        if (!goes_on)
            break;
        wpt_id next = ends[ends[0] == behind];
        behind = id;
        id = next;
    }
    station *last = &area->stations.items[area->stations.count - 1];
    last->half_width = last[-1].half_width;
    last->pavement = last[-1].pavement;
    road.last_step = behind;
    road.next_station = arm_stations(area, &road)[1].id;
    road.heading = vector_angle(arm_stations(area, &road)->direction);
    measure_found(area, &road);
    return ARRAY_PUSH(area->arms, road);
}

static int compare_arms(const void *left, const void *right)
{
    const arm *a = left;
    const arm *b = right;
    if (a->heading != b->heading)
        return a->heading < b->heading ? -1 : 1;
    if (a->next_station != b->next_station)
        return compare_int32(&a->next_station, &b->next_station);
    return compare_int32(&a->first_step, &b->first_step);
}

static bool index_course(streets *area, size_t index)
{
    const arm *road = &area->arms.items[index];
    for (size_t i = 1; i + 1 < road->station_count; i++)
        if (!id_index_put(&area->arm_index, arm_stations(area, road)[i].id, index))
            return false;
    for (size_t i = 0; i < road->found_count; i++)
        if (!id_index_put(&area->arm_index, area->found.items[road->first_found + i].id, index))
            return false;
    return true;
}

static bool add_joint(streets *area, wpt_id id, size_t *index)
{
    if ((*index = id_map_get(&area->joint_index.map, id)) != WPT_NO_INDEX)
        return true;
    adjacent roads;
    find_roads(area->work->network, id, &roads);
    size_t first = area->arms.count, count = roads.count;
    *index = area->joints.count;
    if (!ARRAY_PUSH(area->joints, (joint){id, first, count}) ||
        !id_index_put(&area->joint_index, id, *index))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!trace_arm(area, *index, roads.ids[i]))
            return false;
    if (count > 0)
        array_sort(area->arms.items + first, count, sizeof(arm), compare_arms);
    for (size_t i = 0; i < count; i++) {
        arm *road = &area->arms.items[first + i];
        double *widest = &area->joints.items[*index].pavement;
        road->after = first + (i + 1) % count;
        road->before = first + (i + count - 1) % count;
        *widest = fmax(*widest, arm_stations(area, road)->pavement);
        if (!index_course(area, first + i))
            return false;
    }
    return true;
}

/* Adds the joint at an arm's far end, and pairs the arm with its twin there. */
static bool add_far_joint(streets *area, size_t index, size_t *far)
{
    const arm *road = &area->arms.items[index];
    if (!add_joint(area, arm_stations(area, road)[road->station_count - 1].id, far))
        return false;
    arm *arms = area->arms.items;
    const joint *end = &area->joints.items[*far];
    for (size_t i = end->first_arm; i < end->first_arm + end->arm_count; i++)
        if (arms[i].first_step == arms[index].last_step) {
            arms[index].twin = i;
            arms[i].twin = index;
        }
    return true;
}

static bool make_both_ends_inner(streets *area, size_t index)
{
    size_t far;
    if (!add_far_joint(area, index, &far))
        return false;
    area->joints.items[far].is_inner = true;
    area->joints.items[area->arms.items[index].joint].is_inner = true;
    return true;
}

/* The joint at one end of the street through `id`. A loop has one at its lowest id. */
static wpt_id find_joint(const wpt_network *network, wpt_id id)
{
    wpt_id start = id, behind = WPT_NO_ID, lowest = WPT_NO_ID, ends[2];
    while (is_mid_street(network, id, ends)) {
        if (!is_crossing(network, id) && (lowest == WPT_NO_ID || id < lowest))
            lowest = id;
        wpt_id next = ends[ends[0] == behind];
        if (next == start)
            return lowest == WPT_NO_ID ? start : lowest;
        behind = id;
        id = next;
    }
    return id;
}

static bool add_seed(streets *area, wpt_id id)
{
    size_t index = id_map_get(&area->joint_index.map, id);
    if (index == WPT_NO_INDEX && id_map_get(&area->arm_index.map, id) == WPT_NO_INDEX &&
        !add_joint(area, find_joint(area->work->network, id), &index))
        return false;
    if (index == WPT_NO_INDEX || area->joints.items[index].id != id)
        return make_both_ends_inner(area, id_map_get(&area->arm_index.map, id));
    area->joints.items[index].is_inner = true;
    for (size_t i = 0; i < area->joints.items[index].arm_count; i++)
        if (!make_both_ends_inner(area, area->joints.items[index].first_arm + i))
            return false;
    return true;
}

wpt_status streets_trace(streets *area, const id_array *seeds)
{
    for (size_t i = 0; i < seeds->count; i++)
        TRY(shaping_allocated(area->work, add_seed(area, seeds->items[i])));
    for (size_t i = 0, count = area->arms.count, far; i < count; i++) {
        if (!area->joints.items[area->arms.items[i].joint].is_inner)
            continue;
        TRY(shaping_allocated(area->work, add_far_joint(area, i, &far)));
        area->arms.items[i].is_active = area->arms.items[area->arms.items[i].twin].is_active = true;
    }
    return WPT_OK;
}

void streets_free(streets *area)
{
    free(area->joints.items);
    free(area->arms.items);
    free(area->stations.items);
    free(area->found.items);
    free(area->joint_index.map.slots);
    free(area->arm_index.map.slots);
}

size_t arm_stretch(const streets *area, const arm *road, double distance)
{
    const station *stations = arm_stations(area, road);
    size_t low = 0, high = road->station_count - 1;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(stations[middle].distance <= distance ? &low : &high) = middle;
    }
    return low;
}

wpt_point arm_point(const streets *area, const arm *road, double distance)
{
    const station *from = arm_stations(area, road) + arm_stretch(area, road, distance);
    double length = from[1].distance - from->distance, along = distance - from->distance;
    vector at = vector_along(point_in_plane(from->at), from->direction, along);
    double share = length > 0 ? fmin(fmax(along / length, 0), 1) : 0;
    return (wpt_point){at.x, at.y, point_between(from->at, from[1].at, share).z};
}

wpt_status arm_waypoints(const streets *area, const arm *road, id_array *ids)
{
    const found_crossing *found = area->found.items;
    size_t next = road->first_found, end = next + road->found_count;
    for (size_t i = 0; i < road->station_count; i++) {
        TRY(note_id(ids, arm_stations(area, road)[i].id, area->work->error));
        for (; next < end && found[next].stretch == i; next++)
            TRY(note_id(ids, found[next].id, area->work->error));
    }
    return WPT_OK;
}
