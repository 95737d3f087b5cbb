/* Walks are bounded in links as well as in metres, since links may have no length. */
#include "layout/chain.h"

bool chain_advance(wpt_layout *layout, chain *walk, double limit)
{
    double end = chain_end(layout, walk);
    if (end >= limit || walk->links >= MOST_LINKS ||
        !vertex_is_plain(layout, chain_vertex(layout, walk)))
        return false;
    *walk = (chain){arm_twin(layout, walk->arm)->mate, end, walk->links + 1};
    return true;
}

static bool is_sought(wpt_layout *layout, vertex *at, vertex_test test)
{
    return !vertex_is_plain(layout, at) || (test && test(layout, at));
}

landmark chain_find_ahead(wpt_layout *layout, arm *way, vertex_test test, double limit)
{
    chain walk = {.arm = way};
    do {
        double end = chain_end(layout, &walk);
        if (end <= limit && is_sought(layout, chain_vertex(layout, &walk), test))
            return (landmark){arm_twin(layout, walk.arm), end};
    } while (chain_advance(layout, &walk, limit));
    double end = chain_end(layout, &walk);
    return (landmark){NULL, MIN(end, limit)};
}

landmark chain_find_behind(wpt_layout *layout, arm *way, vertex_test test, double limit)
{
    return is_sought(layout, way->vertex, test) ? (landmark){way, 0}
                                                : chain_find_ahead(layout, way->mate, test, limit);
}

double chain_height(wpt_layout *layout, arm *way, double station)
{
    spot on = chain_spot(layout, way, station);
    return arm_height(layout, on.arm, on.station);
}
