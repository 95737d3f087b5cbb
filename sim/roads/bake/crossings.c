/* Makes each place where people cross part of a junction, which can then be barred to vehicles. */
#include "roads/bake/bake.h"
#include "support/sets.h"

typedef struct crossing_marker {
    bake_context *bake;
    uint32_t crossing;
    bool has_memory;
} crossing_marker;

static void note_stretch(void *context, uint32_t bundle_index, uint32_t index, fixed from, fixed to)
{
    crossing_marker *marker = context;
    bake_context *bake = marker->bake;
    mark lane = {bake->baked->bundles[bundle_index].first + index, from, to};
    marker->has_memory &=
        ARRAY_PUSH(bake->crossed,
                   (crossed_stretch){marker->crossing, bundle_index, index, from, to}) &&
        (!bundle_is_run(bake->baked, bundle_index) || ARRAY_PUSH(bake->marks, lane));
}

static void adopt_signal(bake_context *bake, crossing_site *site, uint32_t node, vector at)
{
    vector origin = bake->baked->bundles[bake->baked->run_count + node].origin;
    if (site->signal == NONE && vector_distance(origin, at) < SIGNAL_REACH)
        site->signal = bake->node_signal[node];
}

static void mark_span(crossing_marker *marker, const crossing_span *span)
{
    roads *baked = marker->bake->baked;
    const link_graph *graph = baked->graph;
    uint32_t from = graph_find_point(graph, span->from);
    uint32_t to = graph_find_point(graph, span->to);
    uint32_t link = MIN(graph_find_link(graph, span->from, span->to),
                        graph_find_link(graph, span->to, span->from));
    if (link == NONE)
        return;
    const graph_point *ends[2] = {&graph->points[from], &graph->points[to]};
    double middle = (span->start + span->end) / 2;
    double share = CLAMP(middle / MAX(graph->links[link].length, 0.01), 0, 1);
    vector direction = vector_unit(vector_subtract(ends[1]->at, ends[0]->at));
    pose at = {vector_along(ends[0]->at, direction, middle), direction,
               ends[0]->z + (ends[1]->z - ends[0]->z) * share};
    marker->crossing = span->crossing;
    roads_touching(baked, at,
                   (footprint){(span->end - span->start) / 2 + 0.3,
                               graph->links[link].width / 2 + 1 + span->overhang},
                   note_stretch, marker);
    crossing_site *site = &baked->crossings.items[span->crossing];
    if (baked->link_road[link] == NONE) {
        adopt_signal(marker->bake, site, baked->point_bundle[from] - baked->run_count, at.at);
    } else {
        adopt_signal(marker->bake, site, baked->roads.items[baked->link_road[link]].from, at.at);
        adopt_signal(marker->bake, site, baked->roads.items[baked->link_road[link]].to, at.at);
    }
}

bool mark_crossings(bake_context *bake)
{
    crossing_marker marker = {.bake = bake, .has_memory = true};
    for (uint32_t i = 0; i < bake->crossings.count; i++)
        if (!ARRAY_PUSH(bake->baked->crossings, (crossing_site){NONE, NONE, NONE}))
            return false;
    for (size_t i = 0; i < bake->crossings.span_count; i++)
        mark_span(&marker, &bake->crossings.spans[i]);
    return marker.has_memory;
}

static int compare_track_crossings(const void *left, const void *right)
{
    const track_crossing *a = left;
    const track_crossing *b = right;
    if (a->track != b->track)
        return a->track < b->track ? -1 : 1;
    if (a->crossing != b->crossing)
        return a->crossing < b->crossing ? -1 : 1;
    return (a->until < b->until) - (a->until > b->until);
}

bool attach_crossings(bake_context *bake)
{
    roads *baked = bake->baked;
    for (size_t i = 0; i < bake->crossed.count; i++) {
        const crossed_stretch *stretch = &bake->crossed.items[i];
        crossing_site *site = &baked->crossings.items[stretch->crossing];
        uint32_t index;
        for (uint32_t k = bundle_tracks(baked, stretch->bundle, stretch->index, &index); k-- > 0;
             index++) {
            track *section = &baked->tracks.items[index];
            if (section->flags & TRACK_QUEUE || section->start > stretch->to ||
                section->start + section->length < stretch->from)
                continue;
            section->flags |= TRACK_CROSSING;
            uint32_t member = track_set(baked, index);
            uint32_t *joined = section->flags & TRACK_LONG ? &site->long_junction : &site->junction;
            *joined = sets_join(bake->sets, member, *joined == NONE ? member : *joined);
            track_crossing met = {index, stretch->crossing, MAX(stretch->from - section->start, 0),
                                  MIN(stretch->to - section->start, section->length)};
            if (!ARRAY_PUSH(baked->track_crossings, met))
                return false;
        }
    }
    track_crossing *all = baked->track_crossings.items;
    array_sort(all, baked->track_crossings.count, sizeof *all, compare_track_crossings);
    size_t kept = 0;
    for (size_t i = 0; i < baked->track_crossings.count; i++)
        if (!kept || all[kept - 1].track != all[i].track ||
            all[kept - 1].crossing != all[i].crossing)
            all[kept++] = all[i];
        else
            all[kept - 1].from = MIN(all[kept - 1].from, all[i].from);
    baked->track_crossings.count = kept;
    return true;
}
