#include "shell.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SILENCE_MS = 60000 };

void need_program(const char *program)
{
    if (arena_keep(arena, g_find_program_in_path(program)))
        return;
    print_message("%s is not installed, so this test is skipped\n", program);
    skip();
}

const char *shell_run(const char *line)
{
    char *argv[] = {"/bin/sh", "-c", (char *)line, NULL};
    char *out = NULL;
    char *err = NULL;
    int status = 0;
    assert_done(g_spawn_sync(NULL, argv, NULL, 0, NULL, NULL, &out, &err, &status, &fault));
    arena_keep(arena, out);
    arena_keep(arena, err);
    if (status != 0 || *err)
        fail_msg("%s\n%.2000s%s", line, out, err);
    return out;
}

static void take_terminal(G_GNUC_UNUSED void *data)
{
    setsid();
    ioctl(STDIN_FILENO, TIOCSCTTY, 0);
}

static GPid start_on(int terminal, const char *command)
{
    const char *folder = arena_keep(arena, g_path_get_dirname(g_getenv("MUSTER_BINARY")));
    char *environment[] = {LINE("PATH=%s:%s", folder, g_getenv("PATH")),
                           LINE("HOME=%s", (char *)arena_keep(arena, g_get_current_dir())),
                           "TERM=dumb",
                           "LC_ALL=C.UTF-8",
                           "G_SLICE=always-malloc",
                           NULL};
    g_auto(GStrv) argv = NULL;
    GPid pid = 0;
    assert_done(g_shell_parse_argv(command, NULL, &argv, &fault));
    assert_done(g_spawn_async_with_fds(
        NULL, argv, environment, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, take_terminal,
        NULL, &pid, terminal, terminal, terminal, &fault));
    return pid;
}

const char *shell_type(const char *command, const char *keys)
{
    int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0);
    int terminal = open(ptsname(keyboard), O_RDWR | O_NOCTTY);
    GPid pid = start_on(terminal, command);
    close(terminal);
    assert_int_equal(write(keyboard, keys, strlen(keys)), strlen(keys));
    GString *screen = g_string_new(NULL);
    char bytes[BUFSIZ];
    ssize_t count = 0;
    while (poll(&(struct pollfd){keyboard, POLLIN}, 1, SILENCE_MS) > 0 &&
           (count = read(keyboard, bytes, sizeof bytes)) > 0)
        g_string_append_len(screen, bytes, count);
    /* A shell that is still there waits for a quote to be closed. */
    kill(pid, SIGKILL);
    waitpid(pid, NULL, 0);
    close(keyboard);
    return arena_keep(arena, g_string_free(screen, FALSE));
}
