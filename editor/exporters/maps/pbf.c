/* Cuts a PBF file into its blocks, and unpacks them. */
#include "pbf.h"

#include "../failure.h"
#include "editor/exporters/maps/osm.pb-c.h"
#include "pbf-block.h"

#include <errno.h>
#include <string.h>
#include <zlib.h>

/* The format's own limits, in bytes. */
enum {
    LARGEST_HEADER = 64 << 10,
    LARGEST_BLOB = 32 << 20,
};

typedef struct {
    FILE *file;
    wpt_osm_sink *sink;
    GByteArray *packed, *unpacked;
    wpt_error *error;
} Reader;

bool pbf_is_in(FILE *file)
{
    static const char type[] = "\x0a\x09OSMHeader";
    char start[4 + sizeof type - 1];
    return fread(start, 1, sizeof start, file) == sizeof start &&
           memcmp(start + 4, type, sizeof type - 1) == 0;
}

static wpt_status read_bytes(const Reader *reader, int64_t count, int64_t most)
{
    if (count <= 0 || count > most)
        return pbf_fail_damaged(reader->error);
    g_byte_array_set_size(reader->packed, (guint)count);
    if (fread(reader->packed->data, 1, (size_t)count, reader->file) == (size_t)count)
        return WPT_OK;
    return ferror(reader->file)
               ? export_fail(reader->error, WPT_ERROR_IO, "%s", g_strerror(errno))
               : export_fail(reader->error, WPT_ERROR_FORMAT, _("The file is cut short"));
}

/* `bytes` gets the blob's own, or the reader's. */
static wpt_status unpack(const Reader *reader, const Pbf__Blob *blob, ProtobufCBinaryData *bytes)
{
    *bytes = blob->raw;
    if (blob->has_lzma || blob->has_lz4 || blob->has_zstd)
        return export_fail(reader->error, WPT_ERROR_FORMAT,
                           _("This PBF file is packed with %s, which is not read; write it again "
                             "with “osmium cat”"),
                           blob->has_lzma  ? "LZMA"
                           : blob->has_lz4 ? "LZ4"
                                           : "Zstandard");
    if (blob->has_raw)
        return WPT_OK;
    if (!blob->has_zlib || blob->raw_size <= 0 || blob->raw_size > LARGEST_BLOB)
        return pbf_fail_damaged(reader->error);
    uLongf length = (uLongf)blob->raw_size;
    g_byte_array_set_size(reader->unpacked, (guint)length);
    if (uncompress(reader->unpacked->data, &length, blob->zlib.data, blob->zlib.len) != Z_OK)
        return pbf_fail_damaged(reader->error);
    *bytes = (ProtobufCBinaryData){length, reader->unpacked->data};
    return WPT_OK;
}

static wpt_status read_blob(const Reader *reader, const Pbf__BlobHeader *header)
{
    bool is_header = strcmp(header->type, "OSMHeader") == 0;
    wpt_status status = read_bytes(reader, header->blob_size, LARGEST_BLOB);
    if (status != WPT_OK || (!is_header && strcmp(header->type, "OSMData") != 0))
        return status;
    Pbf__Blob *blob = pbf__blob__unpack(NULL, reader->packed->len, reader->packed->data);
    if (!blob)
        return pbf_fail_damaged(reader->error);
    ProtobufCBinaryData bytes;
    status = unpack(reader, blob, &bytes);
    if (status == WPT_OK)
        status = (is_header ? pbf_read_header : pbf_read_objects)(reader->sink, bytes.data,
                                                                  bytes.len, reader->error);
    pbf__blob__free_unpacked(blob, NULL);
    return status;
}

static wpt_status read_block(const Reader *reader)
{
    guint32 length;
    TRY(read_bytes(reader, sizeof length, sizeof length));
    memcpy(&length, reader->packed->data, sizeof length);
    TRY(read_bytes(reader, GUINT32_FROM_BE(length), LARGEST_HEADER));
    Pbf__BlobHeader *header =
        pbf__blob_header__unpack(NULL, reader->packed->len, reader->packed->data);
    if (!header)
        return pbf_fail_damaged(reader->error);
    wpt_status status = read_blob(reader, header);
    pbf__blob_header__free_unpacked(header, NULL);
    return status;
}

wpt_status pbf_read(wpt_osm_sink *sink, void *file, wpt_error *error)
{
    g_autoptr(GByteArray) packed = g_byte_array_new();
    g_autoptr(GByteArray) unpacked = g_byte_array_new();
    const Reader reader = {file, sink, packed, unpacked, error};
    const off_t size = fseeko(file, 0, SEEK_END) == 0 ? ftello(file) : -1;
    if (size < 0 || fseeko(file, 0, SEEK_SET) != 0)
        return export_fail(error, WPT_ERROR_IO, "%s", g_strerror(errno));
    while (ftello(file) < size) {
        TRY(read_block(&reader));
        TRY(wpt_osm_report(sink, (double)ftello(file) / (double)size, error));
    }
    return WPT_OK;
}
