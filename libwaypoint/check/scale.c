/* A file in other units than it says, as when a game's tiles are taken for metres. */
#include "check/survey.h"

enum {
    FEWEST_STREETS = 4
};

/* A street runs from one junction or end to the next, so the short links of a bend do not count. */
bool check_scale(survey *map)
{
    uint16_t *degrees = calloc(map->nodes.count + 1, sizeof *degrees);
    if (!degrees)
        return false;
    double length = 0, area = 0;
    wpt_id first = WPT_NO_ID;
    for (const survey_arc *arc = map->arcs.items;
         map->arcs.count > 0 && arc < map->arcs.items + map->arcs.count; arc++) {
        if (arc->kind != WPT_KIND_ROAD || !arc_leads(arc))
            continue;
        length += arc_length(map, arc);
        area += arc_length(map, arc) * arc->width;
        degrees[arc->from]++;
        degrees[arc->to]++;
        first = first == WPT_NO_ID ? map->nodes.items[arc->from].id : first;
    }
    double streets = 0;
    for (size_t i = 0; i < map->nodes.count; i++)
        streets += degrees[i] == 2 ? 0 : degrees[i] / 2.0;
    free(degrees);
    if (streets < FEWEST_STREETS || length == 0 || length / streets > area / length)
        return true;
    finding found = {.code = PROBLEM_SCALE, .position = wpt_network_position(map->network, first)};
    return problems_add(map->problems, found, &first, 1,
                        _("The streets are wider than they are long: about %d m against %d m. Is "
                          "“scale”, the metres in one unit, set right?"),
                        (int)fmin(round(area / length), INT32_MAX),
                        (int)fmin(round(length / streets), INT32_MAX));
}
