/* platform.h on Linux and other POSIX systems. */
#include "base/platform.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_ctim st_ctimespec
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

enum { NEW_FILE_MODE = 0666, MODE_BITS = 0777 };

char **platform_start(char **argv)
{
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    /* A closed stream is held by one that cannot be written, or the campaign could take its number.
     */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
    return g_strdupv(argv);
}

char *system_fault_text(int code)
{
    return g_strdup(g_strerror(code));
}

gboolean system_fault_is_no_room(int code)
{
    return code == EFBIG || code == ENOSPC || code == EDQUOT;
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
    gboolean terminal = stream && ioctl(fileno(stream), TIOCGWINSZ, &screen) == 0;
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

gboolean path_claim_unique(char *pattern, gboolean private)
{
    int file = g_mkstemp_full(pattern, O_RDWR, private ? S_IRUSR | S_IWUSR : NEW_FILE_MODE);
    return file >= 0 && close(file) == 0;
}

gboolean path_copy_mode(const char *from, const char *to)
{
    struct stat about;
    if (stat(from, &about) != 0)
        return FALSE;
    /* What one group may do is never granted to another. */
    if (chown(to, (uid_t)-1, about.st_gid) != 0)
        about.st_mode &= ~(mode_t)S_IRWXG;
    return chmod(to, about.st_mode & MODE_BITS) == 0;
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

void stops_catch(void)
{
    interrupts_catch(FALSE);
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
}

gboolean platform_random(void *bytes, gsize size)
{
    return getentropy(bytes, size) == 0;
}

char *program_path(void)
{
#ifdef __APPLE__
    char path[PATH_MAX];
    return _NSGetExecutablePath(path, &(uint32_t){sizeof path}) == 0 ? realpath(path, NULL) : NULL;
#else
    return g_file_read_link("/proc/self/exe", NULL);
#endif
}

const char PROGRAM_ENDING[] = "";

void program_become(char **argv)
{
    execv(argv[0], argv);
}

gboolean program_ask(char **argv, const GString *input, GString *output)
{
    GPid child = 0;
    int to = -1;
    int from = -1;
    /* Every descriptor closes by itself, and with this flag GLib need not fork. */
    if (!g_spawn_async_with_pipes(NULL, argv, NULL,
                                  G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN |
                                      G_SPAWN_CLOEXEC_PIPES,
                                  NULL, NULL, &child, &to, &from, NULL, NULL))
        return FALSE;
    gboolean sent = write(to, input->str, input->len) == (ssize_t)input->len;
    close(to);
    char bytes[BUFSIZ];
    for (ssize_t count = 0; (count = read(from, bytes, sizeof bytes)) > 0;)
        g_string_append_len(output, bytes, count);
    close(from);
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0 && sent;
}

gboolean browser_open(const char *url)
{
    const char *chosen = g_getenv("BROWSER");
    const char *argv[] = {chosen && *chosen ? chosen : OPENER, url, NULL};
    int status = 0;
    return g_spawn_sync(NULL, (char **)argv, NULL,
                        G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL |
                            G_SPAWN_STDERR_TO_DEV_NULL,
                        NULL, NULL, NULL, NULL, &status, NULL) &&
           status == 0;
}

gintptr network_listen(int *port, gboolean everywhere)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)*port),
                                  .sin_addr.s_addr =
                                      htonl(everywhere ? INADDR_ANY : INADDR_LOOPBACK)};
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener < 0)
        return -1;
    if (fcntl(listener, F_SETFD, FD_CLOEXEC) != 0 ||
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
        bind(listener, (struct sockaddr *)&address, sizeof address) != 0 ||
        listen(listener, SOMAXCONN) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &(socklen_t){sizeof address}) != 0) {
        int cause = errno;
        close(listener);
        errno = cause;
        return -1;
    }
    *port = ntohs(address.sin_port);
    return listener;
}

GPtrArray *network_addresses(void)
{
    GPtrArray *addresses = g_ptr_array_new_with_free_func(g_free);
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0)
        return addresses;
    for (const struct ifaddrs *one = all; one; one = one->ifa_next) {
        char text[INET_ADDRSTRLEN];
        if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING &&
            inet_ntop(AF_INET, &((const struct sockaddr_in *)(const void *)one->ifa_addr)->sin_addr,
                      text, sizeof text))
            g_ptr_array_add(addresses, g_strdup(text));
    }
    freeifaddrs(all);
    return addresses;
}
