/* Reads an exported level back, as an engine would, and asks what is where. */
#pragma once

#include "program.h"

#include "geometry/plane.h"

typedef struct {
    wpt_point corners[3]; /* in our axes, with every node's translation applied */
    wpt_point normals[3];
    vector uvs[3];
    const char *material;
    const char *node;
} Triangle;

typedef struct {
    JsonObject *json;
    GArray *triangles;
} Level;

/* Converts the network with these options, which end with NULL. It lasts until the next call. */
const Level *export_level(const char *network, const char *const *options);
#define LEVEL(network, ...) export_level(network, (const char *const[]){__VA_ARGS__, NULL})

/* NULL if there is none. */
JsonObject *level_node(const Level *level, const char *name);
wpt_point node_translation(JsonObject *node);

/* Twice its area as a vector, which points out of its front. */
wpt_point triangle_normal(const Triangle *triangle);

/* Of the triangles that face up. */
double level_area(const Level *level, const char *material);

/*
 * The surfaces that face up at a place, from the top down, such as "marking 0.02, road 0.00". The
 * collision mesh is left out. The text lasts until the next call.
 */
const char *level_probe(const Level *level, double x, double y);

/* The highest surface of a material at a place, or NAN. */
double level_height(const Level *level, const char *material, double x, double y);

/* Fails the test if an edge of the ground meets neither more ground nor a wall. */
void assert_no_cracks(const Level *level);
