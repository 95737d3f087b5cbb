/*
 * A slide is a box that moves along its own axis, and that is larger than a body by just enough to
 * hold it over a stretch of path. A straight is one slide, and a bend is a chain of short ones.
 * Where two slides touch has a closed form, so nothing has to be searched for.
 */
#ifndef SIM_GEOMETRY_SLIDES_H
#define SIM_GEOMETRY_SLIDES_H

#include "geometry/sweep.h"
#include "support/array.h"

/* A box that stands still, round all the ground that some slides cover. */
typedef struct slide_hull {
    float x, y, cosine, sine;
    float half_length, half_width;
} slide_hull;

enum {
    BLOCK_SLIDES = 4
};

/* Slides in a row, laid out for the compiler to work on all at once. The last fills the rest. */
typedef struct slide_block {
    slide_hull hull;
    uint32_t count;
    float x[BLOCK_SLIDES], y[BLOCK_SLIDES], z[BLOCK_SLIDES]; /* at its middle */
    float cosine[BLOCK_SLIDES], sine[BLOCK_SLIDES], slope[BLOCK_SLIDES];
    float half_length[BLOCK_SLIDES], half_width[BLOCK_SLIDES];
    float middle[BLOCK_SLIDES], travel[BLOCK_SLIDES]; /* its positions are middle ± travel */
    uint32_t piece[BLOCK_SLIDES];
} slide_block;

typedef ARRAY(slide_block) slide_blocks;

/* One body over consecutive pieces. Its floats count from the start of the first. */
typedef struct slide_chain {
    slide_hull hull;
    uint32_t first_block, block_count;
    vector at;
    double z;
    fixed start;
    uint32_t piece_count;
    const piece *pieces;
    const piece_slip *slips; /* for each piece, or NULL */
    footprint body;
} slide_chain;

/* Cuts a chain that has only its pieces, slips and body so far. False without memory. */
bool slide_chain_cut(slide_chain *chain, slide_blocks *blocks);

/* Cuts one of a chain's slides into a block of shorter ones, which fit the body more closely. */
void slide_split(const slide_chain *chain, const slide_block *whole, uint32_t index,
                 slide_block *parts);

/* The half width of a slide that does not have to allow for turning. */
static inline float least_half_width(const slide_chain *chain)
{
    return (float)(chain->body.half_width + SWEEP_MARGIN);
}

/* Unlike MIN() and MAX() on expressions, these leave a loop without branches. */
static inline float lesser(float a, float b)
{
    return MIN(a, b);
}

static inline float greater(float a, float b)
{
    return MAX(a, b);
}

static inline float least_in_block(const float values[BLOCK_SLIDES])
{
    return lesser(lesser(values[0], values[1]), lesser(values[2], values[3]));
}

#endif
