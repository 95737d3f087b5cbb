/* All of libwaypoint. network.h has the rules that every call follows. */
#ifndef WAYPOINT_WAYPOINT_H
#define WAYPOINT_WAYPOINT_H

#include <waypoint/axes.h>
#include <waypoint/base.h>
#include <waypoint/check.h>
#include <waypoint/edit.h>
#include <waypoint/export.h>
#include <waypoint/file.h>
#include <waypoint/graph.h>
#include <waypoint/history.h>
#include <waypoint/import.h>
#include <waypoint/intersection.h>
#include <waypoint/junction.h>
#include <waypoint/layout.h>
#include <waypoint/network.h>
#include <waypoint/packed.h>
#include <waypoint/patch.h>
#include <waypoint/recipe.h>
#include <waypoint/road-type.h>
#include <waypoint/scene.h>
#include <waypoint/shape.h>
#include <waypoint/spatial.h>

#endif
