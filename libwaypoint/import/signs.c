/*
 * Which junction a sign or a signal is for. A map puts them on the approach, often with the
 * direction that they face, while a network keeps the rule at the junction.
 */
#include "import/mesh.h"

#include <stdlib.h>

/* Metres from a sign to its junction, and from a signal to the crossing that it guards. */
static const double JUNCTION_REACH = 50;
static const double SIGNAL_REACH = 80; /* where it says which way it faces */
static const double CROSSING_REACH = 30;

/* Signals between these many metres apart are those of neighbouring junctions. */
static const double JUNCTION_WIDTH = 70;
static const double NEIGHBOUR_REACH = 250;

typedef struct sighting {
    uint32_t end; /* by which the way arrives there, or NONE */
    double distance;
} sighting;

static bool is_junction(const mesh *graph, uint32_t vertex)
{
    return mesh_count_edges(graph, vertex, WPT_KIND_ROAD) > 2;
}

static bool is_crossing(const mesh *graph, uint32_t vertex)
{
    return mesh_count_edges(graph, vertex, WPT_KIND_FOOTPATH) > 0 ||
           graph->vertices.items[vertex].marks & MARK_CROSSING_SIGNAL;
}

/* Follows the road that leaves by `end`, as far as the next junction. */
static sighting look_along(const mesh *graph, uint32_t end, double reach,
                           bool (*is_wanted)(const mesh *, uint32_t))
{
    double distance = 0;
    while (end != NONE && end_leads_out(graph, end) &&
           (distance += edge_length(graph, end)) < reach) {
        if (is_wanted(graph, far_vertex(graph, end)))
            return (sighting){other_end(end), distance};
        end = mesh_onwards(graph, other_end(end));
    }
    return (sighting){NONE, INFINITY};
}

/* Of a junction's roads, those below its highest; or where all are alike, one that ends there. */
static bool is_minor(const mesh *graph, uint32_t end)
{
    bool is_outranked = false, outranks = false, runs_on = false, other_runs_on = false;
    const mesh_end *ends = graph->ends.items;
    FOR_EACH_END (graph, end_vertex(graph, end), other) {
        if (!edge_is(graph, other, WPT_KIND_ROAD))
            continue;
        is_outranked |= edge_profile(graph, other)->rank > edge_profile(graph, end)->rank;
        outranks |= edge_profile(graph, other)->rank < edge_profile(graph, end)->rank;
        for (uint32_t third = ends[other].next; third != NONE; third = ends[third].next) {
            runs_on |= ends[third].way == ends[other].way && ends[other].way == ends[end].way;
            other_runs_on |= ends[third].way == ends[other].way;
        }
    }
    return is_outranked || (!outranks && !runs_on && other_runs_on);
}

bool mesh_sign_faces(const mesh *graph, uint32_t end)
{
    unsigned marks = graph->vertices.items[end_vertex(graph, end)].marks;
    uint32_t onwards = mesh_onwards(graph, end);
    if (onwards == NONE)
        return !(marks & MARK_MINOR) || is_minor(graph, end);
    if (marks & MARKS_FACING)
        return marks & (graph->ends.items[end].is_head ? MARK_FORWARD : MARK_BACKWARD);
    return marks & MARK_SIGNAL ||
           look_along(graph, onwards, JUNCTION_REACH, is_junction).distance <=
               look_along(graph, end, JUNCTION_REACH, is_junction).distance;
}

/* Those who have a stop sign give way too, whatever the class of their road. */
static void place_priority(mesh *graph, uint32_t vertex)
{
    bool is_used = false;
    FOR_EACH_END (graph, vertex, end) {
        if (!edge_is(graph, end, WPT_KIND_ROAD) || !end_leads_in(graph, end) ||
            !mesh_sign_faces(graph, end))
            continue;
        uint32_t arrival =
            is_junction(graph, vertex)
                ? end
                : look_along(graph, mesh_onwards(graph, end), JUNCTION_REACH, is_junction).end;
        if (arrival != NONE)
            is_used = graph->ends.items[arrival].gives_way = true;
    }
    uint16_t *marks = &graph->vertices.items[vertex].marks;
    if (*marks & MARK_GIVE_WAY) {
        graph->counted->counts[TALLY_GIVE_WAYS] += is_used;
        *marks &= (uint16_t) ~(MARK_GIVE_WAY | MARK_MINOR | MARKS_FACING);
    }
}

/* A signal between junctions belongs to the nearer, so one that faces the farther moves there. */
static void place_signal(mesh *graph, uint32_t vertex, uint32_t arrival)
{
    uint32_t onwards = mesh_onwards(graph, arrival);
    sighting junction = look_along(graph, onwards, SIGNAL_REACH, is_junction);
    sighting crossing = look_along(graph, onwards, CROSSING_REACH, is_crossing);
    bool is_guarding = is_crossing(graph, vertex);
    uint32_t target = vertex;
    if (junction.distance < JUNCTION_REACH ||
        (!is_guarding && crossing.end == NONE && junction.end != NONE))
        target = end_vertex(graph, junction.end);
    else if (!is_guarding && crossing.end != NONE)
        target = end_vertex(graph, crossing.end);
    else if (!is_guarding)
        return; /* a lone light for one direction */
    uint16_t *marks = &graph->vertices.items[vertex].marks;
    unsigned moved = *marks & (MARK_SIGNAL | MARK_TURN_ON_RED);
    *marks &= (uint16_t) ~(moved | MARKS_FACING | (target == vertex ? 0 : MARK_CROSSING_SIGNAL));
    marks = &graph->vertices.items[target].marks;
    *marks = (uint16_t)((*marks | moved) & ~MARKS_FACING);
}

static void place_facing_signal(mesh *graph, uint32_t vertex)
{
    unsigned facing = graph->vertices.items[vertex].marks & MARKS_FACING;
    if (facing != MARK_FORWARD && facing != MARK_BACKWARD)
        return;
    FOR_EACH_END (graph, vertex, end)
        if (edge_is(graph, end, WPT_KIND_ROAD) && mesh_onwards(graph, end) != NONE &&
            end_leads_in(graph, end) && mesh_sign_faces(graph, end)) {
            place_signal(graph, vertex, end);
            return;
        }
}

static void place_at(mesh *graph, uint32_t vertex)
{
    uint16_t *marks = &graph->vertices.items[vertex].marks;
    if (!is_junction(graph, vertex))
        *marks &= (uint16_t) ~(MARK_BLINKER | MARK_MINI_ROUNDABOUT);
    if (*marks & MARK_BLINKER)
        *marks |= MARK_STOP | MARK_MINOR;
    graph->counted->counts[TALLY_MINI_ROUNDABOUTS] += (*marks & MARK_MINI_ROUNDABOUT) != 0;
    if (*marks & MARK_SIGNAL)
        place_facing_signal(graph, vertex);
    else if (*marks & (MARK_STOP | MARK_GIVE_WAY))
        place_priority(graph, vertex);
}

static bool is_near_junction(const mesh *graph, uint32_t vertex)
{
    bool is_near = is_junction(graph, vertex);
    FOR_EACH_END (graph, vertex, end)
        is_near |= edge_is(graph, end, WPT_KIND_ROAD) &&
                   look_along(graph, end, JUNCTION_REACH, is_junction).end != NONE;
    return is_near;
}

typedef struct light {
    wpt_point position;
    uint32_t vertex;
} light;

static int by_x(const void *a, const void *b)
{
    double ours = ((const light *)a)->position.x, theirs = ((const light *)b)->position.x;
    return (ours > theirs) - (ours < theirs);
}

/* Towards one side of a list in order of x. */
static bool has_neighbour(const light *lights, size_t count, size_t index, int side)
{
    wpt_point own = lights[index].position;
    for (size_t i = index + (size_t)side;
         i < count && fabs(lights[i].position.x - own.x) < NEIGHBOUR_REACH; i += (size_t)side) {
        double distance = plane_distance(lights[i].position, own);
        if (distance > JUNCTION_WIDTH && distance < NEIGHBOUR_REACH)
            return true;
    }
    return false;
}

/*
 * Maps give no times, so a junction on its own gets sensors, which fit them to its traffic. Those
 * that are close together stay on one clock, or the short blocks between them would jam.
 */
static bool give_sensors(mesh *graph)
{
    ARRAY(light) lights = {0};
    bool has_memory = true;
    for (uint32_t i = 0; has_memory && i < graph->vertices.count; i++)
        if (graph->vertices.items[i].marks & (MARK_SIGNAL | MARK_CROSSING_SIGNAL) &&
            mesh_count_edges(graph, i, WPT_KIND_ROAD) > 0)
            has_memory = ARRAY_PUSH(lights, (light){graph->vertices.items[i].position, i});
    if (lights.count > 0)
        qsort(lights.items, lights.count, sizeof *lights.items, by_x);
    for (size_t i = 0; i < lights.count; i++)
        if (!has_neighbour(lights.items, lights.count, i, -1) &&
            !has_neighbour(lights.items, lights.count, i, 1) &&
            is_near_junction(graph, lights.items[i].vertex))
            graph->vertices.items[lights.items[i].vertex].marks |= MARK_SENSORS;
    ARRAY_FREE(lights);
    return has_memory;
}

bool mesh_place_signs(mesh *graph)
{
    for (uint32_t i = 0; i < graph->vertices.count; i++)
        if (graph->vertices.items[i].marks)
            place_at(graph, i);
    return give_sensors(graph);
}
