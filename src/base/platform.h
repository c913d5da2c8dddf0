/* All that muster asks of the operating system beyond standard C and GLib. A function that
 * returns FALSE for a failure leaves its cause in errno. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* Makes the standard streams carry UTF-8 as it is, and a failed write come back as an error. Call
 * it before anything is opened. After it, even stderr needs flushing. Returns the program's
 * arguments in UTF-8; the caller frees them. */
char **platform_start(char **argv);

/* The words for one of the system's own error codes, which the caller frees. */
char *system_fault_text(int code);
gboolean system_fault_is_no_room(int code);

/* From now on Ctrl-C does not end the program, but is noted. With `wakes`, it also cuts a read
 * short. */
void interrupts_catch(gboolean wakes);
/* Whether there has been one since interrupts_catch was last called. */
gboolean interrupted(void);

/* Whether `stream` is a terminal. If so, `columns` is set to its width, or to 0 if unknown. */
gboolean stream_is_terminal(FILE *stream, int *columns);
#ifdef G_OS_WIN32
/* A line from the keyboard, which the caller frees; "" after Ctrl-C, and NULL at the end. */
char *console_read_line(void);
#endif
/* The size of the file behind `stream`; 0 for a pipe or a device. */
gint64 stream_size(FILE *stream);

/* Whether anything is at `path`, a dangling link included. */
gboolean path_taken(const char *path);
/* Whether both paths lead to one file. */
gboolean path_same(const char *a, const char *b);
/* Another after any change to the file at `path`, and for any other file. The caller frees it. */
char *path_fingerprint(const char *path);

/* 0 if there is no such file. */
gint64 path_size(const char *path);
gboolean path_is_writable(const char *path);

/* Creates an empty file, and fails if the name is taken. */
gboolean path_claim(const char *path);
/* The same, after changing the XXXXXX in `pattern` to make a name that is free. */
gboolean path_claim_unique(char *pattern, gboolean private);
/* Gives the file at `to` the permissions of the one at `from`. */
gboolean path_copy_mode(const char *from, const char *to);
/* Waits until a file, or a folder's list of names, is on the disk. */
gboolean path_sync(const char *path);

/* From now on Ctrl-C, a closed terminal and a request to stop are all noted as interrupts. */
void stops_catch(void);
/* Fills `bytes` from the system's source of secrets. `size` is at most 256. */
gboolean platform_random(void *bytes, gsize size);

/* The path of the running program, which the caller frees; or NULL. */
char *program_path(void);
/* What the name of a program's file ends in. */
extern const char PROGRAM_ENDING[];
/* Runs `argv` in place of this program, so that whatever stops one stops both. It returns only if
 * that fails. */
void program_become(char **argv);
/* Runs `argv` to its end on `input`, and appends what it prints to `output`. The program must read
 * all of its input before it prints. Returns whether it exited with 0. */
gboolean program_ask(char **argv, const GString *input, GString *output);
/* Shows `url` in the user's browser. It may not return until the browser is closed. */
gboolean browser_open(const char *url);

/* A socket that listens on `port`, for this machine alone unless `everywhere`; or -1. A port of 0
 * is replaced by the one that was free. */
gintptr network_listen(int *port, gboolean everywhere);
/* This machine's IPv4 addresses on its networks, as strings that the array frees. */
GPtrArray *network_addresses(void);
