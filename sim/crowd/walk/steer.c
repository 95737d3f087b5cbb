/* Picks the velocity that best trades progress against the time to the next collision. */
#include "crowd/walk/walk.h"

#define OPTIONS 16
#define STANDING (OPTIONS - 2)
#define CARRYING_ON (OPTIONS - 1)

/* Shares of the wanted speed: ahead, and to the side that people keep to. */
static const float option_ahead[OPTIONS] = {1,      0.990F, 0.990F, 0.951F, 0.951F, 0.829F,
                                            0.829F, 0.45F,  0.45F,  0.55F,  0.35F,  0.35F,
                                            0,      0,      0,      0};
static const float option_aside[OPTIONS] = {0,       0.139F, -0.139F, 0.309F, -0.309F, 0.559F,
                                            -0.559F, 0.7F,   -0.7F,   0,      0.25F,   -0.25F,
                                            0.5F,    -0.5F,  0,       0};

typedef struct options {
    float x[OPTIONS], y[OPTIONS], cost[OPTIONS];
} options;

/* Without a comparison, so that compilers turn the loops below into vector instructions. */
static inline float positive_part(float value)
{
    return 0.5F * (value + fabsf(value));
}

/* It grows as the collision comes sooner, and as it is more nearly head on. */
static inline float collision_cost(threat disc, float x, float y)
{
    float closing_x = x - disc.velocity_x, closing_y = y - disc.velocity_y;
    float radius_squared = disc.radius * disc.radius;
    float a = closing_x * closing_x + closing_y * closing_y;
    float b = closing_x * disc.x + closing_y * disc.y;
    float c = disc.x * disc.x + disc.y * disc.y - radius_squared;
    float discriminant = positive_part(b * b - a * c);
    /* The time to the collision is c / rate. */
    float rate = positive_part(b + sqrtf(discriminant));
    float soonness = positive_part(rate - c * (1 / CROWD_POLICY.horizon));
    return disc.weight * CROWD_POLICY.collision_cost * discriminant * soonness /
           (a * radius_squared * (c + 0.3F * rate) + 1e-9F);
}

static inline float overshoot(bound edge, float x, float y)
{
    return edge.weight *
           positive_part(x * edge.x + y * edge.y - edge.gap * (1 / CROWD_POLICY.edge_horizon));
}

static bool is_clear(const perception *view, float x, float y)
{
    float cost = 0;
    for (uint32_t i = 0; i < view->threat_count; i++)
        cost += collision_cost(view->threats[i], x, y);
    for (uint32_t i = 0; i < view->bound_count; i++)
        cost += overshoot(view->bounds[i], x, y);
    return cost == 0;
}

static void list_options(options *list, const walker *person, const intent *want, float side)
{
    float speed = (float)want->speed, inverse = 1 / speed;
    float ahead_x = (float)want->direction.x, ahead_y = (float)want->direction.y;
    float aside_x = -ahead_y * side, aside_y = ahead_x * side;
    float now_x = (float)person->chosen.x, now_y = (float)person->chosen.y;
    for (int i = 0; i < OPTIONS; i++) {
        list->x[i] = speed * (option_ahead[i] * ahead_x + option_aside[i] * aside_x);
        list->y[i] = speed * (option_ahead[i] * ahead_y + option_aside[i] * aside_y);
    }
    if (now_x * now_x + now_y * now_y <= speed * speed * 1.001F) {
        list->x[CARRYING_ON] = now_x;
        list->y[CARRYING_ON] = now_y;
    }
    float change_cost = CROWD_POLICY.change_cost / (float)(want->full_speed * want->full_speed);
    float swerve_cost = want->waiting ? 4 * CROWD_POLICY.swerve_cost : CROWD_POLICY.swerve_cost;
    for (int i = 0; i < OPTIONS; i++) {
        float ahead = (list->x[i] * ahead_x + list->y[i] * ahead_y) * inverse;
        float aside = (list->x[i] * aside_x + list->y[i] * aside_y) * inverse;
        float change_x = list->x[i] - now_x, change_y = list->y[i] - now_y;
        list->cost[i] = 1 - ahead + swerve_cost * aside * aside +
                        CROWD_POLICY.wrong_side_cost * positive_part(-aside) +
                        change_cost * (change_x * change_x + change_y * change_y);
    }
}

vector walk_choose_velocity(const walker *person, const intent *want, const perception *view,
                            double side)
{
    vector wanted = vector_scale(want->direction, want->speed);
    if (want->speed == 0 || want->blind || is_clear(view, (float)wanted.x, (float)wanted.y))
        return wanted;
    options list;
    list_options(&list, person, want, (float)side);
    /* Standing suits those who queue or give way, and suits others less the longer they have stood.
     */
    float restlessness =
        (want->waiting || view->outranked) && !want->yielding ? -0.35F : 0.1F * person->held_up;
    if (want->yielding || (person->priority && !view->outranked))
        restlessness = 2;
    list.cost[STANDING] += restlessness;
    if (list.x[CARRYING_ON] == 0 && list.y[CARRYING_ON] == 0)
        list.cost[CARRYING_ON] += restlessness;
    for (uint32_t j = 0; j < view->threat_count; j++) {
        threat disc = view->threats[j];
        for (int i = 0; i < OPTIONS; i++)
            list.cost[i] += collision_cost(disc, list.x[i], list.y[i]);
    }
    for (uint32_t j = 0; j < view->bound_count; j++) {
        bound edge = view->bounds[j];
        for (int i = 0; i < OPTIONS; i++)
            list.cost[i] += overshoot(edge, list.x[i], list.y[i]);
    }
    int best = 0;
    float least = list.cost[0];
    for (int i = 1; i < OPTIONS; i++) {
        best = list.cost[i] < least ? i : best;
        least = MIN(least, list.cost[i]);
    }
    return (vector){list.x[best], list.y[best]};
}
