/* The named characters of HTML, which Markdown has too. tools/entities.py writes the list. */
#pragma once

#include <stddef.h>

/* It holds no pointers, so that the list costs nothing when the program starts. */
typedef struct {
    char name[32]; /* "amp" */
    char text[8];
} Entity;

extern const Entity ENTITIES[]; /* in order of name */
extern const size_t ENTITY_COUNT;
