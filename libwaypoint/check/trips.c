/* How much of the roads trips can use: those from which a vehicle can come round again. */
#include "check/turns.h"
#include "support/components.h"
#include "support/sets.h"

static const double SMALL_SHARE = 0.5;

/* The simulation starts nobody in a circuit beside one this many times as long. */
static const double DWARFED = 5;

/* The graph of arcs, and one more node that stands for being away. */
typedef struct round_trips {
    survey *map;
    uint32_t away;
    components circuits;
    double *lengths;   /* of each circuit */
    uint32_t *islands; /* sets of nodes */
    double *longest;   /* circuit on each island */
    id_array ids;
} round_trips;

static bool is_road_start(const survey *map, const survey_arc *arc)
{
    return arc->kind == WPT_KIND_ROAD && map->nodes.items[arc->from].in[WPT_KIND_ROAD] == 0;
}

static bool is_road_end(const survey *map, const survey_arc *arc)
{
    return arc->kind == WPT_KIND_ROAD && map->nodes.items[arc->to].out[WPT_KIND_ROAD] == 0;
}

static bool read_way_on(const void *graph, uint32_t from, uint32_t index, uint32_t *to)
{
    const round_trips *work = graph;
    const survey *map = work->map;
    if (from == work->away) {
        *to = index < work->away && is_road_start(map, &map->arcs.items[index]) ? index : NO_PLACE;
        return index < work->away;
    }
    if (!is_road_end(map, &map->arcs.items[from]))
        return read_turn(map, from, index, to);
    *to = work->away;
    return index == 0 && map->scene.through_traffic;
}

static void measure_circuits(round_trips *work)
{
    const survey *map = work->map;
    components_find(&work->circuits, work->away + 1, read_way_on, work);
    for (uint32_t i = 0; i < work->away; i++) {
        const survey_arc *arc = &map->arcs.items[i];
        uint32_t circuit = work->circuits.of_node[i];
        if (arc->kind != WPT_KIND_ROAD)
            continue;
        sets_join(work->islands, arc->from, arc->to);
        work->lengths[circuit] += work->circuits.has_cycle[circuit] ? arc_length(map, arc) : 0;
    }
    for (uint32_t i = 0; i < work->away; i++) {
        double *longest = &work->longest[sets_find(work->islands, map->arcs.items[i].from)];
        *longest = fmax(*longest, work->lengths[work->circuits.of_node[i]]);
    }
}

static bool is_used(round_trips *work, uint32_t arc)
{
    double length = work->lengths[work->circuits.of_node[arc]];
    return length > 0 &&
           length * DWARFED >=
               work->longest[sets_find(work->islands, work->map->arcs.items[arc].from)];
}

/* Lists the waypoints that trips can use, so that the editor can show them. */
static bool report(round_trips *work, double share, bool could_pass_through)
{
    survey *map = work->map;
    for (const survey_node *node = map->nodes.items; node < map->nodes.items + map->nodes.count;
         node++) {
        uint32_t arc = node->first_arc;
        while (arc < node->end_arc && !is_used(work, arc))
            arc++;
        if (arc < node->end_arc && !ARRAY_PUSH(work->ids, node->id))
            return false;
    }
    wpt_id first = share > 0 ? work->ids.items[0] : map->nodes.items[0].id;
    finding found = {.code = PROBLEM_FEW_TRIPS,
                     .fix = could_pass_through ? FIX_THROUGH_TRAFFIC : FIX_NONE,
                     .position = wpt_network_position(map->network, first)};
    if (share == 0)
        return problems_add(map->problems, found, &first, 1,
                            _("Trips can use none of the roads, since none has a way back"));
    return problems_add(map->problems, found, work->ids.items, work->ids.count,
                        could_pass_through
                            ? _("Trips can use only %d%% of the roads, round waypoint %d. The "
                                "others have no way back, unless the scene allows through traffic")
                            : _("Trips can use only %d%% of the roads, round waypoint %d. The "
                                "others have no way back"),
                        (int)fmax(100 * share, 1), first);
}

static bool judge(round_trips *work)
{
    const survey *map = work->map;
    double all = 0, used = 0;
    bool has_start = false, has_end = false;
    measure_circuits(work);
    for (uint32_t i = 0; i < work->away; i++) {
        const survey_arc *arc = &map->arcs.items[i];
        all += arc->kind == WPT_KIND_ROAD ? arc_length(map, arc) : 0;
        used += is_used(work, i) ? arc_length(map, arc) : 0;
        has_start = has_start || is_road_start(map, arc);
        has_end = has_end || is_road_end(map, arc);
    }
    /* A network of one-way paths from start to end is a fine one to wander on. */
    if (used >= SMALL_SHARE * all || (used == 0 && map->scene.mode != WPT_MODE_TRIPS))
        return true;
    return report(work, used / all, has_start && has_end && !map->scene.through_traffic);
}

bool check_trips(survey *map)
{
    if (map->problems->error_count > 0) /* a trap says it better */
        return true;
    round_trips work = {map, (uint32_t)map->arcs.count,
                        .lengths = calloc(map->arcs.count + 1, sizeof(double)),
                        .islands = sets_new(NULL, map->nodes.count),
                        .longest = calloc(map->nodes.count + 1, sizeof(double))};
    bool ok = components_init(NULL, &work.circuits, work.away + 1) && work.lengths &&
              work.islands && work.longest && judge(&work);
    components_free(&work.circuits);
    free(work.lengths);
    free(work.islands);
    free(work.longest);
    free(work.ids.items);
    return ok;
}
