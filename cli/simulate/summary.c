/* Prints what a run measured. */
#include "summary.h"

#include "table.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <sys/resource.h>

enum {
    WORST_JUNCTIONS = 5,
};

static void list_hours(Table *table, const GArray *hours)
{
    if (table->json) {
        json_open_list(table->json, "trips_per_hour");
        for (guint i = 0; i < hours->len; i++)
            json_builder_add_int_value(table->json, (gint64)g_array_index(hours, uint64_t, i));
        json_builder_end_array(table->json);
        return;
    }
    g_autoptr(GString) text = g_string_new("");
    for (guint i = 0; i < hours->len; i++)
        g_string_append_printf(text, "%s%" PRIu64, i > 0 ? " " : "",
                               g_array_index(hours, uint64_t, i));
    table_line(_("Trips in each hour"), text->str);
}

static void list_standstill(Table *table, const Measures *measures)
{
    const Standstill *longest = &measures->standstill;
    table_number(table, "longest_standstill", _("Longest standstill (s)"), longest->seconds, 1);
    if (longest->agent == WPT_NO_AGENT)
        return;
    double x = longest->place.x / measures->unit.x;
    double y = longest->place.y / measures->unit.y;
    if (table->json) {
        json_put_whole(table->json, "standstill_agent", longest->agent);
        json_put_number(table->json, "standstill_from", longest->place.since);
        json_put_number(table->json, "standstill_x", x);
        json_put_number(table->json, "standstill_y", y);
        return;
    }
    g_autofree char *text = g_strdup_printf(_("agent %u at (%.1f, %.1f), from %.1f s"),
                                            longest->agent, x, y, longest->place.since);
    table_line("", text);
}

static void list_costs(Table *table, size_t agents, const Measures *measures)
{
    const Timings *steps = &measures->steps;
    double mean = steps->count > 0 ? steps->total / (double)steps->count : 0;
    /* The start counts, because it finds the first routes. */
    double work = measures->start_seconds + steps->total;
    table_number(table, "updates_per_second", _("Updates a second"),
                 work > 0 ? (double)agents * (double)steps->count / work : 0, 0);
    table_number(table, "step_ms_mean", _("Mean step (ms)"), 1000 * mean, 3);
    table_number(table, "step_ms_p99", _("99th percentile step (ms)"),
                 1000 * timings_percentile(steps, 0.99), 3);
    if (!table->json)
        return;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    json_put_number(table->json, "load_seconds", measures->load_seconds);
    json_put_number(table->json, "bake_seconds", measures->bake_seconds);
    json_put_number(table->json, "start_seconds", measures->start_seconds);
    json_put_number(table->json, "cpu_seconds",
                    (double)usage.ru_utime.tv_sec + (double)usage.ru_utime.tv_usec * 1e-6);
    json_put_number(table->json, "peak_memory_mb", (double)usage.ru_maxrss * 1024 / 1e6);
}

static void list_junction(Table *table, const wpt_junction *junction, const wpt_load *load,
                          wpt_point unit)
{
    double x = junction->position.x / unit.x;
    double y = junction->position.y / unit.y;
    if (!table->json) {
        printf("  ");
        printf(_("waypoint %d at (%.0f, %.0f): %.0f s lost in all, %.1f s a vehicle, queue %u"),
               junction->waypoint, x, y, load->delay, load->mean_delay, load->queue);
        putchar('\n');
        return;
    }
    json_builder_begin_object(table->json);
    json_put_whole(table->json, "waypoint", junction->waypoint);
    json_put_number(table->json, "x", x);
    json_put_number(table->json, "y", y);
    json_put_number(table->json, "delay", load->delay);
    json_put_number(table->json, "mean_delay", load->mean_delay);
    json_put_number(table->json, "flow", load->flow);
    json_put_whole(table->json, "queue", load->queue);
    json_builder_end_object(table->json);
}

static void list_worst_junctions(Table *table, const wpt_sim *sim, wpt_point unit)
{
    uint32_t worst[WORST_JUNCTIONS];
    size_t count = wpt_sim_worst_junctions(sim, worst, WORST_JUNCTIONS);
    if (table->json)
        json_open_list(table->json, "worst_junctions");
    else if (count > 0)
        printf("\n%s\n", _("Worst junctions:"));
    for (size_t i = 0; i < count; i++) {
        wpt_junction junction;
        wpt_load load;
        if (wpt_map_get_junction(wpt_sim_map(sim), worst[i], &junction, sizeof junction) &&
            wpt_sim_get_junction_load(sim, worst[i], &load, sizeof load))
            list_junction(table, &junction, &load, unit);
    }
    if (table->json)
        json_builder_end_array(table->json);
}

void print_summary(const wpt_sim *sim, const Measures *measures, bool as_json)
{
    Table table = table_start(as_json);
    size_t agents = wpt_sim_agent_count(sim);
    table_count(&table, "agents", _("Agents"), agents);
    table_number(&table, "seconds", _("Simulated time (s)"), round(wpt_sim_time(sim) * 1e6) / 1e6,
                 TABLE_ANY_DECIMALS);
    list_hours(&table, measures->trips_per_hour);
    table_count(&table, "fewest_trips", _("Fewest trips by one agent"), measures->fewest_trips);
    list_standstill(&table, measures);
    list_costs(&table, agents, measures);
    g_autofree char *hash = g_strdup_printf("%016" PRIx64, wpt_sim_hash(sim));
    table_text(&table, "state_hash", _("State hash"), hash);
    list_worst_junctions(&table, sim, measures->unit);
    table_finish(&table);
}
