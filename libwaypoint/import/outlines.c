/* From the outlines of buildings to scenery. */
#include "import/earth.h"
#include "import/mesh.h"
#include "support/error.h"
#include "support/number.h"

#include <stdlib.h>
#include <waypoint/scene.h>

/* False if a corner is missing, or if none is in the box. The last corner repeats the first. */
static bool lay_flat(const mesh *graph, const osm_outline *outline, wpt_point *corners)
{
    bool is_kept = false;
    for (size_t i = 0; i + 1 < outline->reference_count; i++) {
        const osm_node *node =
            osm_find_node(graph->map, graph->map->references.items[outline->first_reference + i]);
        wpt_point flat;
        if (!node || !earth_project(graph->origin, node_place(node), &flat))
            return false;
        corners[i] = (wpt_point){number_round(flat.x, 2), number_round(flat.y, 2), 0};
        is_kept = is_kept || box_keeps(graph->options->box, node_place(node));
    }
    return is_kept;
}

wpt_status mesh_emit_buildings(const mesh *graph, wpt_network *network, wpt_error *error)
{
    ARRAY(wpt_point) corners = {0};
    wpt_status status = WPT_OK;
    for (size_t i = 0; status == WPT_OK && i < graph->map->outlines.count; i++) {
        const osm_outline *outline = &graph->map->outlines.items[i];
        if (outline->height == 0 || outline->reference_count > WPT_MAX_POINTS)
            continue;
        if (!ARRAY_RESERVE(corners, outline->reference_count))
            status = FAIL_MEMORY(error);
        if (status != WPT_OK || !lay_flat(graph, outline, corners.items))
            continue;
        const wpt_obstacle building = {sizeof building, .height = number_round(outline->height, 2),
                                       corners.items, outline->reference_count - 1,
                                       .scenery = true};
        status = wpt_network_add_obstacle(network, &building, NULL, error);
        graph->counted->counts[TALLY_BUILDINGS]++;
    }
    free(corners.items);
    return status;
}
