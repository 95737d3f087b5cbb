/* Describes a part of a panel whose rows depend on the network. */
#include "forms/cells.h"

Cells *cells_list(CellLister lister, Document *document, void *data)
{
    Cells *cells = g_new0(Cells, 1);
    cells->list = g_array_new(FALSE, FALSE, sizeof(Cell));
    cells->strings = g_string_chunk_new(256);
    cells->undo_label = "";
    lister(cells, document, data);
    return cells;
}

void cells_free(Cells *cells)
{
    g_array_unref(cells->list);
    g_string_chunk_free(cells->strings);
    g_free(cells);
}

bool cells_act(const Cells *cells, Document *document, const Cell *cell)
{
    wpt_error error;
    document_begin(document, cells->undo_label);
    return document_end(document, cell->action(document, cell, &error), &error);
}

static const char *keep(Cells *cells, const char *text)
{
    return text ? g_string_chunk_insert(cells->strings, text) : NULL;
}

void cells_add(Cells *cells, Cell cell)
{
    cell.text = keep(cells, cell.text);
    cell.tooltip = keep(cells, cell.tooltip);
    cell.placeholder = keep(cells, cell.placeholder);
    cell.key = keep(cells, cell.key);
    cell.span = MAX(cell.span, 1);
    cell.row = cells->row;
    cell.column = cells->column;
    g_array_append_val(cells->list, cell);
    cells->column += cell.span;
    if (cell.span == CELL_WHOLE_ROW)
        cells_end_row(cells);
}

void cells_add_heading(Cells *cells, const char *text)
{
    cells_add(cells, (Cell){CELL_HEADING, text, .span = CELL_WHOLE_ROW});
}

void cells_add_note(Cells *cells, const char *text)
{
    cells_add(cells, (Cell){CELL_NOTE, text, .span = CELL_WHOLE_ROW});
}

void cells_skip(Cells *cells)
{
    cells->column++;
}

void cells_end_row(Cells *cells)
{
    cells->row++;
    cells->column = 0;
}

const char *cells_printf(Cells *cells, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return keep(cells, text);
}
