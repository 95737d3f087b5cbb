/*
 * The lanes that cars may use, and their arrows. `lanes` counts bus lanes but not bicycle lanes,
 * while a list such as `turn:lanes` has an entry for both. Bus lanes are mapped in three ways: in
 * a list (`bus:lanes`), by number (`lanes:bus`) or by side (`busway`).
 */
#include "import/tags/parts.h"

#include "support/minmax.h"

#include <string.h>
#include <waypoint/graph.h>

enum {
    LONGEST_LIST = 32
};

/* One direction of a way. */
typedef struct carriageway {
    const tag_set *tags;
    way_profile *profile;
    size_t direction;
    wpt_drive drive;
    int marked;            /* lanes, for buses too */
    int listed;            /* entries in its lists of who may use each lane; 0 if it has none */
    uint32_t not_for_cars; /* a bit for each of those, from the driver's left */
} carriageway;

static bool is_one_way(const way_profile *profile)
{
    return !profile->lanes[0] || !profile->lanes[1];
}

static int count_or(const char *value, int otherwise, way_profile *profile)
{
    return (int)measure_or(value, no_units, 0, 2 * MOST_LANES, otherwise, profile);
}

static int lanes_or(const tag_set *tags, const char *suffix, int otherwise, way_profile *profile)
{
    return (int)measure_or(tag_value_with(tags, "lanes", suffix), no_units, 1, 2 * MOST_LANES,
                           otherwise, profile);
}

static int count_bus_lanes(const tag_set *tags, const char *suffix, way_profile *profile)
{
    return count_or(tag_first_of(tags, "lanes:psv lanes:bus", suffix), 0, profile);
}

static bool has_contraflow(const tag_set *tags)
{
    return value_is(tag_first_of(tags, "oneway:bus oneway:psv", ""), "no") ||
           tag_is(tags, "busway", "opposite_lane") ||
           tag_is(tags, "busway:left", "opposite_lane") ||
           tag_is(tags, "busway:right", "opposite_lane");
}

static int count_one_way(const tag_set *tags, size_t direction, int usual, way_profile *profile)
{
    const char *against = direction_suffix(1 - direction);
    int contraflow = MAX(count_or(tag_value_with(tags, "lanes", against), 0, profile),
                         MAX(count_bus_lanes(tags, against, profile), (int)has_contraflow(tags)));
    profile->has_other_lanes = contraflow > 0;
    int all = lanes_or(tags, "", usual + contraflow, profile);
    return lanes_or(tags, direction_suffix(direction), all - contraflow, profile);
}

static void count_two_way(const tag_set *tags, int lanes[2], way_profile *profile)
{
    int all = lanes_or(tags, "", 2, profile) - lanes_or(tags, ":both_ways", 0, profile);
    /* Where one side alone has a bus lane, that is the odd one. */
    int surplus =
        count_bus_lanes(tags, ":forward", profile) - count_bus_lanes(tags, ":backward", profile);
    lanes[1] = lanes_or(tags, ":backward", 0, profile);
    lanes[0] = lanes_or(tags, ":forward", lanes[1] > 0 ? all - lanes[1] : (all + surplus + 1) / 2,
                        profile);
    lanes[1] = lanes[1] > 0 ? lanes[1] : all - lanes[0];
}

/* The list, such as "yes|no", of the first of these keys that has one for this direction. */
static const char *find_list(const carriageway *way, const char *stems)
{
    const char *list =
        tag_first_of(way->tags, stems, way->direction ? ":lanes:backward" : ":lanes:forward");
    return *list || !is_one_way(way->profile) ? list : tag_first_of(way->tags, stems, ":lanes");
}

static int list_length(const char *list)
{
    int count = *list != '\0';
    for (; *list; list++)
        count += *list == '|';
    return count;
}

static const char *list_entry(const char *list, int index)
{
    for (; index > 0 && *list; list++)
        index -= *list == '|';
    return list;
}

static bool entry_is(const char *list, int index, const char *words)
{
    const char *entry = list_entry(list, index);
    return is_among(entry, strcspn(entry, ";|"), words);
}

static void read_lane_access(carriageway *way)
{
    const char *cars = find_list(way, CAR_KEYS), *bicycles = find_list(way, "bicycle");
    const char *buses = find_list(way, "bus psv taxi");
    /* A bicycle lane that `lanes` counts too is one that cars share. */
    if (list_length(bicycles) <= way->marked)
        bicycles = "";
    way->listed =
        MIN(MAX(list_length(cars), MAX(list_length(buses), list_length(bicycles))), LONGEST_LIST);
    for (int i = 0; i < way->listed; i++) {
        bool is_reserved = entry_is(buses, i, "designated") || entry_is(bicycles, i, "designated");
        if (entry_is(cars, i, "no private bus psv") ||
            (is_reserved && !entry_is(cars, i, "yes designated permissive destination")))
            way->not_for_cars |= UINT32_C(1) << i;
    }
}

/* Those that are mapped by number or by side. */
static int count_reserved(const carriageway *way)
{
    const tag_set *tags = way->tags;
    way_profile *profile = way->profile;
    if (*tag_first_of(tags, "lanes:psv lanes:bus", ":forward") ||
        *tag_first_of(tags, "lanes:psv lanes:bus", ":backward"))
        return count_bus_lanes(tags, direction_suffix(way->direction), profile);
    bool both = tag_is(tags, "busway", "lane") || tag_is(tags, "busway:both", "lane");
    bool left = tag_is(tags, "busway:left", "lane"), right = tag_is(tags, "busway:right", "lane");
    int all = count_bus_lanes(tags, "", profile);
    if (is_one_way(profile)) {
        int contraflow = value_is(tag_first_of(tags, "oneway:bus oneway:psv", ""), "no");
        return MAX(all - (int)has_contraflow(tags), MAX(left + right - contraflow, (int)both));
    }
    bool keeps_right = (way->direction == 0) == (way->drive == WPT_DRIVE_RIGHT);
    if (both || left || right)
        return both || (keeps_right ? right : left);
    bool is_wider = 2 * way->marked > lanes_or(tags, "", 2, &(way_profile){0});
    return all / 2 + (all % 2 && is_wider);
}

/* The arrows of one lane, such as "through;right". Any other word leaves it unmarked. */
static uint8_t read_arrows(const char *lane, wpt_drive drive)
{
    unsigned arrows = 0;
    for (;; lane++) {
        size_t length = strcspn(lane, ";|");
        if (is_among(lane, length, "left slight_left sharp_left"))
            arrows |= WPT_TURN_LEFT;
        else if (is_among(lane, length, "right slight_right sharp_right"))
            arrows |= WPT_TURN_RIGHT;
        else if (is_among(lane, length, "through"))
            arrows |= WPT_TURN_STRAIGHT;
        else if (is_among(lane, length, "reverse"))
            arrows |= drive == WPT_DRIVE_LEFT ? WPT_TURN_RIGHT : WPT_TURN_LEFT;
        lane += length;
        if (*lane != ';')
            return (uint8_t)arrows;
    }
}

/* A map lists the lanes from the driver's left, and a network from the kerb. */
static void read_turn_lanes(const carriageway *way, int count)
{
    const char *list = find_list(way, "turn");
    int length = list_length(list);
    uint32_t skipped = length == way->listed ? way->not_for_cars : 0;
    /* A bus lane that no list places is at the kerb. */
    if (way->listed == 0 && length == way->marked && length > count)
        skipped = ((UINT32_C(1) << (length - count)) - 1)
                  << (way->drive == WPT_DRIVE_LEFT ? 0 : count);
    uint8_t arrows[LONGEST_LIST];
    int kept = 0;
    for (int i = 0; i < MIN(length, LONGEST_LIST); i++)
        if (!(skipped >> i & 1))
            arrows[kept++] = read_arrows(list_entry(list, i), way->drive);
    way->profile->odd_values += length > 0 && kept != count;
    for (int i = 0; kept == count && i < count; i++)
        way->profile->turns[way->direction][way->drive == WPT_DRIVE_LEFT ? i : count - 1 - i] =
            arrows[i];
}

static int count_for_cars(const carriageway *way)
{
    if (way->listed == 0)
        return way->marked - count_reserved(way);
    int count = 0;
    for (int i = 0; i < way->listed; i++)
        count += !(way->not_for_cars >> i & 1);
    return count;
}

void read_lanes(const tag_set *tags, int usual_one_way, wpt_drive drive, way_profile *profile)
{
    int marked[2];
    if (is_one_way(profile))
        marked[0] = marked[1] = count_one_way(tags, !profile->lanes[0], usual_one_way, profile);
    else
        count_two_way(tags, marked, profile);
    for (size_t direction = 0; direction < 2; direction++) {
        if (!profile->lanes[direction])
            continue;
        carriageway way = {tags, profile, direction, drive, MAX(marked[direction], 1)};
        read_lane_access(&way);
        int count = count_for_cars(&way);
        profile->has_other_lanes |= count < MAX(way.marked, way.listed);
        count = CLAMP(count, 1, MOST_LANES);
        profile->lanes[direction] = (uint8_t)count;
        read_turn_lanes(&way, count);
    }
}
