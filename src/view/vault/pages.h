/* What each note of a vault says. */
#pragma once

#include "view/vault/note.h"
#include "view/vault/subjects.h"

/* The caller frees its front matter. */
Note page_write(const Out *out, const Chronicle *chronicle, const Subjects *subjects,
                const Subject *subject);
