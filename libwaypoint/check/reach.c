/*
 * Where agents can get to and out of: one-way dead ends, traps and unreachable parts.
 *
 * Each kind of way falls into parts that no link joins. A part's main circuit is its largest.
 * A "stand" is a waypoint as one kind of agent sees it, so a crossing has two.
 */
#include "check/turns.h"
#include "support/sets.h"

/* An unreachable group is a scrap if it is this small a share of the main part, or tiny anyway. */
enum {
    SCRAP_WAYPOINTS = 12,
    SCRAP_SHARE = 20
};

typedef struct circuit {
    uint32_t size;
    uint32_t first; /* arc */
    uint32_t entry; /* an arc that leads into it, or NO_PLACE */
    bool has_exit;
} circuit;

typedef struct part {
    uint32_t size;
    uint32_t main_circuit, main_size, main_stands;
    uint32_t two_way_elsewhere; /* arcs off the main circuit's waypoints */
    bool has_end;
} part;

typedef struct stand {
    uint32_t listed_for; /* 1 + the circuit whose waypoints were last listed with it */
    uint32_t next;       /* in its unreachable group, or 0 */
    bool on_main, reached;
} stand;

typedef struct reach {
    survey *map;
    uint32_t *circuit_of; /* by arc */
    uint32_t *next_arc;   /* in the same circuit, or NO_PLACE */
    circuit *circuits;
    uint32_t *part_sets, *group_sets; /* of stands */
    part *parts;                      /* by a part's lowest stand */
    stand *stands;
    const part *largest[KIND_COUNT];
    bool *arc_reached;
    id_array ids;
} reach;

static uint32_t stand_of(uint32_t node, wpt_kind kind)
{
    return node * KIND_COUNT + kind;
}

static part *part_of(reach *work, const survey_arc *arc)
{
    return &work->parts[sets_find(work->part_sets, stand_of(arc->from, arc->kind))];
}

static bool ends_one_way(const survey *map, const survey_arc *arc)
{
    return map->nodes.items[arc->to].out[arc->kind] == 0;
}

static void describe_circuits(reach *work)
{
    const survey *map = work->map;
    for (size_t i = 0; i < map->arcs.count; i++)
        work->circuits[i] = (circuit){.first = NO_PLACE, .entry = NO_PLACE};
    for (uint32_t i = (uint32_t)map->arcs.count; i-- > 0;) {
        const survey_arc *arc = &map->arcs.items[i];
        const survey_node *via = &map->nodes.items[arc->to];
        circuit *own = &work->circuits[work->circuit_of[i]];
        own->size++;
        work->next_arc[i] = own->first;
        own->first = i;
        sets_join(work->part_sets, stand_of(arc->from, arc->kind), stand_of(arc->to, arc->kind));
        for (uint32_t out = via->first_arc; out < via->end_arc; out++)
            if (work->circuit_of[out] != work->circuit_of[i] &&
                turn_is_allowed(map, arc, &map->arcs.items[out])) {
                own->has_exit = true;
                work->circuits[work->circuit_of[out]].entry = i;
            }
    }
}

/* Of two circuits of one size, the main one is upstream, which makes the other a trap. */
static void describe_parts(reach *work)
{
    const survey *map = work->map;
    for (uint32_t i = 0; i < map->arcs.count && work->circuits[i].size; i++) {
        const circuit *own = &work->circuits[i];
        const survey_arc *arc = &map->arcs.items[own->first];
        part *whole = part_of(work, arc);
        whole->size += own->size;
        whole->has_end = whole->has_end || ends_one_way(map, arc);
        if (own->size > 1 && own->size >= whole->main_size) {
            whole->main_circuit = i;
            whole->main_size = own->size;
        }
    }
    for (size_t i = 0; i < map->arcs.count; i++) {
        const survey_arc *arc = &map->arcs.items[i];
        part *whole = part_of(work, arc);
        stand *head = &work->stands[stand_of(arc->to, arc->kind)];
        if (whole->main_size && whole->main_circuit == work->circuit_of[i] && !head->on_main) {
            head->on_main = true;
            whole->main_stands++;
        }
    }
}

/* A loop that all roads drain into is no main circuit if more of them lie outside it. */
static void demote_drains(reach *work)
{
    const survey *map = work->map;
    for (size_t i = 0; i < map->arcs.count; i++) {
        const survey_arc *arc = &map->arcs.items[i];
        part *whole = part_of(work, arc);
        const circuit *main_circuit = &work->circuits[whole->main_circuit];
        if (arc->two_way && !work->stands[stand_of(arc->to, arc->kind)].on_main &&
            ++whole->two_way_elsewhere >= whole->main_size && !main_circuit->has_exit &&
            main_circuit->entry != NO_PLACE)
            whole->main_size = whole->main_stands = 0;
    }
}

static finding finding_at_head(const survey *map, const survey_arc *arc, problem_code code,
                               problem_fix fix)
{
    wpt_id head = map->nodes.items[arc->to].id;
    return (finding){.code = code,
                     .fix = fix,
                     .ends = {map->nodes.items[arc->from].id, head},
                     .position = wpt_network_position(map->network, head)};
}

/* An arc that leads nowhere. */
static bool report_blind_arc(reach *work, const survey_arc *arc)
{
    survey *map = work->map;
    if (!ends_one_way(map, arc)) {
        finding found = finding_at_head(map, arc, PROBLEM_TRAP, FIX_LIFT_BANS);
        return problems_add(map->problems, found, (wpt_id[]){found.ends[1], found.ends[0]}, 2,
                            _("Every turn at waypoint %d is banned to those who come from %d"),
                            found.ends[1], found.ends[0]);
    }
    stand *end = &work->stands[stand_of(arc->to, arc->kind)];
    if (end->listed_for || map->scene.through_traffic)
        return true;
    end->listed_for = NO_PLACE;
    finding found = finding_at_head(map, arc, PROBLEM_DEAD_END, FIX_OPEN_WAY_BACK);
    return problems_add(map->problems, found, &found.ends[1], 1,
                        _("A one-way path ends at waypoint %d, with no link out"), found.ends[1]);
}

/* The two ways round a ring are two circuits, but neither keeps anyone from any waypoint. */
static bool report_closed_circuit(reach *work, uint32_t number)
{
    survey *map = work->map;
    const circuit *own = &work->circuits[number];
    const survey_arc *entry = &map->arcs.items[own->entry];
    finding found =
        finding_at_head(map, entry, PROBLEM_TRAP, entry->two_way ? FIX_NONE : FIX_OPEN_WAY_BACK);
    uint32_t shared = 0;
    work->ids.count = 0;
    if (!ARRAY_PUSH(work->ids, found.ends[1]))
        return false;
    for (uint32_t i = own->first; i != NO_PLACE; i = work->next_arc[i]) {
        uint32_t node = map->arcs.items[i].to;
        stand *head = &work->stands[stand_of(node, entry->kind)];
        if (head->listed_for == number + 1)
            continue;
        head->listed_for = number + 1;
        shared += head->on_main;
        if (node != entry->to && !ARRAY_PUSH(work->ids, map->nodes.items[node].id))
            return false;
    }
    const part *whole = part_of(work, entry);
    return (whole->main_size && shared == whole->main_stands) ||
           problems_add(map->problems, found, work->ids.items, work->ids.count,
                        _("Whoever goes from waypoint %d to %d can never get back out"),
                        found.ends[0], found.ends[1]);
}

static bool report_traps(reach *work)
{
    for (uint32_t i = 0; i < work->map->arcs.count && work->circuits[i].size; i++) {
        const circuit *own = &work->circuits[i];
        if (own->has_exit)
            continue;
        if (own->size == 1 ? !report_blind_arc(work, &work->map->arcs.items[own->first])
                           : own->entry != NO_PLACE && !report_closed_circuit(work, i))
            return false;
    }
    return true;
}

/* Agents are on the main circuit, and those who leave at an end come in again at a start. */
static bool is_source(const reach *work, const part *whole, uint32_t arc)
{
    const survey_arc *own = &work->map->arcs.items[arc];
    if (!whole->main_size || whole->main_circuit == work->circuit_of[arc])
        return true;
    return whole->has_end && work->map->nodes.items[own->from].in[own->kind] == 0;
}

static void spread_through_circuit(reach *work, const circuit *own)
{
    const survey *map = work->map;
    for (uint32_t i = own->first; i != NO_PLACE; i = work->next_arc[i]) {
        const survey_arc *arc = &map->arcs.items[i];
        const survey_node *via = &map->nodes.items[arc->to];
        work->stands[stand_of(arc->from, arc->kind)].reached = true;
        work->stands[stand_of(arc->to, arc->kind)].reached = true;
        for (uint32_t out = via->first_arc; out < via->end_arc; out++)
            if (turn_is_allowed(map, arc, &map->arcs.items[out]))
                work->arc_reached[work->circuits[work->circuit_of[out]].first] = true;
    }
}

/* Only the largest part of each kind counts as reached, and what through traffic gets to from it.
 */
static void mark_reached(reach *work)
{
    const survey *map = work->map;
    const part **largest = work->largest;
    for (size_t i = 0; i < map->nodes.count * KIND_COUNT; i++)
        if (!largest[i % KIND_COUNT] || work->parts[i].size > largest[i % KIND_COUNT]->size)
            largest[i % KIND_COUNT] = &work->parts[i];
    for (size_t i = map->arcs.count; i-- > 0;) {
        const circuit *own = &work->circuits[i];
        if (own->size == 0)
            continue;
        const survey_arc *arc = &map->arcs.items[own->first];
        const part *whole = part_of(work, arc);
        bool is_way_in = map->scene.through_traffic && largest[arc->kind]->has_end &&
                         map->nodes.items[arc->from].in[arc->kind] == 0;
        if (work->arc_reached[own->first] || is_way_in ||
            (whole == largest[arc->kind] && is_source(work, whole, own->first)))
            spread_through_circuit(work, own);
    }
}

static bool report_group(reach *work, uint32_t first)
{
    survey *map = work->map;
    work->ids.count = 0;
    uint32_t at = first;
    do {
        if (!ARRAY_PUSH(work->ids, map->nodes.items[at / KIND_COUNT].id))
            return false;
        at = work->stands[at].next;
    } while (at);
    wpt_id id = work->ids.items[0];
    wpt_kind kind = (wpt_kind)(first % KIND_COUNT);
    adjacent others;
    find_adjacent(map->network, id, kind, &others);
    size_t share = work->ids.count <= SCRAP_WAYPOINTS ? 2 : SCRAP_SHARE;
    bool is_scrap = others.count > 0 && work->ids.count * share <= work->largest[kind]->size;
    finding found = {.code = PROBLEM_UNREACHABLE,
                     .fix = is_scrap ? FIX_REMOVE_SCRAP : FIX_NONE,
                     .ends = {id, is_scrap ? others.ids[0] : WPT_NO_ID},
                     .position = wpt_network_position(map->network, id)};
    return problems_add(
        map->problems, found, work->ids.items, work->ids.count,
        kind == WPT_KIND_ROAD ? _("The road at waypoint %d cannot be reached from the other roads")
        : kind == WPT_KIND_FOOTPATH
            ? _("The footpath at waypoint %d cannot be reached from the other footpaths")
            : _("The waterway at waypoint %d cannot be reached from the other waterways"),
        id);
}

static bool report_unreachable(reach *work)
{
    const survey *map = work->map;
    uint32_t stand_count = (uint32_t)map->nodes.count * KIND_COUNT;
    for (size_t i = 0; i < map->arcs.count; i++) {
        const survey_arc *arc = &map->arcs.items[i];
        uint32_t from = stand_of(arc->from, arc->kind);
        uint32_t to = stand_of(arc->to, arc->kind);
        if (!work->stands[from].reached && !work->stands[to].reached)
            sets_join(work->group_sets, from, to);
    }
    for (uint32_t i = stand_count; i-- > 0;) {
        uint32_t first = sets_find(work->group_sets, i);
        if (first != i) {
            work->stands[i].next = work->stands[first].next;
            work->stands[first].next = i;
        }
    }
    for (uint32_t i = 0; i < stand_count; i++) {
        const survey_node *node = &map->nodes.items[i / KIND_COUNT];
        if (node->in[i % KIND_COUNT] + node->out[i % KIND_COUNT] > 0 && !work->stands[i].reached &&
            work->group_sets[i] == i && !report_group(work, i))
            return false;
    }
    return true;
}

static bool report_unlinked(survey *map)
{
    for (size_t i = 0; i < map->nodes.count; i++) {
        wpt_id id = map->nodes.items[i].id;
        finding found = {.code = PROBLEM_UNREACHABLE,
                         .fix = FIX_DELETE,
                         .position = wpt_network_position(map->network, id)};
        if (wpt_network_neighbours(map->network, id, NULL) == 0 &&
            wpt_network_incoming(map->network, id, NULL) == 0 &&
            !problems_add(map->problems, found, &id, 1, _("Waypoint %d has no links"), id))
            return false;
    }
    return true;
}

bool check_reach(survey *map)
{
    size_t arcs = map->arcs.count + 1;
    size_t stands = map->nodes.count * KIND_COUNT + 1;
    reach work = {.map = map,
                  .circuit_of = find_circuits(map),
                  .next_arc = calloc(arcs, sizeof *work.next_arc),
                  .circuits = calloc(arcs, sizeof *work.circuits),
                  .part_sets = sets_new(NULL, stands),
                  .group_sets = sets_new(NULL, stands),
                  .parts = calloc(stands, sizeof *work.parts),
                  .stands = calloc(stands, sizeof *work.stands),
                  .arc_reached = calloc(arcs, sizeof *work.arc_reached)};
    bool ok = work.circuit_of && work.next_arc && work.circuits && work.part_sets &&
              work.group_sets && work.parts && work.stands && work.arc_reached;
    if (ok) {
        describe_circuits(&work);
        describe_parts(&work);
        demote_drains(&work);
        mark_reached(&work);
        ok = report_traps(&work) && report_unreachable(&work) && report_unlinked(map);
    }
    free(work.circuit_of);
    free(work.next_arc);
    free(work.circuits);
    free(work.part_sets);
    free(work.group_sets);
    free(work.parts);
    free(work.stands);
    free(work.arc_reached);
    free(work.ids.items);
    return ok;
}
