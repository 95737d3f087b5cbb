/* One square of a level, as triangles by material. It is in our axes: x east, y north, z up. */
#pragma once

#include "patch.h"

typedef enum {
    DETAIL_VISIBLE,
    DETAIL_COLLISION, /* coarser, without paint, water, kerbstones or undersides */
    DETAIL_COUNT,
} Detail;

typedef enum {
    MATERIAL_ROAD,
    MATERIAL_MARKING,
    MATERIAL_KERB,
    MATERIAL_PAVEMENT,
    MATERIAL_ISLAND,
    MATERIAL_BRIDGE,
    MATERIAL_WATER,
    MATERIAL_BUILDING,
    MATERIAL_COLLISION,
    MATERIAL_COUNT,
} Material;

typedef struct {
    wpt_point position; /* from the tile's corner */
    vector uv;          /* metres */
    vector wall;        /* the way that a wall runs, and 0 on a floor or a ceiling */
    wpt_point normal;   /* of any length */
} Vertex;

typedef struct {
    GArray *vertices;
    GArray *indices; /* of uint32_t: three for a triangle, anticlockwise from its front */
    GArray *slots;   /* of uint32_t: a hash table of vertices, each by its index plus 1 */
} Primitive;

typedef struct {
    Detail detail;
    int32_t column, row;
    vector corner; /* south-west */
    Primitive primitives[MATERIAL_COUNT];
} MeshTile;

MeshTile *mesh_tile_new(Detail detail, int32_t column, int32_t row, double size);
void mesh_tile_free(MeshTile *tile);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MeshTile, mesh_tile_free)

/* Adds another part of the same tile. */
void mesh_tile_append(MeshTile *tile, const MeshTile *part);

/* These take the level's coordinates. A collision tile gives all of them its one material. */

/* A triangle of a floor if it is anticlockwise from above, or else of a ceiling. */
void mesh_tile_add_triangle(MeshTile *tile, Material material, const wpt_point corners[3]);

/* A wall that hangs from `a` and `b` down to these heights, and faces to the right. */
void mesh_tile_add_wall(MeshTile *tile, Material material, wpt_point a, wpt_point b,
                        const double feet[2]);
