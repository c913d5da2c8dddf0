/* Loaded into muster with LD_PRELOAD, this stops a commit at an exact step.
 *
 * Each sync is a step, and so is the removal of the journal, which is the commit itself.
 * KILL_AT=N kills the process just before step N, and KILL_AT=commit just before that removal.
 * FAIL_AT=N makes step N fail, as a failing disk would. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int is_set_to(const char *variable, const char *value)
{
    const char *found = getenv(variable);
    return found && strcmp(found, value) == 0;
}

/* Returns whether the step goes ahead. */
static int take_step(void)
{
    static int steps;
    char number[16];
    (void)snprintf(number, sizeof number, "%d", ++steps);
    if (is_set_to("KILL_AT", number))
        kill(getpid(), SIGKILL);
    if (!is_set_to("FAIL_AT", number))
        return 1;
    errno = EIO;
    return 0;
}

int fsync(int fd)
{
    return take_step() ? (int)syscall(SYS_fsync, fd) : -1;
}

int fdatasync(int fildes)
{
    return fsync(fildes);
}

int unlink(const char *name)
{
    const char *ending = strrchr(name, '-');
    int is_journal = ending && strcmp(ending, "-journal") == 0;
    if (is_journal && is_set_to("KILL_AT", "commit"))
        kill(getpid(), SIGKILL);
    return !is_journal || take_step() ? unlinkat(AT_FDCWD, name, 0) : -1;
}
