/* The readers: a file is refused with a message, or gives a network that saves and reopens. */
#include "targets.h"

#include <string.h>

static void check_round_trip(const wpt_network *network)
{
    char *first, *second;
    size_t length;
    wpt_network *again;
    PROMISE(wpt_network_save_memory(network, &first, &length, NULL) == WPT_OK);
    PROMISE(wpt_network_load_memory(first, length, NULL, &again, NULL) == WPT_OK);
    PROMISE(wpt_network_save_memory(again, &second, NULL, NULL) == WPT_OK);
    PROMISE(strcmp(first, second) == 0);
    wpt_network_free(again);
    wpt_free(first);
    wpt_free(second);
}

static void check_outcome(wpt_status status, const wpt_error *error, wpt_network *network)
{
    if (status == WPT_OK)
        check_round_trip(network);
    else
        PROMISE(!network && error->status == status && error->message[0]);
    wpt_network_free(network);
}

void fuzz_xml(const uint8_t *bytes, size_t length)
{
    wpt_network *network = NULL;
    wpt_error error = {0};
    wpt_status status = wpt_network_load_memory(bytes, length, "fuzz", &network, &error);
    check_outcome(status, &error, network);
}

void fuzz_osm(const uint8_t *bytes, size_t length)
{
    wpt_network *network = NULL;
    wpt_error error = {0};
    char *summary = NULL;
    wpt_status status =
        wpt_import_osm_memory(bytes, length, "fuzz", NULL, &network, &summary, &error);
    check_outcome(status, &error, network);
    wpt_free(summary);
}
