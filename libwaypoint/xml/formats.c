/* The signatures of formats that we do not read. */
#include "xml/formats.h"

#include "support/array.h"
#include "support/error.h"
#include "support/minmax.h"
#include "support/text.h"

#include <string.h>

enum {
    HEAD_BYTES = 4096, /* in which a text has to show what it is */
};

typedef enum advice {
    ADVICE_NONE,
    ADVICE_UNPACK,
    ADVICE_CONVERT,
    ADVICE_DOWNLOAD,
    ADVICE_IMPORT,
} advice;

typedef struct format {
    const char *name;
    const char *sign;
    size_t length, offset; /* of the sign, in a binary format */
    advice advice;
} format;

#define SIGN(text) (text), sizeof(text) - 1

static const format binaries[] = {
    {"OpenStreetMap PBF", SIGN("OSMHeader"), 6, ADVICE_IMPORT},
    {"o5m", SIGN("\xff\xe0\x04o5"), 0, ADVICE_CONVERT},
    {"gzip", SIGN("\x1f\x8b"), 0, ADVICE_UNPACK},
    {"bzip2", SIGN("BZh"), 0, ADVICE_UNPACK},
    {"xz", SIGN("\3757zXZ"), 0, ADVICE_UNPACK},
    {"Zstandard", SIGN("\x28\xb5\x2f\xfd"), 0, ADVICE_UNPACK},
    {"zip", SIGN("PK\3\4"), 0, ADVICE_UNPACK},
    {"7-Zip", SIGN("7z\xbc\xaf"), 0, ADVICE_UNPACK},
    {"tar", SIGN("ustar\0"), 257, ADVICE_UNPACK},
    {"tar", SIGN("ustar  \0"), 257, ADVICE_UNPACK},
    {"Shapefile", SIGN("\0\0\x27\x0a"), 0, ADVICE_DOWNLOAD},
    {"GeoPackage", SIGN("GPKG"), 68, ADVICE_DOWNLOAD},
    {"SQLite", SIGN("SQLite format 3"), 0, ADVICE_DOWNLOAD},
    {"glTF", SIGN("glTF"), 0, ADVICE_NONE},
    {"PNG", SIGN("\x89PNG"), 0, ADVICE_NONE},
    {"JPEG", SIGN("\xff\xd8\xff"), 0, ADVICE_NONE},
    {"PDF", SIGN("%PDF"), 0, ADVICE_NONE},
};

/* By a word near the start. */
static const format json_dialects[] = {
    {"GeoJSON", SIGN("\"Feature"), 0, ADVICE_DOWNLOAD},
    {"Overpass JSON", SIGN("\"osm3s\""), 0, ADVICE_DOWNLOAD},
    {"OpenStreetMap JSON", SIGN("\"elements\""), 0, ADVICE_DOWNLOAD},
    {"JSON", SIGN(""), 0, ADVICE_NONE},
};

/* By the root's name, in lower case. */
static const format xml_dialects[] = {
    {"OsmChange", SIGN("osmchange"), 0, ADVICE_DOWNLOAD},
    {"GPX", SIGN("gpx"), 0, ADVICE_NONE},
    {"KML", SIGN("kml"), 0, ADVICE_DOWNLOAD},
    {"OpenDRIVE", SIGN("opendrive"), 0, ADVICE_NONE},
    {"SUMO", SIGN("net"), 0, ADVICE_NONE},
    {"SVG", SIGN("svg"), 0, ADVICE_NONE},
    {"HTML", SIGN("html"), 0, ADVICE_DOWNLOAD},
};

static bool has_sign(const char *bytes, size_t length, size_t offset, const format *known)
{
    return length >= offset + known->length &&
           memcmp(bytes + offset, known->sign, known->length) == 0;
}

static bool has_sign_anywhere(const char *text, size_t length, const format *known)
{
    for (size_t i = 0; i < length; i++)
        if (has_sign(text, length, i, known))
            return true;
    return false;
}

static const format *recognise_json(const char *text, size_t length)
{
    for (const format *known = json_dialects;; known++)
        if (has_sign_anywhere(text, length, known))
            return known;
}

static const format *recognise_xml(const char *text, size_t length)
{
    /* A network's root may have any name, such as SUMO's. */
    if (has_sign_anywhere(text, length, &(format){NULL, SIGN("<waypoint ")}))
        return NULL;
    size_t start = 1;
    while (start < length && (text[start - 1] != '<' || text[start] == '?' || text[start] == '!'))
        start++;
    size_t end = start;
    while (end < length && !text_is_space(text[end]) && text[end] != '>' && text[end] != '/')
        end++;
    for (size_t i = 0; i < COUNT_OF(xml_dialects); i++)
        if (text_equal_ignoring_case(text + start, end - start, xml_dialects[i].sign))
            return &xml_dialects[i];
    return NULL;
}

static const format *recognise(const char *bytes, size_t length)
{
    size_t mark = length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    const char *text = bytes + mark;
    size_t left = MIN(length - mark, HEAD_BYTES);
    text_trim(&text, &left);
    if (left > 0 && *text == '<')
        return recognise_xml(text, left);
    for (size_t i = 0; i < COUNT_OF(binaries); i++)
        if (has_sign(bytes, length, binaries[i].offset, &binaries[i]))
            return &binaries[i];
    return left > 0 && (*text == '{' || *text == '[') ? recognise_json(text, left) : NULL;
}

wpt_status refuse_foreign_format(const char *bytes, size_t length, wpt_error *error)
{
    const format *found = length > 0 ? recognise(bytes, length) : NULL;
    if (!found)
        return WPT_OK;
    switch (found->advice) {
    case ADVICE_UNPACK:
        return FAIL(error, WPT_ERROR_FORMAT, _("This file is packed with %s; unpack it first"),
                    found->name);
    case ADVICE_CONVERT:
        return FAIL(
            error, WPT_ERROR_FORMAT,
            _("This is %s, which is not read; convert it to .osm.pbf, as with “osmium cat”"),
            found->name);
    case ADVICE_DOWNLOAD:
        return FAIL(error, WPT_ERROR_FORMAT,
                    _("This is %s, which is not read; download the map as .osm or .osm.pbf"),
                    found->name);
    case ADVICE_IMPORT:
        return FAIL(
            error, WPT_ERROR_FORMAT,
            _("This is %s; make a network of it with “waypoint convert” or the editor’s Import"),
            found->name);
    default:
        return FAIL(error, WPT_ERROR_FORMAT, _("This is %s, which is not read"), found->name);
    }
}
