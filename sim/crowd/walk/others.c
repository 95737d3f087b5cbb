/* What somebody notices of other people. */
#include "crowd/grid.h"
#include "crowd/walk/walk.h"

/* Within this gap of a wall. */
#define HEMMED_IN 0.2F

/* How many of the nearest people one reacts to. */
#define HEEDED 5

/* Of the push of one who touches them, below which people stay put; and their share of speed then.
 */
#define LEAST_PUSH 0.3
#define SHUFFLE 0.3

#define SHORTLIST_SIZE 24

typedef struct neighbour {
    float gap;
    uint32_t slot;
} neighbour;

/* Neighbours, of whom only the nearest few matter. */
typedef struct shortlist {
    neighbour items[SHORTLIST_SIZE];
    uint32_t count;
} shortlist;

/* Keeps the `limit` nearest, nearest first, if there are more. */
static void shortlist_trim(shortlist *list, uint32_t limit)
{
    if (list->count <= limit)
        return;
    for (uint32_t i = 1; i < list->count; i++) {
        neighbour item = list->items[i];
        uint32_t at = MIN(i, limit);
        for (; at > 0 && list->items[at - 1].gap > item.gap; at--)
            list->items[at] = list->items[at - 1];
        list->items[at] = item;
    }
    list->count = limit;
}

/* It writes first and counts afterwards, because a branch here would be mispredicted often. */
static inline void shortlist_offer(shortlist *list, uint32_t limit, neighbour item, bool wanted)
{
    list->items[list->count] = item;
    list->count += wanted;
    if (list->count == SHORTLIST_SIZE)
        shortlist_trim(list, limit);
}

static void keep_contacts(walker *person, shortlist *near)
{
    person->people_room = (float)MOST_PEOPLE_ROOM;
    if (near->count > MOST_CONTACTS) {
        near->items[near->count++] = (neighbour){FAR_OFF, NONE};
        shortlist_trim(near, MOST_CONTACTS + 1);
        person->people_room = near->items[MOST_CONTACTS].gap;
    }
    person->contact_count = MIN(near->count, MOST_CONTACTS);
    person->contact_room = (float)MOST_PEOPLE_ROOM;
    for (uint32_t i = 0; i < person->contact_count; i++) {
        person->contacts[i] = near->items[i].slot;
        person->contact_room = MIN(person->contact_room, near->items[i].gap);
    }
}

/* Lists those near enough to touch soon, and those in view up to `sight` metres away. */
static void survey(crowd *people, uint32_t slot, float sight, shortlist *in_view)
{
    walker *person = &people->walkers[slot];
    const walker_type *type = &people->types[person->type];
    sighting self = people->seen[slot];
    float gaze_x = person->gaze_x, gaze_y = person->gaze_y;
    float cosine = (float)type->view_cosine, height = (float)type->view_height;
    double feel = person->radius + people->top_radius + MOST_PEOPLE_ROOM;
    vector ahead = vector_along(self.position, (vector){gaze_x, gaze_y}, sight / 2);
    shortlist near;
    near.count = in_view->count = 0;
    grid_walk walk;
    grid_walk_in(&walk, &people->grid,
                 box_union(box_around(self.position, feel), box_around(ahead, sight / 2)));
    for (uint32_t other; (other = grid_next(&walk)) != NONE;) {
        const sighting *seen = &people->seen[other];
        float x = (float)(seen->position.x - self.position.x);
        float y = (float)(seen->position.y - self.position.y);
        float distance = sqrtf(x * x + y * y);
        neighbour item = {distance - self.radius - seen->radius, other};
        int counts = (other != slot) & on_one_level(&self, seen);
        int visible = (distance < sight) & (x * gaze_x + y * gaze_y >= cosine * distance) &
                      (fabsf(seen->z - self.z) <= height);
        shortlist_offer(&near, MOST_CONTACTS + 1, item,
                        counts & (item.gap < (float)MOST_PEOPLE_ROOM));
        shortlist_offer(in_view, HEEDED, item,
                        counts & (visible | (item.gap < (float)CROWD_POLICY.touching)));
    }
    shortlist_trim(in_view, HEEDED);
    keep_contacts(person, &near);
}

void walk_feel_people(crowd *people, uint32_t slot)
{
    shortlist touching;
    survey(people, slot, 0, &touching);
}

static void yield(intent *want, vector direction)
{
    want->direction = vector_unit(direction);
    want->speed = want->full_speed * 0.7;
    want->yielding = true;
}

void walk_step_aside(intent *want, vector away, vector passing)
{
    vector aside = vector_left(passing);
    yield(want, vector_along(away, aside, vector_dot(aside, away) < 0 ? -1 : 1));
}

/* False if they are not in the way of the other. */
static bool make_way(const walker *person, const sighting *other, intent *want)
{
    vector away = vector_subtract(person->position, other->position);
    vector passing = vector_unit((vector){other->velocity_x, other->velocity_y});
    double reach = person->radius + other->radius, gap = vector_length(away) - reach;
    double ahead = vector_dot(away, passing);
    bool in_line = gap < CROWD_POLICY.press_range && ahead > 0 &&
                   fabs(vector_cross(passing, away)) < reach + 0.05;
    bool hemmed_in = person->fence_room < HEMMED_IN;
    if (!in_line && !(hemmed_in && gap < CROWD_POLICY.touching && ahead > -reach / 2))
        return false;
    away = vector_unit(away);
    /* By a wall there is no stepping aside, but going straight away from them slides along it. */
    want->blind = hemmed_in && gap < 2 * CROWD_POLICY.touching;
    if (want->blind)
        yield(want, vector_along(away, passing, in_line ? 0.5 : 0));
    else if (want->speed < want->full_speed || vector_dot(want->direction, passing) < 0.7)
        walk_step_aside(want, away, passing);
    return true;
}

/* The most urgent of those who press on them sets where they go, and lends them urgency. */
static void give_way(const crowd *people, walker *person, intent *want)
{
    person->priority = person->earned_priority;
    if (person->contact_room > CROWD_POLICY.press_range)
        return;
    const intent unhindered = *want;
    for (uint32_t i = 0; i < person->contact_count; i++) {
        const sighting *other = &people->seen[person->contacts[i]];
        if (other->priority <= person->priority + 1 || (other->priority & PRIORITY_LOANS) == 0)
            continue;
        intent changed = unhindered;
        if (!make_way(person, other, &changed))
            continue;
        *want = changed;
        person->priority = other->priority - 1;
        person->wait = WAIT_GIVING_WAY;
        person->waits_for = person->contacts[i];
    }
}

/* Those who wait or give way back off from whoever they touch, so a crush opens from its rim. */
static void ease_crush(const crowd *people, const walker *person, intent *want)
{
    if (person->contact_room > CROWD_POLICY.elbow_room || !(want->waiting || want->yielding) ||
        person->activity != ACTIVITY_WALKING || person->is_held || !is_by_road(people, person))
        return;
    vector push = {0, 0};
    for (uint32_t i = 0; i < person->contact_count; i++) {
        const sighting *other = &people->seen[person->contacts[i]];
        vector away = vector_subtract(person->position, other->position);
        double gap = vector_length(away) - person->radius - other->radius;
        push = vector_along(push, vector_unit(away), MAX(1 - gap / CROWD_POLICY.elbow_room, 0));
    }
    if (vector_length(push) < LEAST_PUSH)
        return;
    if (want->yielding) {
        want->direction = vector_unit(vector_add(want->direction, push));
    } else {
        yield(want, push);
        want->speed = want->full_speed * SHUFFLE;
    }
    want->blind = true;
}

void walk_see_people(crowd *people, uint32_t slot, intent *want, perception *view)
{
    walker *person = &people->walkers[slot];
    shortlist in_view;
    survey(people, slot,
           (float)MIN(people->types[person->type].view_distance, CROWD_POLICY.people_sight),
           &in_view);
    give_way(people, person, want);
    for (uint32_t i = 0; i < in_view.count; i++) {
        const sighting *other = &people->seen[in_view.items[i].slot];
        vector offset = vector_subtract(other->position, person->position);
        vector velocity = {other->velocity_x, other->velocity_y};
        double reach = person->radius + other->radius, gap = in_view.items[i].gap;
        bool blocks = gap < 0.8 && vector_dot(offset, want->direction) > 0.5 * (gap + reach);
        if (other->queue != NONE && !want->yielding &&
            walk_join_queue(people, person, other, want)) {
            person->wait = WAIT_QUEUE;
            person->waits_for = in_view.items[i].slot;
            continue;
        }
        if (blocks && person->wait == WAIT_NONE) {
            person->wait = WAIT_PERSON;
            person->waits_for = in_view.items[i].slot;
        }
        view->outranked |= gap < 1.5 && other->priority > person->priority &&
                           vector_dot(offset, want->direction) > 0 &&
                           vector_dot(velocity, want->direction) < 0;
        view->opposed |= blocks && other->priority != 0 && other->priority < person->priority;
        double weight = other->priority >= person->priority ? 1
                        : gap < CROWD_POLICY.press_range    ? 0
                                                            : 0.1;
        perceive_threat(view, offset, gap + reach, velocity, reach + CROWD_POLICY.personal_space,
                        weight);
    }
    ease_crush(people, person, want);
}
