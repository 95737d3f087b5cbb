/* What somebody notices of obstacles, kerbs and the edges of their path. */
#include "crowd/walk/walk.h"

/* Beyond an edge, people lean back towards it as if it were at most this far behind them. */
#define MOST_RECOIL 0.2

/* When the list is full, the new bound takes the place of the farthest. */
static void add_bound(perception *view, vector towards, double gap, double weight)
{
    if (gap > CROWD_POLICY.edge_sight)
        return;
    bound added = {(float)towards.x, (float)towards.y, (float)MAX(gap, -MOST_RECOIL),
                   (float)weight};
    if (view->bound_count < MOST_BOUNDS) {
        view->bounds[view->bound_count++] = added;
        return;
    }
    bound *farthest = view->bounds;
    for (uint32_t i = 1; i < MOST_BOUNDS; i++)
        if (view->bounds[i].gap > farthest->gap)
            farthest = &view->bounds[i];
    if (added.gap < farthest->gap)
        *farthest = added;
}

static void see_obstacle(const walker_type *type, const walker *person, const wall *piece,
                         perception *view)
{
    const capsule *shape = &piece->shape;
    vector offset = vector_scale(capsule_offset(shape, person->position), -1);
    double distance = vector_length(offset), gap = distance - shape->radius - person->radius;
    if (gap > CROWD_POLICY.obstacle_sight || distance == 0)
        return;
    if (gap > CROWD_POLICY.touching && (distance - shape->radius > type->view_distance ||
                                        piece->base > person->z + type->view_height ||
                                        !is_in_view(person, type, offset, distance)))
        return;
    double along = capsule_along(shape, person->position);
    if (along > 0 && along < shape->length)
        add_bound(view, vector_scale(offset, 1 / distance), MAX(gap - CROWD_POLICY.wall_space, 0),
                  CROWD_POLICY.wall_weight / 2);
    else if (shape->length == 0)
        perceive_threat(view, offset, distance, (vector){0, 0},
                        shape->radius + person->radius + 2 * CROWD_POLICY.wall_space, 2);
    else
        perceive_threat(view, offset, distance, (vector){0, 0},
                        person->radius + CROWD_POLICY.wall_space, 1);
}

static void see_kerb(const walker *person, const capsule *kerb, perception *view)
{
    vector offset = capsule_offset(kerb, person->position);
    double square = vector_dot(offset, offset), reach = kerb->radius + person->radius;
    if (square > (reach + CROWD_POLICY.edge_sight) * (reach + CROWD_POLICY.edge_sight) ||
        square == 0)
        return;
    double distance = sqrt(square);
    add_bound(view, vector_scale(offset, -1 / distance), distance - reach,
              CROWD_POLICY.wall_weight);
}

static void see_path_edges(const foot_map *map, const foot_link *link, const walker *person,
                           const intent *want, perception *view)
{
    vector own_side = vector_scale(vector_left(link->way.direction), map->side);
    double across = vector_dot(vector_subtract(person->position, link->way.start), own_side);
    double half = link->way.radius - person->radius;
    if (person->stage == STAGE_ADMITTED)
        half = crossing_half_width(link);
    bool crowded = person->queue != NONE || (person->held_up > 0 && person->contact_count > 3);
    bool keeps_half = crowded && link->reverse != NONE && !want->yielding;
    add_bound(view, own_side, half - across, CROWD_POLICY.edge_weight);
    add_bound(view, vector_scale(own_side, -1),
              keeps_half ? across - person->radius : half + across,
              keeps_half ? CROWD_POLICY.wall_weight / 2 : CROWD_POLICY.edge_weight);
}

void walk_see_walls(const crowd *people, walker *person, const intent *want, perception *view)
{
    const foot_map *map = people->map;
    const foot_link *link = link_of(people, person);
    const wall *walls = map->walls.items;
    if (person->detour == NONE)
        see_path_edges(map, link, person, want, view);
    for (uint32_t i = link->obstacles.first; i < link->obstacles.end; i++)
        see_obstacle(&people->types[person->type], person, &walls[i], view);
    /* Those at a crossing are about to step off the kerb, or stop short of it by themselves. */
    if (person->stage != STAGE_CLEAR)
        return;
    if (person->wall_room < CROWD_POLICY.touching) {
        for (uint32_t i = link->kerbs.first; i < link->kerbs.end; i++)
            see_kerb(person, &walls[i].shape, view);
    } else if (person->fence_is_kerb) {
        add_bound(view, (vector){person->fence_x, person->fence_y}, person->fence_room,
                  CROWD_POLICY.wall_weight);
    }
}
