/* Where a way is drawn to, and the waypoints and links that this takes. */
#include "tools/target.h"

#include "document/point.h"
#include "document/query.h"
#include "document/road-types.h"
#include "tools/pick.h"

/* A footpath may run through a road's waypoint, which makes a crossing. */
static unsigned joinable_kinds(Document *document)
{
    wpt_kind kind = document_get_options(document)->kind;
    return KIND_BIT(kind) | (kind == WPT_KIND_FOOTPATH ? KIND_BIT(WPT_KIND_ROAD) : 0);
}

wpt_id target_anchor(Document *document)
{
    wpt_id id = selection_get_single(document_get_selection(document));
    if (id == WPT_NO_ID ||
        !(joinable_kinds(document) & KIND_BIT(query_waypoint(document, id).kind)))
        return WPT_NO_ID;
    return id;
}

wpt_waypoint target_template(Document *document, wpt_id anchor)
{
    wpt_waypoint like = query_waypoint(document, WPT_NO_ID);
    wpt_waypoint from = query_waypoint(document, anchor);
    like.kind = document_get_options(document)->kind;
    like.group = document_get_group(document);
    bool inherits = anchor != WPT_NO_ID && from.kind == like.kind;
    like.width = inherits && (from.own & WPT_FIELD_WIDTH) ? from.width : WPT_DEFAULT;
    like.speed = inherits && (from.own & WPT_FIELD_SPEED) ? from.speed : WPT_DEFAULT;
    if (inherits)
        like.rank = from.rank;
    return like;
}

/* The place on the link that is nearest to the snapped point. */
static wpt_point place_on_link(Document *document, const Target *target, double precision)
{
    wpt_point start = query_position(document, target->link.from);
    wpt_point end = query_position(document, target->link.to);
    wpt_point way = point_offset(start, end), reach = point_offset(start, target->snap.point);
    double along = (way.x * reach.x + way.y * reach.y) / (way.x * way.x + way.y * way.y);
    wpt_point at = point_between(start, end, along > 0 && along < 1 ? along : target->link.along);
    return (wpt_point){units_tidy(at.x, precision), units_tidy(at.y, precision),
                       units_tidy(at.z, precision)};
}

Target target_find(Document *document, const Pointer *pointer, const wpt_point *origin)
{
    Target target = {.id = WPT_NO_ID, .snap = snap_pointer(document, pointer, origin, MAGNETS_ALL)};
    target.point = target.snap.point;
    target.point.z =
        origin ? origin->z : query_group(document, document_get_group(document)).root.z;
    if (pointer->control)
        return target;
    unsigned kinds = joinable_kinds(document);
    Pointer snapped = *pointer;
    snapped.at = target.point;
    target.id = pick_waypoint(document, pointer, kinds);
    if (target.id == WPT_NO_ID)
        target.id = pick_waypoint(document, &snapped, kinds);
    if (target.id != WPT_NO_ID) {
        target.point = query_position(document, target.id);
    } else if (pick_link(document, pointer, kinds, &target.link) ||
               pick_link(document, &snapped, kinds, &target.link)) {
        target.on_link = true;
        target.point = place_on_link(document, &target, query_length(document, 0.001));
    }
    return target;
}

wpt_status target_realise(Document *document, wpt_id anchor, Target *target, wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    if (target->id != WPT_NO_ID)
        return WPT_OK;
    if (target->on_link)
        return wpt_network_split_link(network, target->link.from, target->link.to, target->point,
                                      &target->id, error);
    wpt_waypoint waypoint = target_template(document, anchor);
    waypoint.position = target->point;
    wpt_status status = command_check_group(document, error);
    if (status != WPT_OK)
        return status;
    return wpt_network_add_waypoint(network, &waypoint, &target->id, error);
}

wpt_status target_extend(Document *document, wpt_id anchor, Target *target, wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    const EditOptions *options = document_get_options(document);
    wpt_status status = target_realise(document, anchor, target, error);
    if (status != WPT_OK || anchor == WPT_NO_ID || anchor == target->id)
        return status;
    bool is_new = !wpt_network_has_link(network, anchor, target->id) &&
                  !wpt_network_has_link(network, target->id, anchor);
    status = wpt_network_join(network, anchor, target->id, options->two_way, error);
    wpt_link link = query_link(document, anchor, target->id);
    if (status != WPT_OK || !is_new)
        return status;
    if (link.kind == options->kind)
        return road_types_draw(document, anchor, (wpt_link_ends){anchor, target->id}, error);
    link.kind = options->kind; /* a footpath between two roads */
    return wpt_network_set_link(network, anchor, target->id, &link, WPT_LINK_KIND, error);
}

void target_sketch(const Target *target, Document *document, const Sketch *sketch)
{
    if (target->id == WPT_NO_ID)
        snap_sketch(&target->snap, document, sketch);
    if (target->id != WPT_NO_ID || target->on_link)
        sketch_ring(sketch, target->point, 0, sketch->palette->hint);
    else
        sketch_handle(sketch, target->point);
}

double target_width(Document *document, wpt_id anchor)
{
    wpt_road_type type;
    if (road_types_for_drawing(document, anchor, &type))
        return wpt_road_type_width(&type);
    wpt_waypoint like = target_template(document, anchor);
    return like.width > 0 ? like.width : query_length(document, wpt_kind_default_width(like.kind));
}
