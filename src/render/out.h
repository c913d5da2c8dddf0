/* The names by which the commands still know a Document. */
#pragma once

#include "render/document.h"

typedef Document Out;
#define out_document doc_data
#define list_out list_doc
#define out_new doc_new
#define out_finish doc_finish
#define out_restart doc_restart
#define out_clear doc_clear
#define out_is_prose doc_is_prose
#define out_line doc_line
#define out_title doc_title
#define out_section doc_section
#define out_quote doc_quote
#define out_verbatim doc_verbatim
#define out_gap doc_gap
#define out_gap_if_more doc_gap_if_more
#define out_paint doc_paint
#define out_plain doc_plain
#define out_day doc_day
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Out, doc_clear)
