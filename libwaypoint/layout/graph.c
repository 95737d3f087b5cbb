/* Reads waypoints and links into vertices and arms as they are needed, and owns their memory. */
#include "layout/graph.h"

#include "model/allocator.h"
#include "support/error.h"

#include <stdalign.h>
#include <string.h>
#include <waypoint/graph.h>
#include <waypoint/junction.h>

/* Metres. Cars can just pass each other in lanes this narrow. */
#define NARROWEST_LANE 2.3
#define NARROWEST_WATER_LANE 3.5

/* Metres that a way may gain on each side for its lanes to be that wide. */
#define MOST_WIDENING 1.5

enum {
    FIRST_BLOCK = 1 << 14,
    LARGEST_BLOCK = 1 << 20
};

typedef struct block {
    struct block *previous;
    size_t used, size;
    alignas(double) char bytes[];
} block;

wpt_status wpt_layout_new(const wpt_network *network, wpt_layout **layout, wpt_error *error)
{
    const wpt_allocator *allocator = network_allocator(network);
    wpt_layout *made = memory_calloc(allocator, 1, sizeof *made);
    if (!made)
        return FAIL_MEMORY(error);
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    made->network = network;
    made->allocator = made->vertices.allocator = allocator;
    for (int kind = 0; kind < KIND_COUNT; kind++)
        made->indices[kind].allocator = allocator;
    made->scale = settings.scale;
    made->narrowest_lanes[WPT_KIND_ROAD] = NARROWEST_LANE;
    made->narrowest_lanes[WPT_KIND_WATERWAY] = NARROWEST_WATER_LANE;
    made->kerb_side = settings.drive == WPT_DRIVE_LEFT ? LEFT : RIGHT;
    made->stub = (vertex){.arms = &made->stub_arm, .arm_count = 1, .id = WPT_NO_ID};
    made->stub_arm = (arm){.vertex = &made->stub,
                           .twin = &made->stub_arm,
                           .direction = {1, 0},
                           .chord = 1,
                           .section = {.half_width = 1, .lane_width = 1, .lanes = {1, 1}}};
    made->stub_cluster =
        (cluster){.members = &made->stub_arm.vertex, .member_count = 1, .is_level = true};
    *layout = made;
    return WPT_OK;
}

void wpt_layout_free(wpt_layout *layout)
{
    if (!layout)
        return;
    const wpt_allocator *allocator = layout->allocator;
    while (layout->blocks) {
        block *last = layout->blocks;
        layout->blocks = last->previous;
        memory_free(allocator, last);
    }
    for (int kind = 0; kind < KIND_COUNT; kind++)
        memory_free(allocator, layout->indices[kind].slots);
    ARRAY_FREE(layout->vertices);
    memory_free(allocator, layout);
}

bool wpt_layout_widen_lanes(wpt_layout *layout, double width)
{
    bool is_widened = false;
    for (int kind = 0; kind < KIND_COUNT && layout->vertices.count == 0; kind++) {
        if (kind != WPT_KIND_FOOTPATH && width > layout->narrowest_lanes[kind]) {
            layout->narrowest_lanes[kind] = width;
            is_widened = true;
        }
    }
    return is_widened;
}

void *layout_allocate(wpt_layout *layout, size_t size)
{
    size = (size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    block *last = layout->blocks;
    if (!last || last->size - last->used < size) {
        size_t usual = last ? MIN(2 * last->size, LARGEST_BLOCK) : FIRST_BLOCK;
        last = memory_alloc(layout->allocator, sizeof *last + MAX(usual, size));
        if (!last) {
            layout->has_failed = true;
            return NULL;
        }
        *last = (block){layout->blocks, 0, MAX(usual, size)};
        layout->blocks = last;
    }
    last->used += size;
    return memset(last->bytes + last->used - size, 0, size);
}

static cross_section read_section(const wpt_layout *layout, const wpt_link *link, int outbound,
                                  int inbound)
{
    double width = CLAMP(link->width * layout->scale, 0.1, 1000);
    cross_section made = {.lanes = {outbound, inbound}};
    double narrowest = layout->narrowest_lanes[link->kind];
    int count = outbound + inbound;
    double spare = MAX(width - count * narrowest, 0);
    if (link->kind == WPT_KIND_ROAD) {
        made.median = outbound && inbound ? MIN(link->median * layout->scale, spare) : 0;
        made.shoulder = MIN(link->shoulder * layout->scale, (spare - made.median) / 2);
    }
    width = CLAMP(count * narrowest, width, width + 2 * MOST_WIDENING);
    made.half_width = width / 2;
    made.lane_width = (width - made.median - 2 * made.shoulder) / count;
    return made;
}

static bool opens_inwards(const wpt_network *network, wpt_id from, wpt_id at)
{
    const wpt_connection *connections;
    for (size_t i = wpt_network_connections(network, at, &connections); i-- > 0;)
        if (connections[i].movement.from == from && connections[i].lanes[0] == 1)
            return true;
    return false;
}

static arm *find_arm(vertex *at, wpt_id to)
{
    for (size_t i = 0; i < at->arm_count; i++)
        if (at->arms[i].to == to)
            return &at->arms[i];
    return NULL;
}

static void aim_arm(arm *way, vector end)
{
    vector span = vector_subtract(end, way->vertex->at);
    double chord = vector_length(span);
    way->direction =
        chord > 1e-9 ? vector_unit(span) : (vector){way->vertex->id < way->to ? 1 : -1, 0};
    way->chord = MAX(chord, 0.01);
}

/* These two fill in an arm that has only its vertex and `to`. False for a link of another kind. */
static bool read_arm(const wpt_layout *layout, arm *way)
{
    wpt_id id = way->vertex->id, to = way->to;
    wpt_link out = {0};
    wpt_link in = {0};
    bool leaves = wpt_network_get_link(layout->network, id, to, &out, sizeof out);
    bool arrives =
        (!leaves || out.two_way) && wpt_network_get_link(layout->network, to, id, &in, sizeof in);
    /* Where the two directions disagree, both ends must believe the same one. */
    const wpt_link *link = leaves && (!arrives || id < to) ? &out : &in;
    if (link->kind != way->vertex->kind)
        return false;
    wpt_point end =
        wpt_network_to_metres(layout->network, wpt_network_position(layout->network, to));
    aim_arm(way, (vector){end.x, end.y});
    way->rank = arrives ? in.rank : out.rank;
    way->twin_rank = leaves ? out.rank : in.rank;
    way->speed = MIN(MAX(out.speed, in.speed) * layout->scale, 100);
    way->section = read_section(layout, link, out.lanes, in.lanes);
    return true;
}

static bool mirror_arm(vertex *far, arm *way)
{
    const arm *twin = way->twin = find_arm(far, way->vertex->id);
    if (!twin)
        return false;
    aim_arm(way, far->at);
    way->rank = twin->twin_rank;
    way->speed = twin->speed;
    way->section = section_reversed(twin->section);
    return true;
}

static void add_arm(const wpt_layout *layout, vertex *at, wpt_id to)
{
    arm *way = &at->arms[at->arm_count];
    way->vertex = at;
    way->to = to;
    size_t far = id_map_get(&layout->indices[at->kind], to);
    if (far == WPT_NO_INDEX ? read_arm(layout, way)
                            : mirror_arm(layout->vertices.items[far], way)) {
        way->opens_inwards = opens_inwards(layout->network, to, at->id);
        at->arm_count++;
    }
}

/* Rises with the angle from +x, from 0 to 4. */
static double bearing(vector direction)
{
    return direction.y >= 0 ? 1 - direction.x : 3 + direction.x;
}

static int compare_arms(const void *first, const void *second)
{
    const arm *a = first;
    const arm *b = second;
    if (bearing(a->direction) != bearing(b->direction))
        return bearing(a->direction) < bearing(b->direction) ? -1 : 1;
    return compare_int32(&a->to, &b->to);
}

static size_t list_linked(const wpt_network *network, wpt_id id, wpt_id *linked)
{
    const wpt_id *ids;
    size_t count = wpt_network_neighbours(network, id, &ids);
    for (size_t i = 0; i < count; i++)
        linked[i] = ids[i];
    for (size_t i = wpt_network_incoming(network, id, &ids); i-- > 0;)
        if (!wpt_network_has_link(network, id, ids[i]))
            linked[count++] = ids[i];
    return count;
}

static vertex *read_vertex(wpt_layout *layout, wpt_id id, wpt_kind kind)
{
    wpt_id linked[2 * WPT_MAX_NEIGHBOURS];
    size_t count = list_linked(layout->network, id, linked);
    vertex *made = layout_allocate(layout, sizeof *made + count * sizeof(arm));
    if (!made)
        return NULL;
    wpt_waypoint waypoint;
    wpt_network_get_waypoint(layout->network, id, &waypoint, sizeof waypoint);
    wpt_point at = wpt_network_to_metres(layout->network, waypoint.position);
    *made = (vertex){.at = {at.x, at.y},
                     .z = at.z,
                     .half_width = MIN(waypoint.width * layout->scale, 1000) / 2,
                     .arms = (arm *)(made + 1),
                     .id = id,
                     .kind = kind,
                     .has_signal = waypoint.has_signal,
                     .has_stop = waypoint.has_stop,
                     .has_bans = wpt_network_bans(layout->network, id, NULL) > 0};
    for (size_t i = 0; i < count; i++)
        add_arm(layout, made, linked[i]);
    made->has_other_kinds = made->arm_count < count;
    array_sort(made->arms, made->arm_count, sizeof(arm), compare_arms);
    for (arm *way = made->arms; way < made->arms + made->arm_count; way++)
        if (way->twin)
            way->twin->twin = way;
    return made;
}

vertex *layout_vertex(wpt_layout *layout, wpt_id id, wpt_kind kind)
{
    size_t index = id_map_get(&layout->indices[kind], id);
    if (index != WPT_NO_INDEX)
        return layout->vertices.items[index];
    vertex *made = layout->has_failed ? NULL : read_vertex(layout, id, kind);
    if (!made || !id_map_reserve(&layout->indices[kind], layout->vertices.count + 1) ||
        !ARRAY_PUSH(layout->vertices, made)) {
        layout->has_failed = true;
        return &layout->stub;
    }
    id_map_set(&layout->indices[kind], id, layout->vertices.count - 1);
    return made;
}

arm *layout_arm(wpt_layout *layout, wpt_id from, wpt_id to)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        size_t index = id_map_get(&layout->indices[kind], from);
        arm *known = index == WPT_NO_INDEX ? NULL : find_arm(layout->vertices.items[index], to);
        if (known)
            return known;
    }
    wpt_link link;
    if (!wpt_network_get_link(layout->network, MIN(from, to), MAX(from, to), &link, sizeof link) &&
        !wpt_network_get_link(layout->network, MAX(from, to), MIN(from, to), &link, sizeof link))
        return NULL;
    arm *found = find_arm(layout_vertex(layout, from, link.kind), to);
    return found ? found : &layout->stub_arm;
}

arm *arm_find_twin(wpt_layout *layout, arm *way)
{
    way->twin = find_arm(layout_vertex(layout, way->to, way->vertex->kind), way->vertex->id);
    if (way->twin)
        way->twin->twin = way;
    else
        way->twin = &layout->stub_arm;
    return way->twin;
}

bool arm_leads_to(const wpt_layout *layout, const arm *in, const arm *out)
{
    return in != out && arm_has(in, INBOUND) && arm_has(out, OUTBOUND) &&
           !(in->vertex->has_bans &&
             wpt_network_is_banned(layout->network, in->to, in->vertex->id, out->to));
}
