/* The lines that cut a cell into faces, on each of which the same patches lie throughout. */
#pragma once

#include "cells.h"
#include "polygons.h"
#include "tile.h"

/* Adds them to `polygons`. False if so many would cross that the work might never end. */
bool cuts_add(const Cell *cell, Detail detail, Polygons *polygons);
