/* Cuts every path into slides, once, for the stages that look for conflicts. */
#include "base/prefetch.h"
#include "roads/bake/bake.h"

static bool add_chains(bake_context *bake, patch item)
{
    const roads *baked = bake->baked;
    const bundle *group = &baked->bundles[item.bundle];
    bool is_long = bundle_is_long(baked, item.bundle);
    if (!ARRAY_RESERVE(bake->chains, bake->chains.count + group->path_count))
        return false;
    for (uint32_t i = 0; i < group->path_count; i++) {
        slide_chain *made = &bake->chains.items[bake->chains.count++];
        *made = (slide_chain){0};
        made->piece_count = patch_pieces(baked, item, i, &made->pieces);
        made->slips = roads_slip(baked, made->pieces, is_long);
        if (path_body(baked, &baked->paths.items[group->first_path + i], is_long, &made->body) &&
            !slide_chain_cut(made, &bake->slides))
            return false;
    }
    return true;
}

/* `known` has, for the first piece of each shape and size, one more than its first chain. */
static bool add_patch(bake_context *bake, uint32_t index, uint32_t *known)
{
    const roads *baked = bake->baked;
    patch item = baked->patches.items[index];
    const piece *first;
    patch_pieces(baked, item, 0, &first);
    known += (size_t)(first - baked->pieces.items) +
             (bundle_is_long(baked, item.bundle) ? baked->pieces.count : 0);
    bool is_new = !*known;
    if (is_new)
        *known = (uint32_t)bake->chains.count + 1;
    bake->first_chains[index] = *known - 1;
    return !is_new || add_chains(bake, item);
}

/* The tree's order is not that of the pieces. Each stage asks for what the next will read. */
PREFETCHER void prefetch_patches(const roads *baked, uint32_t next)
{
    const uint32_t *items = &baked->tree.items[next];
    if (next + 8 >= baked->tree.count)
        return;
    PREFETCH(&baked->patches.items[items[8]]);
    PREFETCH(&baked->bundles[baked->patches.items[items[6]].bundle]);
    PREFETCH(&baked->paths.items[baked->bundles[baked->patches.items[items[4]].bundle].first_path]);
    patch item = baked->patches.items[items[2]];
    /* The turns of a node lie in a row. */
    uint32_t paths = item.piece == NONE ? 1 : baked->bundles[item.bundle].path_count;
    for (uint32_t i = 0; i < paths; i++) {
        const piece *first;
        patch_pieces(baked, item, i, &first);
        PREFETCH(first);
        PREFETCH(&first->to);
        PREFETCH(roads_slip(baked, first, bundle_is_long(baked, item.bundle)));
    }
}

bool bake_chains(bake_context *bake)
{
    const roads *baked = bake->baked;
    if (!bake->rules->uses_slides)
        return true;
    size_t classes = baked->fleet.long_types ? 2 : 1, pieces = classes * baked->pieces.count;
    uint32_t *known = memory_calloc(baked->allocator, pieces + 1, sizeof *known);
    bake->first_chains = memory_alloc(baked->allocator, baked->patches.count * sizeof(uint32_t));
    bake->workspace = slide_workspace_new(baked->allocator);
    /* About what a town needs. */
    bool has_memory = known && bake->first_chains && bake->workspace &&
                      ARRAY_RESERVE(bake->slides, classes * pieces) &&
                      ARRAY_RESERVE(bake->chains, pieces);
    /* In the order of the tree, so that those which are compared lie together in memory. */
    for (uint32_t i = 0; has_memory && i < baked->tree.count; i++) {
        prefetch_patches(baked, i);
        has_memory = add_patch(bake, baked->tree.items[i], known);
    }
    memory_free(baked->allocator, known);
    return has_memory;
}

void free_chains(bake_context *bake)
{
    memory_free(bake->baked->allocator, bake->first_chains);
    memory_free(bake->baked->allocator, bake->workspace);
    ARRAY_FREE(bake->chains);
    ARRAY_FREE(bake->slides);
}
