/*
 * The sections of a snapshot of version 2. Each is a table: a tag, the size of an item and their
 * count, then the items. A reader skips tags and the ends of items that it does not know.
 */
#include "saves/saves.h"

#define TAG(a, b, c, d)                                                                            \
    ((uint32_t)(a) | (uint32_t)(b) << 8 | (uint32_t)(c) << 16 | (uint32_t)(d) << 24)

enum {
    TAG_FINGERPRINTS = TAG('M', 'A', 'P', ' '),
    TAG_CLOCK = TAG('C', 'L', 'C', 'K'),
    TAG_TYPE = TAG('T', 'Y', 'P', 'E'), /* a section for each, since names differ in length */
    TAG_ORDERS = TAG('O', 'R', 'D', 'R'),
    TAG_BODIES = TAG('B', 'O', 'D', 'Y'),
    TAG_CLOSED_LINKS = TAG('C', 'L', 'S', 'D'),
    TAG_LIMITS = TAG('L', 'I', 'M', 'T'),
    TAG_FORCED_SIGNALS = TAG('F', 'R', 'C', 'D'),
    TAG_HANDED_OVER = TAG('H', 'A', 'N', 'D'),
    TAG_FOCI = TAG('F', 'O', 'C', 'I'),
    TAG_PINNED = TAG('P', 'I', 'N', 'D'),
    TAG_EXACT_STATE = TAG('E', 'X', 'C', 'T'),
};

/* By wpt_kind. */
static const uint32_t agent_tags[KINDS] = {TAG('A', 'G', 'T', 'R'), TAG('A', 'G', 'T', 'F'),
                                           TAG('A', 'G', 'T', 'W')};
static const uint32_t signal_tags[KINDS] = {TAG('S', 'I', 'G', 'R'), TAG('S', 'I', 'G', 'F'),
                                            TAG('S', 'I', 'G', 'W')};

/* Bytes of the fields that agents of every kind have had from the start. */
#define SHORTEST_AGENT 76

typedef struct section_header {
    uint32_t tag, item_size, count;
} section_header;

/* Leaves room for the header, and returns where that is. */
static size_t begin_section(archive *out)
{
    section_header blank = {0};
    ARCHIVE(out, blank);
    return out->position - sizeof blank;
}

static void end_section(archive *out, size_t start, uint32_t tag, size_t count)
{
    size_t size = out->position - start - sizeof(section_header);
    section_header header = {tag, count ? (uint32_t)(size / count) : 0, (uint32_t)count};
    archive back = {.target = out->target, .size = out->size, .position = start};
    ARCHIVE(&back, header);
}

static void write_map(const wpt_map *map, archive *out)
{
    const catalogue *known = &map->catalogue;
    size_t start = begin_section(out);
    archive_wide(out, (uint64_t[]){map->network_fingerprint, map->fingerprint}, 2);
    end_section(out, start, TAG_FINGERPRINTS, 1);
    for (const wpt_agent_type *type = known->types; type < known->types + known->type_count;
         type++) {
        uint32_t fields[] = {type->kind, (uint32_t)strlen(type->name)};
        start = begin_section(out);
        ARCHIVE(out, fields);
        archive_bytes(out, (uint8_t *)type->name, fields[1]);
        end_section(out, start, TAG_TYPE, 1);
    }
    start = begin_section(out);
    for (size_t i = 0; i < known->order_count; i++) {
        order_record order = record_order(known, i);
        pass_order(out, &order);
    }
    end_section(out, start, TAG_ORDERS, known->order_count);
}

static void write_population(const population *agents, wpt_kind kind, archive *out)
{
    size_t start = begin_section(out);
    for (uint32_t slot = 0; slot < agents->slot_count; slot++) {
        agent_record agent;
        if (agents->class->id_at(agents, slot) == WPT_NO_AGENT)
            continue;
        agents->class->record(agents, slot, &agent);
        pass_agent(out, kind, &agent);
    }
    end_section(out, start, agent_tags[kind], agents->count);
    start = begin_section(out);
    size_t count = 0;
    signal_record signal;
    for (uint32_t next = 0; population_next_signal(agents, &next, &signal); count++)
        pass_signal(out, &signal);
    end_section(out, start, signal_tags[kind], count);
}

static void write_controls(game_controls *set, archive *out)
{
    size_t start = begin_section(out);
    ARCHIVE_ARRAY(out, set->closed.items, set->closed.count);
    end_section(out, start, TAG_CLOSED_LINKS, set->closed.count);
    start = begin_section(out);
    for (size_t i = 0; i < set->limits.count; i++)
        pass_limit(out, &set->limits.items[i]);
    end_section(out, start, TAG_LIMITS, set->limits.count);
    start = begin_section(out);
    ARCHIVE_ARRAY(out, set->forced.items, set->forced.count);
    end_section(out, start, TAG_FORCED_SIGNALS, set->forced.count);
    start = begin_section(out);
    for (size_t i = 0; i < set->handed.count; i++)
        pass_handed(out, &set->handed.items[i]);
    end_section(out, start, TAG_HANDED_OVER, set->handed.count);
    start = begin_section(out);
    for (size_t i = 0; i < set->focus_count; i++)
        pass_focus(out, &set->foci[i]);
    end_section(out, start, TAG_FOCI, set->focus_count);
}

static void write_pinned(const sim_state *state, archive *out)
{
    size_t start = begin_section(out), count = 0;
    for (size_t i = 0; i < state->agents.count; i++) {
        if (state->agents.items[i].is_pinned) {
            ARCHIVE(out, state->agents.items[i].id);
            count++;
        }
    }
    end_section(out, start, TAG_PINNED, count);
}

void sections_write(const sim_state *state, archive *out)
{
    write_map(state->map, out);
    sim_state clock = *state;
    size_t start = begin_section(out);
    pass_clock(out, &clock);
    end_section(out, start, TAG_CLOCK, 1);
    start = begin_section(out);
    for (size_t i = 0; i < state->bodies.count; i++)
        pass_body(out, &state->bodies.items[i]);
    end_section(out, start, TAG_BODIES, state->bodies.count);
    write_controls(&clock.controls, out);
    write_pinned(state, out);
    for (int kind = 0; kind < KINDS; kind++)
        write_population(state->populations[kind], (wpt_kind)kind, out);
    start = begin_section(out);
    exact_state_write(state, out);
    end_section(out, start, TAG_EXACT_STATE, (out->position - start - sizeof(section_header)) / 4);
}

static bool read_type(saved_game *game, archive *item)
{
    if (game->type_count == WPT_MAX_AGENT_TYPES)
        return false;
    saved_type *type = &game->types[game->type_count++];
    ARCHIVE(item, type->kind);
    ARCHIVE(item, type->name_length);
    type->name = (const char *)archive_take(item, type->name_length, 1);
    return type->name != NULL;
}

static wpt_status read_records(saved_game *game, uint32_t tag, archive *item)
{
    for (int kind = 0; kind < KINDS; kind++) {
        population_records *records = &game->populations[kind];
        if (tag == agent_tags[kind]) {
            agent_record agent = {0};
            pass_agent(item, (wpt_kind)kind, &agent);
            if (item->size < SHORTEST_AGENT)
                return WPT_ERROR_FORMAT;
            return ARRAY_PUSH(records->agents, agent) ? WPT_OK : WPT_ERROR_MEMORY;
        }
        if (tag == signal_tags[kind]) {
            signal_record signal = {0};
            pass_signal(item, &signal);
            return ARRAY_PUSH(records->signals, signal) ? WPT_OK : WPT_ERROR_MEMORY;
        }
    }
    return WPT_OK;
}

static wpt_status read_control(saved_game *game, uint32_t tag, archive *item)
{
    game_controls *set = &game->model.controls;
    closed_link link = {0};
    link_limit limit = {0};
    forced_signal signal = {0};
    handed_vehicle lent = {0};
    wpt_agent_id id = 0;
    switch (tag) {
    case TAG_CLOSED_LINKS:
        ARCHIVE(item, link);
        return ARRAY_PUSH(set->closed, link) ? WPT_OK : WPT_ERROR_MEMORY;
    case TAG_LIMITS:
        if (!pass_limit(item, &limit))
            return WPT_ERROR_FORMAT;
        return ARRAY_PUSH(set->limits, limit) ? WPT_OK : WPT_ERROR_MEMORY;
    case TAG_FORCED_SIGNALS:
        ARCHIVE(item, signal);
        return ARRAY_PUSH(set->forced, signal) ? WPT_OK : WPT_ERROR_MEMORY;
    case TAG_HANDED_OVER:
        if (set->handed.count == WPT_MAX_HANDED_OVER || !pass_handed(item, &lent))
            return WPT_ERROR_FORMAT;
        return ARRAY_PUSH(set->handed, lent) ? WPT_OK : WPT_ERROR_MEMORY;
    case TAG_FOCI:
        return set->focus_count < WPT_MAX_FOCI && pass_focus(item, &set->foci[set->focus_count++])
                   ? WPT_OK
                   : WPT_ERROR_FORMAT;
    case TAG_PINNED:
        ARCHIVE(item, id);
        return ARRAY_PUSH(game->pinned, id) ? WPT_OK : WPT_ERROR_MEMORY;
    default:
        return read_records(game, tag, item);
    }
}

static wpt_status read_item(saved_game *game, uint32_t tag, archive *item)
{
    wpt_body body = {0};
    order_record order = {0};
    switch (tag) {
    case TAG_FINGERPRINTS:
        archive_wide(item, &game->network_fingerprint, 1);
        archive_wide(item, &game->bake_fingerprint, 1);
        return WPT_OK;
    case TAG_CLOCK:
        pass_clock(item, &game->model);
        return WPT_OK;
    case TAG_TYPE:
        return read_type(game, item) ? WPT_OK : WPT_ERROR_FORMAT;
    case TAG_ORDERS:
        pass_order(item, &order);
        return ARRAY_PUSH(game->orders, order) ? WPT_OK : WPT_ERROR_MEMORY;
    case TAG_BODIES:
        pass_body(item, &body);
        return ARRAY_PUSH(game->model.bodies, body) ? WPT_OK : WPT_ERROR_MEMORY;
    default:
        return read_control(game, tag, item);
    }
}

wpt_status sections_read(saved_game *game, archive *in)
{
    while (in->position < in->size) {
        section_header header = {0};
        ARCHIVE(in, header);
        const uint8_t *items = archive_take(in, header.count, header.item_size);
        if (!items || header.item_size % 4 || (header.count && !header.item_size))
            return WPT_ERROR_FORMAT;
        if (header.tag == TAG_EXACT_STATE) {
            game->exact =
                (archive){.source = items, .size = (size_t)header.count * header.item_size};
            continue;
        }
        for (uint32_t i = 0; i < header.count; i++, items += header.item_size)
            TRY(read_item(game, header.tag, &(archive){.source = items, .size = header.item_size}));
    }
    return WPT_OK;
}
