/* Loading what a subcommand will bake. */
#include "input.h"

bool input_load(Input *input, const char *path)
{
    *input = (Input){0};
    wpt_map_options_defaults(&input->options, sizeof input->options);
    if (!has_extension(path, ".wpmap") || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !(input->file = g_mapped_file_new(path, FALSE, NULL))) {
        input->network = load_network(path);
        return input->network != NULL;
    }
    wpt_error error;
    if (wpt_network_unpack(g_mapped_file_get_contents(input->file),
                           g_mapped_file_get_length(input->file), path, NULL, &input->network,
                           &input->options.packed_bake, &input->options.packed_bake_length,
                           &error) != WPT_OK) {
        warn("%s", error.message);
        return false;
    }
    print_notes(input->network);
    return true;
}

void input_clear(Input *input)
{
    g_clear_pointer(&input->network, wpt_network_free);
    g_clear_pointer(&input->file, g_mapped_file_unref);
}
