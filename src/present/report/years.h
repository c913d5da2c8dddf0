/* A long list of dated things, under its years, with the older ones folded away. */
#pragma once

#include "present/report/parts.h"

typedef struct {
    const char *one, *many; /* what is listed: "battle" and "battles" */
    /* The heading that an item stands under, such as its year. */
    const char *(*heading)(const Document *doc, const void *item);
    void (*write)(const Teller *page, const void *item);
} Yearly;

/* `items` are oldest first. */
void report_years(const Teller *page, const GPtrArray *items, const Yearly *yearly);
