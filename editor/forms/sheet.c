/* Reads and writes one field across all the things of a sheet. */
#include "forms/sheet.h"

#include <glib/gi18n.h>

static bool applies(const Field *field, const void *record)
{
    return !field->applies || field->applies(record);
}

/* Gets the record at `position` among those that `index` stands for. */
static bool get(const Sheet *sheet, Document *document, size_t index, size_t position, void *record)
{
    if (index == SHEET_ALL)
        return sheet->get(document, position, record);
    return position == 0 && sheet->get(document, index, record);
}

static void merge(FieldSummary *summary, const Sheet *sheet, const Field *field, const void *record)
{
    FieldValue value = field_read(field, record);
    bool inherited = sheet->inherits && sheet->inherits(record, field);
    if (!summary->applies)
        *summary = (FieldSummary){.value = value, .applies = true, .inherited = inherited};
    summary->mixed |= !field_values_equal(summary->value, value);
    summary->inherited &= inherited;
}

static size_t count_fields(const Field *fields)
{
    size_t count = 0;
    while (fields[count].label)
        count++;
    return count;
}

FieldSummary *sheet_summarise_record(const Field *fields, const void *record)
{
    FieldSummary *summaries = g_new0(FieldSummary, count_fields(fields) + 1);
    for (size_t i = 0; fields[i].label; i++)
        summaries[i] = (FieldSummary){field_read(&fields[i], record), applies(&fields[i], record)};
    return summaries;
}

FieldSummary *sheet_summarise(const Sheet *sheet, Document *document, size_t index)
{
    size_t count = count_fields(sheet->fields);
    FieldSummary *summaries = g_new0(FieldSummary, count + 1);
    g_autofree void *record = g_malloc0(sheet->record_size);
    for (size_t position = 0; get(sheet, document, index, position, record); position++) {
        for (size_t i = 0; i < count; i++) {
            const Field *field = &sheet->fields[i];
            if (field->single && position > 0)
                summaries[i].applies = false;
            else if (applies(field, record))
                merge(&summaries[i], sheet, field, record);
        }
    }
    return summaries;
}

bool sheet_apply(const Sheet *sheet, Document *document, size_t index, const Field *field,
                 FieldValue value)
{
    g_autofree void *record = g_malloc0(sheet->record_size);
    wpt_status status = WPT_OK;
    wpt_error error;
    document_begin(document, _(sheet->undo_label));
    for (size_t i = 0; status == WPT_OK && get(sheet, document, index, i, record); i++) {
        if (!applies(field, record))
            continue;
        field_write(field, record, value);
        status = sheet->set(document, record, field, &error);
    }
    return document_end(document, status, &error);
}
