/*
 * The surfaces above each other at one place. They depend on nothing but the place, so the faces
 * and the tiles that meet there agree on its heights.
 */
#pragma once

#include "cells.h"

/* The patches of one level at a place, as one surface. */
typedef struct {
    const Patch *patch; /* the one that shows */
    double height;      /* without what a kerb or a parapet adds */
    double low, high;   /* among its patches */
} Stratum;

typedef struct Strata Strata;

/* The cell must outlast it. */
Strata *strata_new(const Cell *cell, wpt_layout *layout);
void strata_free(Strata *strata);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Strata, strata_free)

/* Replaces `shown` with each Stratum that is to be made at the place. */
void strata_shown(Strata *strata, vector place, GArray *shown);

/* The height of the stratum that the patch is part of there. */
double strata_height(Strata *strata, const Patch *patch, vector place);
