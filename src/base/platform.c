#include "base/platform.h"

#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NEW_FILE_MODE = 0666, MODE_BITS = 0777 };

void platform_start(void)
{
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    /* A closed stream is held by one that cannot be written, or the campaign could take its number.
     */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

static volatile sig_atomic_t interrupt_noted;

static void note_interrupt(G_GNUC_UNUSED int number)
{
    interrupt_noted = TRUE;
}

void interrupts_catch(gboolean wakes)
{
    interrupt_noted = FALSE;
    sigaction(SIGINT,
              &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = wakes ? 0 : SA_RESTART},
              NULL);
}

gboolean interrupted(void)
{
    return interrupt_noted;
}

gboolean stream_is_terminal(FILE *stream, int *columns)
{
    struct winsize screen = {0};
    gboolean terminal = ioctl(fileno(stream), TIOCGWINSZ, &screen) == 0;
    *columns = screen.ws_col;
    return terminal;
}

gint64 stream_size(FILE *stream)
{
    struct stat about;
    return fstat(fileno(stream), &about) == 0 && S_ISREG(about.st_mode) ? about.st_size : 0;
}

gboolean path_taken(const char *path)
{
    struct stat about;
    return lstat(path, &about) == 0;
}

gboolean path_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

char *path_fingerprint(const char *path)
{
    struct stat about;
    if (stat(path, &about) != 0)
        return g_strdup("");
    return g_strdup_printf("%ju %ju %jd %jd %ld", (uintmax_t)about.st_dev, (uintmax_t)about.st_ino,
                           (intmax_t)about.st_size, (intmax_t)about.st_ctim.tv_sec,
                           about.st_ctim.tv_nsec);
}

gint64 path_size(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 ? about.st_size : 0;
}

gboolean path_is_writable(const char *path)
{
    return access(path, W_OK) == 0;
}

/* Unlike link(), this works on memory sticks too. */
gboolean path_claim(const char *path)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, NEW_FILE_MODE);
    return file >= 0 && close(file) == 0;
}

gboolean path_claim_unique(char *pattern)
{
    int file = g_mkstemp_full(pattern, O_RDWR, NEW_FILE_MODE);
    return file >= 0 && close(file) == 0;
}

gboolean path_copy_mode(const char *from, const char *to)
{
    struct stat about;
    return stat(from, &about) == 0 && chmod(to, about.st_mode & MODE_BITS) == 0;
}

gboolean path_sync(const char *path)
{
    int file = open(path, O_RDONLY);
    if (file < 0)
        return FALSE;
    gboolean synced = fsync(file) == 0;
    close(file);
    return synced;
}
