/* Builds the contraction hierarchy: takes the roads out one by one, the least important first. */
#include "roads/bake/bake.h"
#include "support/heap.h"

/* A search for a way that makes a shortcut needless looks at no more roads than this. */
#define WITNESS_REACH 30

/* Arcs that the searches may look at, for each movement. A dense city needs a third of this. */
#define WORK_PER_MOVEMENT 1600

/* By how much a road may be more important than the next in line, and still go first. */
#define NEAR_ENOUGH 0.4F

typedef struct arc {
    uint32_t road, cost;
    uint32_t movements; /* that it stands for */
    climb_parts parts;
} arc;

/* Part of the pool. It moves to the pool's end when it is full. */
typedef struct arc_list {
    uint32_t first, count, capacity;
} arc_list;

typedef struct vertex {
    arc_list arcs[CLIMB_WAYS]; /* to and from the roads that are left */
    uint32_t depth;            /* of the hierarchy beneath it */
    uint32_t last_step;        /* the cheapest arc to it, but for that from the road being tried */
} vertex;

typedef struct shortcut {
    uint32_t from;
    arc way;
} shortcut;

typedef struct contraction {
    hierarchy *made;
    vertex *vertices;
    ARRAY(arc) pool;
    ARRAY(shortcut) shortcuts; /* for the road that was last tried */
    heap waiting;
    uint32_t *costs;         /* for each road, in the last search; UINT32_MAX if not reached */
    ARRAY(uint32_t) reached; /* by that search, again each time that their cost fell */
    int64_t work_left;
    bool has_memory;
} contraction;

/* NOLINTBEGIN(bugprone-macro-parentheses): `name` is declared here */
#define EACH_ARC(job, name, road, way)                                                             \
    for (arc *name = &(job)->pool.items[(job)->vertices[road].arcs[way].first],                    \
             *name##_end = name + (job)->vertices[road].arcs[way].count;                           \
         name < name##_end; name++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Of two arcs between the same roads, the cheaper stays. */
static void add_arc(contraction *job, uint32_t at, uint32_t way, arc added)
{
    EACH_ARC(job, old, at, way)
    {
        if (old->road == added.road) {
            *old = added.cost < old->cost ? added : *old;
            return;
        }
    }
    arc_list *list = &job->vertices[at].arcs[way];
    if (list->count == list->capacity) {
        uint32_t capacity = 2 * list->capacity + 4;
        if (!(job->has_memory &= ARRAY_RESERVE(job->pool, job->pool.count + capacity)))
            return;
        memcpy(&job->pool.items[job->pool.count], &job->pool.items[list->first],
               list->count * sizeof(arc));
        *list = (arc_list){(uint32_t)job->pool.count, list->count, capacity};
        job->pool.count += capacity;
    }
    job->pool.items[list->first + list->count++] = added;
}

static void connect(contraction *job, uint32_t from, arc way)
{
    add_arc(job, from, CLIMBS_ONWARD, way);
    add_arc(job, way.road, CLIMBS_BACK, (arc){from, way.cost, way.movements, way.parts});
}

static void remove_arc(contraction *job, uint32_t at, uint32_t way, uint32_t other)
{
    EACH_ARC(job, old, at, way)
    {
        if (old->road == other) {
            *old = old_end[-1];
            job->vertices[at].arcs[way].count--;
            return;
        }
    }
}

static void find_last_steps(contraction *job, uint32_t avoided)
{
    EACH_ARC(job, after, avoided, CLIMBS_ONWARD)
    {
        uint32_t least = UNREACHABLE;
        EACH_ARC(job, step, after->road, CLIMBS_BACK)
        {
            least = MIN(least, step->road == avoided ? UNREACHABLE : step->cost);
        }
        job->vertices[after->road].last_step = least;
    }
}

/* No road of this cost or more leads on to a witness that is still missing. */
static uint32_t hopeless_cost(const contraction *job, const arc *before, uint32_t avoided)
{
    uint32_t limit = 0;
    EACH_ARC(job, after, avoided, CLIMBS_ONWARD)
    {
        uint32_t through = add_costs(before->cost, after->cost);
        uint32_t last_step = job->vertices[after->road].last_step;
        bool is_missing = (job->costs[after->road] > through) & (through >= last_step);
        limit = MAX(limit, is_missing ? through - last_step + 1 : 0);
    }
    return limit;
}

/* Half of the arcs find a cheaper way, so a branch on that would often be mispredicted. */
static void reach_on(contraction *job, uint32_t from)
{
    uint32_t arc_count = job->vertices[from].arcs[CLIMBS_ONWARD].count;
    size_t count = job->reached.count;
    if (!(job->has_memory &= ARRAY_RESERVE(job->reached, count + arc_count)))
        return;
    uint32_t here = job->costs[from];
    EACH_ARC(job, way, from, CLIMBS_ONWARD)
    {
        uint32_t to = way->road, cost = here + way->cost, known = job->costs[to];
        job->costs[to] = MIN(cost, known);
        job->reached.items[count] = to;
        count += cost < known;
    }
    job->reached.count = count;
    job->work_left -= arc_count;
}

/*
 * Searches from a road before `avoided` for those after it, without passing through it. Witnesses
 * have few arcs, so going breadth first finds as many as Dijkstra's search, and needs no heap.
 */
static void seek_witnesses(contraction *job, const arc *before, uint32_t avoided)
{
    for (size_t i = 0; i < job->reached.count; i++)
        job->costs[job->reached.items[i]] = UINT32_MAX;
    job->reached.items[0] = before->road;
    job->reached.count = 1;
    job->costs[avoided] = job->costs[before->road] = 0;
    uint32_t left = WITNESS_REACH;
    for (size_t next = 0; next < job->reached.count && left > 0;) {
        uint32_t limit = hopeless_cost(job, before, avoided);
        for (size_t end = job->reached.count; next < end && left > 0; next++) {
            if (job->costs[job->reached.items[next]] < limit) {
                reach_on(job, job->reached.items[next]);
                left--;
            }
        }
    }
    job->costs[avoided] = UINT32_MAX;
}

/* No quickest route takes an arc from the start of the last search that it found a way round. */
static void drop_detours(contraction *job, uint32_t start)
{
    arc_list *list = &job->vertices[start].arcs[CLIMBS_ONWARD];
    arc *ways = &job->pool.items[list->first];
    for (uint32_t i = list->count; i-- > 0;) {
        if (job->costs[ways[i].road] < ways[i].cost) {
            remove_arc(job, ways[i].road, CLIMBS_BACK, start);
            ways[i] = ways[--list->count];
        }
    }
}

/* Lists the shortcuts that would replace a road. The lower the result, the sooner it should go. */
static float try_contracting(contraction *job, uint32_t index)
{
    const vertex *vertices = job->vertices;
    uint32_t removed = 1;
    uint64_t movements_removed = 1;
    uint64_t movements_added = 0;
    job->shortcuts.count = 0;
    for (uint32_t way = 0; way < CLIMB_WAYS; way++) {
        removed += vertices[index].arcs[way].count;
        EACH_ARC(job, old, index, way)
        {
            movements_removed += old->movements;
        }
    }
    find_last_steps(job, index);
    /* Its arcs become the next climbs, if it goes now. */
    uint32_t first = (uint32_t)job->made->ways[CLIMBS_BACK].climbs.count;
    EACH_ARC(job, before, index, CLIMBS_BACK)
    {
        climb_parts parts = {first++, (uint32_t)job->made->ways[CLIMBS_ONWARD].climbs.count};
        seek_witnesses(job, before, index);
        drop_detours(job, before->road);
        EACH_ARC(job, after, index, CLIMBS_ONWARD)
        {
            arc way = {after->road, add_costs(before->cost, after->cost),
                       before->movements + after->movements, parts};
            parts.second++;
            if (job->costs[way.road] <= way.cost)
                continue;
            job->has_memory &= ARRAY_PUSH(job->shortcuts, (shortcut){before->road, way});
            movements_added += way.movements;
        }
    }
    return (float)vertices[index].depth / 4 + (float)job->shortcuts.count / (float)removed +
           (float)movements_added / (float)movements_removed;
}

/* Its climbs name roads until all have their levels. */
static void contract(contraction *job, uint32_t index, uint32_t level)
{
    hierarchy *made = job->made;
    made->levels.items[index] = level;
    for (uint32_t way = 0; way < CLIMB_WAYS; way++) {
        EACH_ARC(job, old, index, way)
        {
            vertex *other = &job->vertices[old->road];
            other->depth = MAX(other->depth, job->vertices[index].depth + 1);
            remove_arc(job, old->road, CLIMB_WAYS - 1 - way, index);
            job->has_memory &= ARRAY_PUSH(made->ways[way].climbs, (climb){old->road, old->cost}) &&
                               ARRAY_PUSH(made->ways[way].parts, old->parts);
        }
        made->ways[way].first[level + 1] = (uint32_t)made->ways[way].climbs.count;
    }
    for (size_t i = 0; i < job->shortcuts.count; i++)
        connect(job, job->shortcuts.items[i].from, job->shortcuts.items[i].way);
}

static bool is_made_by_any_type(const roads *baked, uint32_t index)
{
    for (uint32_t type = 0; type < baked->catalogue->type_count; type++) {
        for (int mode = 0; mode < 2 && roads_have_type(baked, type); mode++) {
            const territory *land = &baked->territories[type][mode];
            if (land->region[baked->movements.items[index].to] != NONE &&
                (!land->serving || land->serving[index]))
                return true;
        }
    }
    return false;
}

static void connect_movements(contraction *job, const roads *baked)
{
    for (uint32_t i = 0; i < baked->roads.count; i++) {
        const road *from = &baked->roads.items[i];
        for (uint32_t k = from->first_movement; k < from->first_movement + from->movement_count;
             k++) {
            const movement *move = &baked->movements.items[k];
            if (move->to != i && is_made_by_any_type(baked, k))
                connect(job, i, (arc){move->to, move->cost, 1, {k, NONE}});
        }
    }
}

/* What try_contracting() gives at the outset, when a search would hardly ever find a witness. */
static float first_importance(const contraction *job, uint32_t index)
{
    uint32_t onward = job->vertices[index].arcs[CLIMBS_ONWARD].count;
    uint32_t back = job->vertices[index].arcs[CLIMBS_BACK].count;
    return (float)(3 * onward * back) / (float)(1 + onward + back);
}

/* A road's importance is brought up to date only when its turn comes. False if it gives up. */
static bool contract_all(contraction *job, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        job->costs[i] = UINT32_MAX;
        job->has_memory &= heap_add(&job->waiting, heap_key(first_importance(job, i), i));
    }
    uint32_t level = 0;
    while (level < count && job->has_memory && job->work_left > 0) {
        uint32_t index = (uint32_t)heap_pop(&job->waiting);
        float importance = try_contracting(job, index);
        if (job->waiting.count && heap_key(importance - NEAR_ENOUGH, index) > job->waiting.keys[0])
            heap_push(&job->waiting, heap_key(importance, index));
        else
            contract(job, index, level++);
    }
    return level == count;
}

static void finish_levels(hierarchy *made, uint32_t count)
{
    made->levels.count = count;
    for (climb_table *table = made->ways; table < made->ways + CLIMB_WAYS; table++)
        for (size_t i = 0; i < table->climbs.count; i++)
            table->climbs.items[i].level = made->levels.items[table->climbs.items[i].level];
}

bool bake_hierarchy(roads *baked)
{
    const wpt_allocator *allocator = baked->allocator;
    uint32_t count = (uint32_t)baked->roads.count;
    /* No road of a grid is more important than another, so its hierarchy would be slow. */
    if (is_grid(baked))
        return true;
    hierarchy *made = &baked->hierarchy;
    contraction job = {.made = made,
                       .vertices = memory_calloc(allocator, count + 1, sizeof(vertex)),
                       .pool.allocator = allocator,
                       .shortcuts.allocator = allocator,
                       .waiting.allocator = allocator,
                       .costs = memory_alloc(allocator, (count + 1) * sizeof(uint32_t)),
                       .reached.allocator = allocator,
                       .work_left = WORK_PER_MOVEMENT * (int64_t)baked->movements.count};
    job.has_memory = job.vertices && job.costs && ARRAY_RESERVE(job.reached, 1) &&
                     ARRAY_RESERVE(made->levels, count) &&
                     ARRAY_RESERVE(job.pool, (size_t)16 * count + 1);
    for (climb_table *table = made->ways; table < made->ways + CLIMB_WAYS; table++) {
        table->first = memory_calloc(allocator, count + 1, sizeof *table->first);
        job.has_memory &= table->first && ARRAY_RESERVE(table->climbs, (size_t)count + 1);
    }
    if (job.has_memory)
        connect_movements(&job, baked);
    if (job.has_memory && contract_all(&job, count))
        finish_levels(made, count);
    memory_free(allocator, job.vertices);
    memory_free(allocator, job.waiting.keys);
    memory_free(allocator, job.costs);
    ARRAY_FREE(job.reached);
    ARRAY_FREE(job.pool);
    ARRAY_FREE(job.shortcuts);
    return job.has_memory;
}
