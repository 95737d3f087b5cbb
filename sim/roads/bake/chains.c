/* Cuts every path into slides, once, for the stages that look for conflicts. */
#include "roads/bake/bake.h"

static bool add_chain(bake_context *bake, const path *curve, bool is_long, uint32_t first,
                      uint32_t count)
{
    const roads *baked = bake->baked;
    const piece *pieces = &baked->pieces.items[first];
    uint32_t *index = &bake->chain_of[first + (is_long ? baked->pieces.count : 0)];
    footprint body;
    if (*index || !path_body(baked, curve, is_long, &body))
        return true;
    slide_chain made = {.piece_count = count,
                        .pieces = pieces,
                        .slips = roads_slip(baked, pieces, is_long),
                        .body = body};
    *index = (uint32_t)bake->chains.count + 1;
    return slide_chain_cut(&made, &bake->slides) && ARRAY_PUSH(bake->chains, made);
}

static bool add_bundle(bake_context *bake, uint32_t index)
{
    const roads *baked = bake->baked;
    const bundle *group = &baked->bundles[index];
    bool is_long = bundle_is_long(baked, index), is_run = bundle_is_run(baked, index);
    for (uint32_t i = 0; i < group->path_count; i++) {
        const path *curve = &baked->paths.items[group->first_path + i];
        uint32_t count = is_run ? 1 : curve->piece_count;
        for (uint32_t k = 0; k < curve->piece_count; k += count)
            if (!add_chain(bake, curve, is_long, curve->first_piece + k, count))
                return false;
    }
    return true;
}

bool bake_chains(bake_context *bake)
{
    const roads *baked = bake->baked;
    if (!bake->rules->uses_slides)
        return true;
    uint32_t classes = baked->fleet.long_types ? 2 : 1;
    bake->chain_of =
        memory_calloc(baked->allocator, classes * baked->pieces.count + 1, sizeof *bake->chain_of);
    bake->splits = memory_calloc(baked->allocator, 1, sizeof *bake->splits);
    /* About what a town needs. */
    size_t blocks = classes * classes * baked->pieces.count;
    if (!bake->chain_of || !bake->splits || !ARRAY_RESERVE(bake->slides, blocks) ||
        !ARRAY_RESERVE(bake->chains, classes * baked->pieces.count))
        return false;
    for (uint32_t i = 0; i < classes * small_bundle_count(baked); i++)
        if (!add_bundle(bake, i))
            return false;
    return true;
}

void free_chains(bake_context *bake)
{
    memory_free(bake->baked->allocator, bake->chain_of);
    memory_free(bake->baked->allocator, bake->splits);
    ARRAY_FREE(bake->chains);
    ARRAY_FREE(bake->slides);
}
