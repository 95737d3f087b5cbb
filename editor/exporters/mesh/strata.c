/* Sorting the patches at a place into levels, and blending the heights within each. */
#include "strata.h"

/* Metres. */
static const double SNAPPING = 3 * GRID; /* by which a patch's edge may have moved */
static const double DEEPEST = 3;         /* within a patch, where its height counts most */
static const double AWASH = 0.15;        /* land this near to the water's level replaces it */

typedef struct {
    const Patch *patch;
    double height;
} Cover;

typedef struct {
    vector place;
    size_t count;
    Stratum strata[];
} Column;

struct Strata {
    wpt_layout *layout;
    GPtrArray *ground;   /* the cell's patches that are ground */
    bool is_level;       /* they all have one height */
    GArray *covers;      /* scratch */
    GArray *found;       /* scratch, of Stratum */
    GHashTable *columns; /* those of the vertices so far */
};

Strata *strata_new(const Cell *cell, wpt_layout *layout)
{
    Strata *strata = g_new(Strata, 1);
    *strata = (Strata){layout,
                       g_ptr_array_new(),
                       true,
                       g_array_new(FALSE, FALSE, sizeof(Cover)),
                       g_array_new(FALSE, FALSE, sizeof(Stratum)),
                       g_hash_table_new_full(hash_place, places_equal, g_free, NULL)};
    for (guint i = 0; i < cell->patches->len; i++) {
        Patch *patch = cell->patches->pdata[i];
        if (patch->role > ROLE_WATER)
            continue;
        g_ptr_array_add(strata->ground, patch);
        strata->is_level &=
            patch->is_flat && patch_point(patch, 0).z == patch_point(strata->ground->pdata[0], 0).z;
    }
    return strata;
}

void strata_free(Strata *strata)
{
    g_ptr_array_unref(strata->ground);
    g_array_unref(strata->covers);
    g_array_unref(strata->found);
    g_hash_table_unref(strata->columns);
    g_free(strata);
}

static bool is_water(const Patch *patch)
{
    return patch->role == ROLE_WATER;
}

/* Land before water, and each from the bottom up. */
static int compare_covers(gconstpointer left, gconstpointer right)
{
    const Cover *a = left;
    const Cover *b = right;
    if (is_water(a->patch) != is_water(b->patch))
        return is_water(a->patch) ? 1 : -1;
    return (a->height > b->height) - (a->height < b->height);
}

/* A median shows, with its kerb, unless a second road runs over it. */
static const Patch *choose_median(const Cover *covers, size_t count, vector place)
{
    const Patch *median = NULL;
    const Patch *kerb = NULL;
    size_t roads = 0;
    for (size_t i = 0; i < count; i++) {
        const Patch *patch = covers[i].patch;
        median = patch->role == ROLE_MEDIAN ? patch : median;
        kerb = patch->role == ROLE_KERB ? patch : kerb;
    }
    for (size_t i = 0; median && i < count; i++)
        roads += covers[i].patch->role == ROLE_ROAD && patch_covers(covers[i].patch, place, 0);
    return !median || roads > 1 ? NULL : kerb ? kerb : median;
}

/*
 * The first role present sets the height. Each of its patches counts by how far within it the place
 * is, so that where two overlap the surface passes smoothly from the one to the other.
 */
static Stratum blend(const Cover *covers, size_t count, vector place)
{
    Stratum stratum = {covers[0].patch, covers[0].height, covers[0].height,
                       covers[count - 1].height};
    for (size_t i = 1; i < count; i++)
        if (covers[i].patch->role < stratum.patch->role)
            stratum.patch = covers[i].patch;
    double rise = 0;
    double weights = 0;
    double most = 0;
    for (size_t i = 0; stratum.high > stratum.low && i < count; i++) {
        if (covers[i].patch->role != stratum.patch->role)
            continue;
        double weight = pow(patch_depth(covers[i].patch, place, DEEPEST) + SNAPPING, 3);
        rise += weight * (covers[i].height - stratum.low);
        weights += weight;
        stratum.patch = weight > most ? covers[i].patch : stratum.patch;
        most = fmax(most, weight);
    }
    stratum.height = snap(stratum.height + (weights > 0 ? rise / weights : 0));
    const Patch *median = choose_median(covers, count, place);
    stratum.patch = median ? median : stratum.patch;
    return stratum;
}

static void find_strata(Strata *strata, vector place)
{
    g_array_set_size(strata->covers, 0);
    for (guint i = 0; i < strata->ground->len; i++) {
        const Patch *patch = strata->ground->pdata[i];
        if (box_holds(box_grow(patch->box, SNAPPING), place) &&
            patch_covers(patch, place, SNAPPING))
            g_array_append_vals(strata->covers,
                                &(Cover){patch, patch_height(patch, strata->layout, place)}, 1);
    }
    g_array_sort(strata->covers, compare_covers);
    const Cover *covers = (const Cover *)strata->covers->data;
    g_array_set_size(strata->found, 0);
    for (size_t first = 0, end = 1; first < strata->covers->len; end++) {
        if (end < strata->covers->len &&
            is_water(covers[end].patch) == is_water(covers[first].patch) &&
            covers[end].height - covers[end - 1].height < SAME_LEVEL)
            continue;
        Stratum stratum = blend(covers + first, end - first, place);
        g_array_append_val(strata->found, stratum);
        first = end;
    }
}

/* Water gives way to land on its level, and all but roads to a road that needs the headroom. */
static bool gives_way(const Stratum *stratum, const Stratum *other)
{
    double above = stratum->height - other->height;
    if (is_water(stratum->patch))
        return !is_water(other->patch) && fabs(above) < AWASH;
    return stratum->patch->role != ROLE_ROAD && other->patch->role == ROLE_ROAD && above > 0 &&
           above < LEVEL_CLEARANCE - SNAPPING;
}

void strata_shown(Strata *strata, vector place, GArray *shown)
{
    find_strata(strata, place);
    const Stratum *found = (const Stratum *)strata->found->data;
    g_array_set_size(shown, 0);
    for (guint i = 0; i < strata->found->len; i++) {
        bool shows = true;
        for (guint j = 0; shows && j < strata->found->len; j++)
            shows = !gives_way(&found[i], &found[j]);
        if (shows)
            g_array_append_val(shown, found[i]);
    }
}

static const Column *column_at(Strata *strata, vector place)
{
    Column *column = g_hash_table_lookup(strata->columns, &place);
    if (column)
        return column;
    find_strata(strata, place);
    column = g_malloc(sizeof *column + strata->found->len * sizeof(Stratum));
    *column = (Column){place, strata->found->len};
    for (size_t i = 0; i < column->count; i++)
        column->strata[i] = g_array_index(strata->found, Stratum, i);
    g_hash_table_add(strata->columns, column);
    return column;
}

double strata_height(Strata *strata, const Patch *patch, vector place)
{
    if (strata->is_level)
        return snap(patch_point(patch, 0).z);
    const Column *column = column_at(strata, place);
    double height = patch_height(patch, strata->layout, place);
    for (size_t i = 0; i < column->count; i++) {
        const Stratum *stratum = &column->strata[i];
        if (is_water(stratum->patch) == is_water(patch) && height > stratum->low - SAME_LEVEL / 2 &&
            height < stratum->high + SAME_LEVEL / 2)
            return stratum->height;
    }
    return snap(height);
}
