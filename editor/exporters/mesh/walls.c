/* Closing the steps between faces, and the edges at which the ground ends. */
#include "walls.h"

static guint hash_rim(gconstpointer key)
{
    const wpt_point *ends = ((const Rim *)key)->ends;
    return hash_numbers((double[]){ends[0].x, ends[0].y, ends[1].x, ends[1].y}, 4);
}

static gboolean rims_coincide(gconstpointer left, gconstpointer right)
{
    const wpt_point *a = ((const Rim *)left)->ends;
    const wpt_point *b = ((const Rim *)right)->ends;
    return same_place(a[0], b[0]) && same_place(a[1], b[1]);
}

static void add_wall(MeshTile *tile, const Rim *rim, Material material, const double feet[2])
{
    wpt_point a = {rim->ends[0].x, rim->ends[0].y, rim->tops[0]};
    wpt_point b = {rim->ends[1].x, rim->ends[1].y, rim->tops[1]};
    mesh_tile_add_wall(tile, material, a, b, (double[]){fmin(feet[0], a.z), fmin(feet[1], b.z)});
}

/* `across` lists the rims on the other side of this one, on every level. */
static void close_rim(MeshTile *tile, const Rim *rim, const GSList *across)
{
    double feet[2] = {rim->ends[0].z - SLAB_DEPTH, rim->ends[1].z - SLAB_DEPTH};
    bool retains = false;
    for (; across; across = across->next) {
        const Rim *other = across->data;
        double falls[2] = {rim->ends[0].z - other->ends[1].z, rim->ends[1].z - other->ends[0].z};
        if (falls[0] == 0 && falls[1] == 0) {
            add_wall(tile, rim, rim->role == ROLE_PARAPET ? MATERIAL_BRIDGE : MATERIAL_KERB,
                     (double[]){other->tops[1], other->tops[0]});
            return;
        }
        /* Nothing could pass beneath so low a slab, so it stands on a wall. */
        if (falls[0] + falls[1] > 0 && fmax(falls[0], falls[1]) < LEVEL_CLEARANCE - SLAB_DEPTH) {
            feet[0] = fmin(feet[0], other->ends[1].z);
            feet[1] = fmin(feet[1], other->ends[0].z);
            retains = true;
        }
    }
    if (tile->detail == DETAIL_VISIBLE || retains || rim->role != ROLE_ROAD)
        add_wall(tile, rim, rim->is_deck ? MATERIAL_BRIDGE : MATERIAL_KERB, feet);
}

void walls_add(MeshTile *tile, const GArray *rims)
{
    g_autoptr(GHashTable) by_place = g_hash_table_new(hash_rim, rims_coincide);
    g_autofree GSList *items = g_new(GSList, rims->len);
    for (guint i = 0; i < rims->len; i++) {
        Rim *rim = &g_array_index(rims, Rim, i);
        items[i] = (GSList){rim, g_hash_table_lookup(by_place, rim)};
        g_hash_table_insert(by_place, rim, &items[i]);
    }
    for (guint i = 0; i < rims->len; i++) {
        const Rim *rim = &g_array_index(rims, Rim, i);
        if (rim->is_in_cell)
            close_rim(tile, rim,
                      g_hash_table_lookup(by_place, &(Rim){{rim->ends[1], rim->ends[0]}}));
    }
}
