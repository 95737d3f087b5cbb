/* The rules that every run must keep, whatever the network. */
#include "sim/property/judge.h"

#include "support/support.h"

#include <math.h>
#include <stdlib.h>

#define LEVEL 2.5          /* metres of height that part two levels */
#define TOUCH 0.1          /* metres by which two bodies may overlap */
#define OFF_THE_WAY 2.0    /* metres that a centre may lie beyond the edge */
#define NEAR_WAYPOINT 12.0 /* metres within which either side, and either limit, will do */
#define TURNING_CIRCLE 8.0 /* metres from a two-way dead end within which a vehicle turns round */
#define MOST_BRAKING 9.0   /* m/s² */
#define MOST_CORNERING 7.0 /* m/s² */
#define MOST_SLIDING 2.0   /* m/s */

typedef struct way {
    wpt_point start;
    double east, north, rise, length; /* east and north make a unit vector */
    double half_width, limit;
    wpt_kind kind;
    bool two_way;
    bool starts_at_dead_end;
    double divide; /* how far its lanes reach beyond the middle, where it has the more */
} way;

typedef struct record {
    wpt_pose last;
    wpt_point anchor;
    double anchored_at;
} record;

struct judge {
    wpt_agent_type types[WPT_MAX_AGENT_TYPES];
    way *ways;
    size_t way_count;
    double kerb_side; /* 1 for the left */
    double patience;
    record *records;
    double time;
    unsigned frames;
    bool allows_passing;
    verdict result;
};

static way measure_way(const wpt_network *network, wpt_id from, wpt_id to)
{
    wpt_link link;
    wpt_waypoint a, b;
    wpt_network_get_link(network, from, to, &link, sizeof link);
    wpt_network_get_waypoint(network, from, &a, sizeof a);
    wpt_network_get_waypoint(network, to, &b, sizeof b);
    wpt_link back = {.lanes = 0};
    wpt_network_get_link(network, to, from, &back, sizeof back);
    double half_width = fmax(link.width, fmax(a.width, b.width)) / 2;
    double angle = atan2(b.position.y - a.position.y, b.position.x - a.position.x);
    return (way){a.position,
                 cos(angle),
                 sin(angle),
                 b.position.z - a.position.z,
                 hypot(b.position.x - a.position.x, b.position.y - a.position.y) + 1e-6,
                 half_width,
                 link.speed,
                 link.kind,
                 link.two_way,
                 link.two_way && wpt_network_neighbours(network, from, NULL) == 1,
                 half_width * fmax(link.lanes - back.lanes, 0) / (link.lanes + back.lanes)};
}

judge *judge_new(const wpt_network *network, double patience)
{
    judge *self = calloc(1, sizeof *self);
    ck_assert_ptr_nonnull(self);
    self->ways = calloc(wpt_network_link_count(network) + 1, sizeof *self->ways);
    ck_assert_ptr_nonnull(self->ways);
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
        const wpt_id *others;
        wpt_id id = wpt_network_id_at(network, i);
        for (size_t j = wpt_network_neighbours(network, id, &others); j-- > 0;)
            self->ways[self->way_count++] = measure_way(network, id, others[j]);
    }
    for (size_t i = 0; i < wpt_network_agent_type_count(network); i++)
        wpt_network_get_agent_type(network, i, &self->types[i], sizeof self->types[i]);
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    self->kerb_side = settings.drive == WPT_DRIVE_LEFT ? 1 : -1;
    self->patience = patience;
    return self;
}

void judge_free(judge *self)
{
    free(self->ways);
    free(self->records);
    free(self);
}

void judge_allow_passing(judge *self)
{
    self->allows_passing = true;
}

verdict judge_verdict(const judge *self)
{
    return self->result;
}

static bool is_hidden(const wpt_pose *pose)
{
    return pose->state == WPT_STATE_INSIDE || pose->state == WPT_STATE_AWAY;
}

static double half_extent(const wpt_agent_type *type, double heading, double axis)
{
    return (type->length * fabs(cos(heading - axis)) + type->width * fabs(sin(heading - axis))) / 2;
}

/* Two people are discs. All other pairs are rectangles, which overlap unless an axis parts them. */
static bool overlap(const judge *self, const wpt_pose *a, const wpt_pose *b)
{
    const wpt_agent_type *first = &self->types[a->type], *second = &self->types[b->type];
    double x = b->position.x - a->position.x, y = b->position.y - a->position.y;
    double reach = (first->length + first->width + second->length + second->width) / 2;
    if (x * x + y * y > reach * reach || fabs(a->position.z - b->position.z) >= LEVEL ||
        is_hidden(b))
        return false;
    if (a->kind == WPT_KIND_FOOTPATH && b->kind == WPT_KIND_FOOTPATH)
        return hypot(x, y) < (first->width + second->width) / 2 - TOUCH;
    for (int i = 0; i < 4; i++) {
        double axis = (i < 2 ? a->heading : b->heading) + (i % 2 ? M_PI / 2 : 0);
        if (fabs(x * cos(axis) + y * sin(axis)) >=
            half_extent(first, a->heading, axis) + half_extent(second, b->heading, axis) - TOUCH)
            return false;
    }
    return true;
}

static const char *judge_place(const judge *self, const wpt_pose *pose)
{
    bool on_way = false, on_level = false, on_side = false;
    double limit = 0, east = cos((double)pose->heading), north = sin((double)pose->heading);
    for (const way *path = self->ways; path < self->ways + self->way_count; path++) {
        double x = pose->position.x - path->start.x, y = pose->position.y - path->start.y;
        double along = x * path->east + y * path->north, left = y * path->east - x * path->north;
        if (path->kind != pose->kind || fabs(left) > path->half_width + NEAR_WAYPOINT)
            continue;
        double within = fmin(fmax(along, 0), path->length);
        double beyond = hypot(along - within, left) - path->half_width;
        if (beyond > NEAR_WAYPOINT)
            continue;
        limit = fmax(limit, path->limit);
        on_level |=
            fabs(path->start.z + path->rise * within / path->length - pose->position.z) < LEVEL;
        if (beyond > OFF_THE_WAY && !(path->starts_at_dead_end && pose->kind != WPT_KIND_FOOTPATH &&
                                      hypot(x, y) <= TURNING_CIRCLE))
            continue;
        on_way = true;
        on_side |= fmin(along, path->length - along) < path->half_width + NEAR_WAYPOINT ||
                   (east * path->east + north * path->north > 0.7 &&
                    (!path->two_way || left * self->kerb_side > -path->divide));
    }
    if (!on_way || !on_level)
        return on_way ? "at the wrong height" : "off the way";
    if (pose->kind == WPT_KIND_FOOTPATH)
        return NULL;
    return !on_side && !self->allows_passing  ? "on the wrong side"
           : pose->speed > limit * 1.02 + 0.1 ? "speeding"
                                              : NULL;
}

static const char *judge_motion(const wpt_pose *before, const wpt_pose *now, double step)
{
    double x = now->position.x - before->position.x, y = now->position.y - before->position.y;
    double moved = sqrt(x * x + y * y);
    double fast = fmaxf(now->speed, before->speed), slow = fminf(now->speed, before->speed);
    if (!(moved <= (fast * 1.1 + 0.5) * step + 0.02) ||
        !(fabs(now->position.z - before->position.z) <= moved + 0.1))
        return "jump";
    if (moved < (slow / 2 - 0.5) * step - 0.02)
        return "speed without motion";
    if (now->kind == WPT_KIND_FOOTPATH)
        return NULL;
    if (fast - slow > MOST_BRAKING * step + 0.02)
        return "sudden speed change";
    double turn = remainder((double)now->heading - before->heading, 2 * M_PI);
    if (slow * fabs(turn) > MOST_CORNERING * step)
        return "cornering too fast";
    if (fabs(turn) > moved * 1.2 + 0.03)
        return "spin";
    double east = cos(before->heading + turn / 2), north = sin(before->heading + turn / 2);
    return fmax(fabs(y * east - x * north), -(x * east + y * north)) > MOST_SLIDING * step
               ? "sliding"
               : NULL;
}

static const char *judge_agent(judge *self, record *past, const wpt_pose *now, double time)
{
    double x = now->position.x - past->anchor.x, y = now->position.y - past->anchor.y;
    if (self->frames == 0 || is_hidden(now) || x * x + y * y > 1) {
        past->anchor = now->position;
        past->anchored_at = time;
    }
    if (is_hidden(now))
        return NULL;
    if (time - past->anchored_at > self->patience)
        return "stuck";
    const char *rule = self->frames % 10 == 0 ? judge_place(self, now) : NULL;
    if (rule || self->frames == 0 || is_hidden(&past->last))
        return rule;
    return now->id != past->last.id ? "replaced"
                                    : judge_motion(&past->last, now, time - self->time);
}

bool judge_frame(judge *self, const wpt_pose *poses, size_t count, double time)
{
    if (!self->records) {
        self->records = calloc(count + 1, sizeof *self->records);
        ck_assert_ptr_nonnull(self->records);
    }
    for (size_t i = 0; i < count && !self->result.rule; i++) {
        const wpt_pose *pose = &poses[i];
        self->result = (verdict){judge_agent(self, &self->records[i], pose, time), time, pose->id,
                                 WPT_NO_AGENT, pose->position};
        for (size_t j = 0; j < i && !self->result.rule && !is_hidden(pose); j++)
            if (overlap(self, pose, &poses[j]))
                self->result = (verdict){"overlap", time, pose->id, poses[j].id, pose->position};
        self->records[i].last = *pose;
    }
    self->time = time;
    self->frames++;
    return !self->result.rule;
}
