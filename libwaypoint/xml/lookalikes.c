/*
 * Names that are not ours, but were probably meant as a waypoint's field. They are kept like any
 * other foreign XML, and without a note the user would never learn why they have no effect.
 */
#include "xml/reader.h"

#include <string.h>

static const struct {
    bool is_attribute;
    const char *name;
    const char *meant;
} lookalikes[] = {
    {true, "neighbours", "<neighbours>"},
    {true, "neighbors", "<neighbours>"},
    {true, "speed", "<speed>"},
    {true, "rank", "<rank>"},
    {true, "width", "<width>"},
    {true, "kind", "<kind>"},
    {true, "branch-ratio", "<branch-ratio>"},
    {false, "neighbour", "<neighbours>"},
    {false, "neighbor", "<neighbours>"},
    {false, "branchratio", "<branch-ratio>"},
    {false, "branch_ratio", "<branch-ratio>"},
    {false, "z", "z=\"…\""},
};

wpt_status note_lookalike(reader *in, const char *prefix, const char *name, bool is_attribute)
{
    if (prefix || reader_top(in)->element != ELEMENT_WAYPOINT)
        return WPT_OK;
    size_t length = strlen(name);
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++) {
        if (lookalikes[i].is_attribute != is_attribute || in->noted_lookalikes >> i & 1 ||
            !text_equal_ignoring_case(name, length, lookalikes[i].name))
            continue;
        in->noted_lookalikes |= UINT32_C(1) << i;
        return reader_note(in, in->line, _("“%s” has no effect in this form: write it as %s"), name,
                           lookalikes[i].meant);
    }
    return WPT_OK;
}
