/* Reads heightmaps. GTK 4.8 hands out only 8 bits of a pixel, so a deeper PNG is decoded here. */
#include "document/heightmap.h"

#include <gdk/gdk.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#define MOST_PIXELS (1 << 28)

/* Places in a PNG file. A chunk is its length, its name, its data and a checksum. */
enum {
    AT_FIRST_CHUNK = 8,
    AT_WIDTH = 16,
    AT_HEIGHT = 20,
    AT_DEPTH = 24,
    AT_COLOUR_TYPE = 25,
    AT_INTERLACE = 28,
    CHUNK_FRAME = 12,
};

enum {
    COLOUR_TYPE_RGB = 2,
    COLOUR_TYPE_ALPHA = 4,
};

/* The pixels that one pass over the image holds. */
typedef struct Pass {
    size_t left, top, across, down;
} Pass;

typedef struct Decoder {
    GInputStream *rows;
    size_t colours, pixel_bytes;
    Heightmap *map;
} Decoder;

static Heightmap *heightmap_new(size_t columns, size_t rows, wpt_error *error)
{
    bool fits = columns > 0 && rows > 0 && columns <= MOST_PIXELS / rows;
    Heightmap *map = fits ? g_try_malloc(sizeof *map + columns * rows * sizeof(float)) : NULL;
    if (map)
        *map = (Heightmap){columns, rows};
    else
        document_refuse(error, _("The image is too large."));
    return map;
}

static size_t big_endian(const guint8 *bytes, size_t count)
{
    size_t value = 0;
    for (size_t i = 0; i < count; i++)
        value = value << 8 | bytes[i];
    return value;
}

static bool is_deep_png(const guint8 *file, size_t size)
{
    static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    return size > AT_INTERLACE && memcmp(file, start, AT_WIDTH) == 0 && file[AT_DEPTH] == 16;
}

static GInputStream *open_rows(const guint8 *file, size_t size)
{
    GByteArray *packed = g_byte_array_new();
    for (size_t at = AT_FIRST_CHUNK; size - at >= CHUNK_FRAME;) {
        size_t length = big_endian(file + at, 4);
        if (length > size - at - CHUNK_FRAME)
            break;
        if (memcmp(file + at + 4, "IDAT", 4) == 0)
            g_byte_array_append(packed, file + at + 8, (guint)length);
        at += CHUNK_FRAME + length;
    }
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(packed);
    g_autoptr(GInputStream) source = g_memory_input_stream_new_from_bytes(bytes);
    g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
    return g_converter_input_stream_new(source, G_CONVERTER(zlib));
}

/* Whichever of the three is nearest to left + above - corner. */
static int paeth(int left, int above, int corner)
{
    int from_left = abs(above - corner), from_above = abs(left - corner);
    int from_corner = abs(left + above - 2 * corner);
    if (from_left <= from_above && from_left <= from_corner)
        return left;
    return from_above <= from_corner ? above : corner;
}

/* Each byte is stored as its difference from one of five guesses, which the row's first picks. */
static bool read_row(const Decoder *decoder, guint8 *row, const guint8 *previous, size_t size)
{
    gsize got = 0;
    if (!g_input_stream_read_all(decoder->rows, row, size, &got, NULL, NULL) || got < size ||
        row[0] > 4)
        return false;
    size_t step = decoder->pixel_bytes;
    for (size_t i = 1; i < size; i++) {
        int left = i > step ? row[i - step] : 0, above = previous[i];
        int guesses[] = {0, left, above, (left + above) / 2,
                         paeth(left, above, i > step ? previous[i - step] : 0)};
        row[i] = (guint8)(row[i] + guesses[row[0]]);
    }
    return true;
}

static float shade_of(const Decoder *decoder, const guint8 *pixel)
{
    size_t sum = 0;
    for (size_t i = 0; i < decoder->colours; i++)
        sum += big_endian(pixel + 2 * i, 2);
    return (float)sum / (float)(decoder->colours * G_MAXUINT16);
}

static bool read_pass(const Decoder *decoder, Pass pass)
{
    Heightmap *map = decoder->map;
    size_t width = (map->columns + pass.across - 1 - pass.left) / pass.across;
    size_t size = 1 + width * decoder->pixel_bytes;
    guint8 *row = g_try_malloc0(2 * size);
    bool whole = row != NULL;
    for (size_t y = pass.top; whole && width > 0 && y < map->rows; y += pass.down) {
        guint8 *previous = row + size;
        whole = read_row(decoder, row, previous, size);
        for (size_t i = 0; i < width; i++)
            map->shades[y * map->columns + pass.left + i * pass.across] =
                shade_of(decoder, row + 1 + i * decoder->pixel_bytes);
        memcpy(previous, row, size);
    }
    g_free(row);
    return whole;
}

static bool read_passes(const Decoder *decoder, bool interlaced)
{
    static const Pass passes[] = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                  {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    bool whole = interlaced || read_pass(decoder, (Pass){0, 0, 1, 1});
    for (size_t i = 0; interlaced && whole && i < G_N_ELEMENTS(passes); i++)
        whole = read_pass(decoder, passes[i]);
    /* Reading to the end has the stream's checksum tested. */
    guint8 more;
    return whole && g_input_stream_read(decoder->rows, &more, 1, NULL, NULL) == 0;
}

static Heightmap *read_deep_png(const guint8 *file, size_t size, wpt_error *error)
{
    Heightmap *map =
        heightmap_new(big_endian(file + AT_WIDTH, 4), big_endian(file + AT_HEIGHT, 4), error);
    if (!map)
        return NULL;
    g_autoptr(GInputStream) rows = open_rows(file, size);
    size_t colours = file[AT_COLOUR_TYPE] & COLOUR_TYPE_RGB ? 3 : 1;
    size_t channels = colours + (file[AT_COLOUR_TYPE] & COLOUR_TYPE_ALPHA ? 1 : 0);
    if (read_passes(&(Decoder){rows, colours, 2 * channels, map}, file[AT_INTERLACE]))
        return map;
    g_free(map);
    document_refuse(error, _("The image is damaged."));
    return NULL;
}

static Heightmap *read_texture(GdkTexture *image, wpt_error *error)
{
    Heightmap *map = heightmap_new((size_t)gdk_texture_get_width(image),
                                   (size_t)gdk_texture_get_height(image), error);
    if (!map)
        return NULL;
    /* A pixel is as large as a float, so each becomes its shade in place. */
    gdk_texture_download(image, (guchar *)map->shades, map->columns * sizeof(float));
    for (size_t i = 0; i < map->columns * map->rows; i++) {
        guint32 pixel;
        memcpy(&pixel, &map->shades[i], sizeof pixel);
        guint32 sum = (pixel >> 16 & 255) + (pixel >> 8 & 255) + (pixel & 255);
        map->shades[i] = (float)sum / (3 * 255);
    }
    return map;
}

Heightmap *heightmap_read(const char *path, wpt_error *error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, &failure);
    gsize size = 0;
    const guint8 *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    if (data && is_deep_png(data, size))
        return read_deep_png(data, size, error);
    g_autoptr(GdkTexture) image = bytes ? gdk_texture_new_from_bytes(bytes, &failure) : NULL;
    if (image)
        return read_texture(image, error);
    document_refuse(error, "%s", failure->message);
    return NULL;
}
