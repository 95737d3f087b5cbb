/* The lanes of each run, as the layout gives them, less the ends that belong to the nodes. */
#include "base/random.h"
#include "roads/bake/bake.h"

/* Metres between a waiting vehicle's front and its line, and the middle of a node. */
#define LINE_GAP 0.2
#define NODE_GAP 0.6

/* Metres by which a lane may end early, so that vehicles wait at their line. */
#define MOST_EXTRA_SETBACK 2.5

/* Metres of a setback that turns need. The rest is for merging, and gives way on a short run. */
#define TURNING_SETBACK 15.0

/* What the layout has given for a run, which holds for all others with its surroundings. */
typedef struct laid_run {
    wpt_layout_link ends[2];
    float setbacks[2];
    uint32_t first_path, path_count;
} laid_run;

typedef struct lane_maker {
    bake_context *bake;
    ARRAY(wpt_layout_link) links; /* of the run, forwards */
    ARRAY(wpt_layout_piece) read;
    ARRAY(double) stations; /* at which each piece starts on the centre line, and one more */
    ARRAY(piece) whole;     /* the lanes one after another, from waypoint to waypoint */
    ARRAY(double) key;
    intern_table shapes;
    ARRAY(uint32_t) first_paths; /* for each distinct shape */
    intern_table places;
    ARRAY(laid_run) laid; /* for each distinct place */
} lane_maker;

static const graph_link *run_link(const bake_context *bake, const run *chain, uint32_t index)
{
    return &bake->graph->links[bake->run_links.items[chain->first_link + index]];
}

bool read_layout_link(const bake_context *bake, uint32_t from, uint32_t to, wpt_layout_link *link)
{
    const graph_point *points = bake->graph->points;
    return wpt_layout_get_link(bake->layout, points[from].id, points[to].id, link, sizeof *link,
                               NULL) == WPT_OK;
}

static bool read_lane(lane_maker *maker, const graph_link *link, int lane, size_t count)
{
    const graph_point *points = maker->bake->graph->points;
    return ARRAY_RESERVE(maker->read, count) &&
           wpt_layout_get_lane(maker->bake->layout, points[link->from].id, points[link->to].id,
                               lane, maker->read.items, NULL) == WPT_OK;
}

static bool measure_run(lane_maker *maker, const run *chain)
{
    maker->stations.count = 0;
    double station = 0;
    if (!ARRAY_RESERVE(maker->links, chain->link_count))
        return false;
    for (uint32_t i = 0; i < chain->link_count; i++) {
        const graph_link *link = run_link(maker->bake, chain, i);
        wpt_layout_link *laid = &maker->links.items[i];
        if (!read_layout_link(maker->bake, link->from, link->to, laid) ||
            (laid->piece_count > 1 && !read_lane(maker, link, WPT_CENTRE_LINE, laid->piece_count)))
            return false;
        for (size_t k = 0; k < laid->piece_count; k++) {
            if (!ARRAY_PUSH(maker->stations, station))
                return false;
            station += laid->piece_count > 1 ? maker->read.items[k].length : laid->length;
        }
    }
    return ARRAY_PUSH(maker->stations, station);
}

static bool add_whole_lane(lane_maker *maker, const run *chain, bool is_backward, int lane)
{
    const link_graph *graph = maker->bake->graph;
    vector origin = graph->points[chain->ends[0]].at;
    for (uint32_t i = 0; i < chain->link_count; i++) {
        uint32_t index = is_backward ? chain->link_count - 1 - i : i;
        const graph_link *link = run_link(maker->bake, chain, index);
        link = is_backward ? &graph->links[link->reverse] : link;
        size_t count = maker->links.items[index].piece_count;
        if (!read_lane(maker, link, lane, count))
            return false;
        for (const wpt_layout_piece *laid = maker->read.items; count-- > 0; laid++) {
            piece made = {.start = {{laid->start.x - origin.x, laid->start.y - origin.y},
                                    {laid->direction_x, laid->direction_y},
                                    laid->start.z},
                          .length = laid->length,
                          .curvature = laid->curvature,
                          .slope = (float)laid->slope,
                          .limit = link->speed};
            if (!ARRAY_PUSH(maker->whole, made))
                return false;
        }
    }
    return true;
}

/* Metres from the waypoint to the centre of a vehicle that waits at the line. */
static double waiting_place(const fleet *sizes, const wpt_layout_link *end)
{
    return end->line + sizes->design_body.half_length + LINE_GAP;
}

static double wanted_setback(const fleet *sizes, const wpt_layout_link *end)
{
    if (end->joint == WPT_JOINT_END && !(end->lanes && end->oncoming_lanes))
        return 0;
    double laid = end->joint != WPT_JOINT_PLAIN || bend_is_tight(end) ? end->setback : 0;
    double setback = MAX(laid, sizes->design_body.half_length + NODE_GAP);
    double waiting = waiting_place(sizes, end);
    bool may_wait = end->lanes && (end->joint == WPT_JOINT_JUNCTION || end->control);
    return may_wait && waiting < setback + MOST_EXTRA_SETBACK ? MAX(setback, waiting) : setback;
}

/* Takes less than the ends want if they overlap, or if that leaves a place for one to wait. */
static void set_back(run *chain, const double wanted[2], double length)
{
    double needed[2] = {MIN(wanted[0], TURNING_SETBACK), MIN(wanted[1], TURNING_SETBACK)};
    double need = needed[0] + needed[1];
    double spare = length - 1.5 * SHORTEST_QUEUE;
    if (spare < 0.85 * need)
        spare = length - MIN(0.1, length / 2);
    double extra = wanted[0] + wanted[1] - need;
    for (int i = 0; i < 2; i++) {
        double setback = need > spare ? needed[i] * spare / need
                         : need + extra > spare
                             ? needed[i] + (wanted[i] - needed[i]) * (spare - need) / extra
                             : wanted[i];
        chain->setbacks[i] = (float)snap(setback);
    }
}

static bool write_key(lane_maker *maker, const run *chain)
{
    if (!ARRAY_RESERVE(maker->key, 4 + 7 * maker->whole.count))
        return false;
    double *key = maker->key.items;
    *key++ = chain->setbacks[0];
    *key++ = chain->setbacks[1];
    *key++ = maker->links.items->lanes;
    *key++ = maker->links.items->lane_width;
    for (const piece *on = maker->whole.items; on < maker->whole.items + maker->whole.count; on++) {
        vector ahead = vector_along(on->start.at, on->start.direction, on->length);
        const double values[] = {
            on->start.at.x, on->start.at.y,
            on->start.z,    ahead.x,
            ahead.y,        (on->curvature * on->length + 8 * on->slope) * on->length,
            on->limit};
        for (size_t i = 0; i < COUNT_OF(values); i++)
            *key++ = snap(values[i]);
    }
    maker->key.count = (size_t)(key - maker->key.items);
    return true;
}

/* Adds the part of a whole lane that lies between two stations of the run to `pieces`. */
static bool add_part(const lane_maker *maker, const piece *lane, bool is_backward, double from,
                     double to, piece_array *pieces)
{
    size_t count = maker->stations.count - 1;
    for (size_t i = 0; i < count; i++) {
        const double *station = &maker->stations.items[is_backward ? count - 1 - i : i];
        double length = station[1] - station[0];
        double first = MAX(from - station[0], 0) / length;
        double last = MIN(to - station[0], length) / length;
        if ((last - first) * length > 1e-4 &&
            !ARRAY_PUSH(*pieces,
                        piece_part(&lane[i], (is_backward ? 1 - last : first) * lane[i].length,
                                   (is_backward ? 1 - first : last) * lane[i].length)))
            return false;
    }
    return true;
}

static bool cut_lane(lane_maker *maker, const run *chain, const piece *lane, bool is_backward)
{
    bake_context *bake = maker->bake;
    roads *baked = bake->baked;
    double length = maker->stations.items[maker->stations.count - 1];
    const double cuts[] = {0, chain->setbacks[0], length - chain->setbacks[1], length};
    size_t first = baked->pieces.count;
    if (!add_part(maker, lane, is_backward, cuts[1], cuts[2], &baked->pieces) ||
        !finish_path(bake, baked->pieces.count - first, maker->links.items->lane_width,
                     is_backward))
        return false;
    for (int end = 0; end < 2; end++) {
        const double *cut = &cuts[end == is_backward ? 0 : 2];
        if (!add_part(maker, lane, is_backward, cut[0], cut[1], &bake->offcuts) ||
            !ARRAY_PUSH(bake->first_offcuts, (uint32_t)bake->offcuts.count))
            return false;
    }
    return true;
}

/* Where the line is well before the end of the lanes, nobody waits between the two. */
static bool mark_beyond_line(bake_context *bake, const road *street, const wpt_layout_link *end,
                             double setback)
{
    const roads *baked = bake->baked;
    fixed beyond = to_fixed(waiting_place(&baked->fleet, end) - setback);
    for (uint32_t lane = 0; end->control && beyond > FIXED_METRE && lane < street->lane_count;
         lane++) {
        fixed length = baked->paths.items[road_lane_path(baked, street, lane)].length;
        if (length - beyond > to_fixed(SHORTEST_QUEUE) &&
            !ARRAY_PUSH(bake->marks, (mark){street->first_lane + lane, length - beyond, length}))
            return false;
    }
    return true;
}

static bool describe_ends(bake_context *bake, run *chain, const wpt_layout_link ends[2])
{
    for (int end = 0; end < 2; end++) {
        chain->joints[end] = (uint8_t)ends[end].joint;
        chain->lane_shifts[end] = (int8_t)ends[end].lane_shift;
        if (chain->roads[!end] == NONE)
            continue;
        road *street = &bake->baked->roads.items[chain->roads[!end]];
        street->ends_in_merge =
            ends[end].joint == WPT_JOINT_MERGE || ends[end].joint == WPT_JOINT_TAPER;
        if (!mark_beyond_line(bake, street, &ends[end], chain->setbacks[end]))
            return false;
    }
    return true;
}

static bool lay_run(lane_maker *maker, run *chain, laid_run *made)
{
    bake_context *bake = maker->bake;
    roads *baked = bake->baked;
    const graph_link *first = run_link(bake, chain, 0);
    wpt_layout_link *ends = made->ends;
    if (!measure_run(maker, chain) || !read_layout_link(bake, first->to, first->from, &ends[0]))
        return false;
    ends[1] = maker->links.items[chain->link_count - 1];
    size_t count = maker->stations.count - 1;
    const double wanted[2] = {wanted_setback(&baked->fleet, &ends[0]),
                              wanted_setback(&baked->fleet, &ends[1])};
    set_back(chain, wanted, maker->stations.items[count]);

    int forward = ends[1].lanes;
    int lanes = forward + (chain->roads[1] == NONE ? 0 : ends[1].oncoming_lanes);
    maker->whole.count = 0;
    for (int i = 0; i < lanes; i++)
        if (!add_whole_lane(maker, chain, i >= forward, i >= forward ? i - forward : i))
            return false;
    uint32_t shape = write_key(maker, chain) ? intern(&maker->shapes, maker->key.items,
                                                      maker->key.count * sizeof(double))
                                             : NONE;
    if (shape == NONE)
        return false;
    if (shape >= maker->first_paths.count) {
        if (!ARRAY_PUSH(maker->first_paths, (uint32_t)baked->paths.count))
            return false;
        for (int i = 0; i < lanes; i++)
            if (!cut_lane(maker, chain, &maker->whole.items[(size_t)i * count], i >= forward))
                return false;
    }
    memcpy(made->setbacks, chain->setbacks, sizeof made->setbacks);
    made->first_path = maker->first_paths.items[shape];
    made->path_count = (uint32_t)lanes;
    return true;
}

/* Equal for runs that have the same surroundings, or 0 if that is not known. */
static uint64_t hash_place(const bake_context *bake, const run *chain)
{
    const link_graph *graph = bake->graph;
    uint64_t hash = bake->surroundings[chain->ends[0]];
    for (uint32_t i = 0; hash && i < chain->link_count; i++) {
        const graph_link *link = run_link(bake, chain, i);
        uint64_t next = bake->surroundings[link->to];
        uint64_t exit = (uint64_t)(link - graph->links) - graph->points[link->from].first_link;
        hash = next ? hash_mix(hash_mix(hash, exit), next) | 1 : 0;
    }
    return hash;
}

static bool shape_run(lane_maker *maker, uint32_t index)
{
    bake_context *bake = maker->bake;
    roads *baked = bake->baked;
    run *chain = &bake->runs.items[index];
    uint64_t hash = hash_place(bake, chain);
    uint32_t place = intern(&maker->places, &hash, sizeof hash);
    bool is_new = place == maker->laid.count;
    if (place == NONE || (is_new && !ARRAY_PUSH(maker->laid, (laid_run){0})))
        return false;
    laid_run *laid = &maker->laid.items[place];
    if ((is_new || !hash) && !lay_run(maker, chain, laid))
        return false;
    memcpy(chain->setbacks, laid->setbacks, sizeof chain->setbacks);
    baked->bundles[index] =
        (bundle){bake->graph->points[chain->ends[0]].at, laid->first_path, laid->path_count,
                 baked->roads.items[chain->roads[0]].first_lane};
    return describe_ends(bake, chain, laid->ends);
}

bool bake_lanes(bake_context *bake)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    lane_maker maker = {.bake = bake,
                        .links.allocator = allocator,
                        .read.allocator = allocator,
                        .stations.allocator = allocator,
                        .whole.allocator = allocator,
                        .key.allocator = allocator,
                        .shapes.allocator = allocator,
                        .first_paths.allocator = allocator,
                        .places.allocator = allocator,
                        .laid.allocator = allocator};
    bool has_memory = ARRAY_PUSH(bake->first_offcuts, 0);
    for (uint32_t i = 0; has_memory && i < bake->baked->run_count; i++)
        has_memory = shape_run(&maker, i);
    intern_free(&maker.places);
    ARRAY_FREE(maker.laid);
    ARRAY_FREE(maker.links);
    ARRAY_FREE(maker.read);
    ARRAY_FREE(maker.stations);
    ARRAY_FREE(maker.whole);
    ARRAY_FREE(maker.key);
    ARRAY_FREE(maker.first_paths);
    intern_free(&maker.shapes);
    return has_memory;
}
