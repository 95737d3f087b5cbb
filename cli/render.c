/* `waypoint render`: draws a network, and perhaps its traffic, with the editor's painter. */
#include "paint/layers/heights.h"
#include "paint/picture/picture.h"
#include "paint/traffic/traffic.h"
#include "progress.h"
#include "simulate/scenario.h"

#include <cairo-svg.h>
#include <math.h>

enum {
    MOST_PIXELS = 16384, /* a side */
};

typedef struct {
    int64_t width, height;
    double region[4]; /* two corners; NaN for the whole network */
    bool dark, plain, heights;
    Scenario scenario;
} Request;

static wpt_sim *simulate(const Scenario *scenario, const Input *input)
{
    g_autoptr(wpt_map) map =
        scenario_prepare(scenario, input->network) ? scenario_bake(input) : NULL;
    wpt_sim *sim = map ? scenario_start(scenario, map) : NULL;
    uint64_t count = scenario_step_count(scenario);
    Progress progress = progress_start();
    for (uint64_t step = 1; sim && step <= count; step++) {
        wpt_sim_step(sim);
        if (progress_is_due(&progress))
            progress_show(&progress, (double)step / (double)count, _("simulating"));
    }
    progress_finish(&progress);
    return sim;
}

static cairo_status_t paint(cairo_surface_t *surface, wpt_network *network, const wpt_sim *sim,
                            const Request *request)
{
    WpCamera camera = wp_paint_camera(network, (double)request->width, (double)request->height);
    const double *corners = request->region;
    if (!isnan(corners[0]))
        wp_camera_fit(&camera,
                      (WpRect){fmin(corners[0], corners[2]), fmin(corners[1], corners[3]),
                               fmax(corners[0], corners[2]), fmax(corners[1], corners[3])},
                      0);
    WpPaintOptions options = wp_paint_defaults();
    options.dark = request->dark;
    options.marks = options.labels = !request->plain;
    if (request->heights)
        options.shading = wp_shading_for(network);

    cairo_t *cr = cairo_create(surface);
    wp_paint_network(cr, network, &camera, &options);
    if (sim)
        wp_paint_traffic(cr, network, sim, &camera, &options);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    return status;
}

static cairo_status_t append_bytes(void *picture, const unsigned char *bytes, unsigned int length)
{
    g_string_append_len(picture, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

/* The picture is made in memory, so that a failure leaves any old file whole. */
static Answer write_picture(const char *path, wpt_network *network, const wpt_sim *sim,
                            const Request *request)
{
    bool as_svg = has_extension(path, ".svg");
    int width = (int)request->width;
    int height = (int)request->height;
    g_autoptr(GString) picture = g_string_new("");
    cairo_surface_t *surface =
        as_svg ? cairo_svg_surface_create_for_stream(append_bytes, picture, width, height)
               : cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    if (as_svg)
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);

    cairo_status_t status = paint(surface, network, sim, request);
    if (status == CAIRO_STATUS_SUCCESS && !as_svg)
        status = cairo_surface_write_to_png_stream(surface, append_bytes, picture);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS)
        return fail(_("cannot write %s: %s"), path, cairo_status_to_string(status));

    wpt_error error;
    if (wpt_write_file(path, picture->str, picture->len, &error) != WPT_OK)
        return fail("%s", error.message);
    return ANSWER_YES;
}

Answer run_render(const Command *command, int argc, char **argv)
{
    Request request = {.width = 1600, .height = 1200, .region = {NAN, NAN, NAN, NAN}};
    scenario_init(&request.scenario);
    const Option options[] = {
        {"width", OPTION_WHOLE, &request.width, "N", N_("In pixels (1600)"), 16, MOST_PIXELS},
        {"height", OPTION_WHOLE, &request.height, "N", N_("In pixels (1200)"), 16, MOST_PIXELS},
        {"region", OPTION_NUMBERS, request.region, "X1,Y1,X2,Y2",
         N_("Show this rectangle, in the file’s units"), -WPT_MAX_COORDINATE, WPT_MAX_COORDINATE},
        {"dark", OPTION_FLAG, &request.dark, NULL, N_("Use the dark colours")},
        {"plain", OPTION_FLAG, &request.plain, NULL, N_("Leave out waypoints, links and labels")},
        {"heights", OPTION_FLAG, &request.heights, NULL, N_("Shade the ways by their height")},
        MORE_OPTIONS(request.scenario.options),
        {NULL},
    };
    if (!parse_options(command, options, argc, argv))
        return ANSWER_FAILED;
    const char *out = argv[2];
    if (!has_extension(out, ".png") && !has_extension(out, ".svg"))
        return fail(_("the picture’s name must end in .png or .svg"));

    g_auto(Input) input;
    if (!input_load(&input, argv[1]))
        return ANSWER_FAILED;
    g_autoptr(wpt_sim) sim = NULL;
    if (scenario_is_given(&request.scenario)) {
        sim = simulate(&request.scenario, &input);
        if (!sim)
            return ANSWER_FAILED;
    }
    return write_picture(out, input.network, sim, &request);
}
