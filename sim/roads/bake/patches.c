/* Divides the paths into patches, and builds the tree in which they are found by place. */
#include "roads/bake/bake.h"

#include <string.h>

static box patch_box(const roads *baked, patch item)
{
    box bounds = EMPTY_BOX;
    footprint size =
        bundle_is_long(baked, item.bundle) ? baked->fleet.bodies[1] : baked->fleet.design_body;
    double body = vector_length((vector){size.half_length, size.half_width});
    for (uint32_t i = 0; i < baked->bundles[item.bundle].path_count; i++) {
        const piece *pieces;
        for (uint32_t k = patch_pieces(baked, item, i, &pieces); k-- > 0; pieces++) {
            double reach =
                body + 0.1 + fabs(pieces->curvature) * pieces->length * pieces->length / 8;
            bounds = box_union(bounds, box_around(pieces->start.at, reach));
            bounds = box_union(bounds, box_around(piece_pose(pieces, pieces->length).at, reach));
        }
    }
    return bounds;
}

static uint32_t patch_count(const roads *baked, uint32_t bundle_index)
{
    const bundle *group = &baked->bundles[bundle_index];
    if (!group->path_count)
        return 0;
    return bundle_is_run(baked, bundle_index) ? baked->paths.items[group->first_path].piece_count
                                              : 1;
}

/* A shape's boxes are worked out once, and kept under the index of its first pieces. */
static bool index_patches(roads *baked, box *known, bool *is_known)
{
    ARRAY(box) boxes = {.allocator = baked->allocator};
    uint32_t count = (baked->fleet.long_types ? 2 : 1) * small_bundle_count(baked);
    size_t total = 0;
    for (uint32_t i = 0; i < count; i++)
        total += patch_count(baked, i);
    bool has_memory = ARRAY_RESERVE(baked->patches, total) && ARRAY_RESERVE(boxes, total);
    for (uint32_t i = 0; has_memory && i < count; i++) {
        if (i == small_bundle_count(baked))
            memset(is_known, 0, baked->pieces.count * sizeof *is_known);
        const bundle *group = &baked->bundles[i];
        for (uint32_t k = 0; has_memory && k < patch_count(baked, i); k++) {
            const path *first = &baked->paths.items[group->first_path];
            patch item = {i, bundle_is_run(baked, i) ? k : NONE};
            box *local = &known[first->first_piece + k];
            if (!is_known[first->first_piece + k])
                *local = patch_box(baked, item);
            is_known[first->first_piece + k] = true;
            box placed = {vector_add(local->low, group->origin),
                          vector_add(local->high, group->origin)};
            has_memory = ARRAY_PUSH(baked->patches, item) && ARRAY_PUSH(boxes, placed);
        }
    }
    has_memory = has_memory && box_tree_build(&baked->tree, boxes.items, (uint32_t)boxes.count);
    ARRAY_FREE(boxes);
    return has_memory;
}

bool bake_patches(roads *baked)
{
    box *known = memory_calloc(baked->allocator, baked->pieces.count + 1, sizeof *known);
    bool *is_known = memory_calloc(baked->allocator, baked->pieces.count + 1, sizeof *is_known);
    bool has_memory = known && is_known && index_patches(baked, known, is_known);
    memory_free(baked->allocator, known);
    memory_free(baked->allocator, is_known);
    return has_memory;
}
