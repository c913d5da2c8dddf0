/* Memory for SQLite's small, short-lived objects.
 *
 * Reading the schema and preparing statements make some ten thousand of them, and with the C
 * library's allocator that is a third of a quick command's work. SQLite has a pool of its own for
 * this, but Debian and others build it without. */
#pragma once

/* Makes SQLite use the pool, unless it has already started. It must then have only one thread. */
void pool_install(void);
