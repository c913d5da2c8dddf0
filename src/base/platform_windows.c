/* platform.h on Windows. Text is UTF-8 everywhere in muster, and UTF-16 only in here. */
#include "base/platform.h"

#include <winsock2.h>
#include <ws2tcpip.h>

#include <bcrypt.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <io.h>
#include <shellapi.h>
#include <stdlib.h>

enum { NEW_FILE_MODE = 0666, LONGEST_PATH = 32768, MOST_INTERFACES = 64 };
enum { SHELL_EXECUTE_FAULTS = 32, CONSOLE_BUFFER = 65536 };

static wchar_t *widen(const char *text)
{
    return g_utf8_to_utf16(text, -1, NULL, NULL, NULL);
}

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(fileno(stream)); /* NOLINT(performance-no-int-to-ptr) */
}

/* Puts the cause of the last failure in errno, and returns FALSE. */
static gboolean fail(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        errno = ENOENT;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case WSAEACCES:
        errno = EACCES;
        break;
    case ERROR_DISK_FULL:
        errno = ENOSPC;
        break;
    case WSAEADDRINUSE:
        errno = EADDRINUSE;
        break;
    default:
        errno = EIO;
    }
    return FALSE;
}

static UINT earlier_code_page;

static void restore_console(void)
{
    (void)fflush(NULL);
    SetConsoleOutputCP(earlier_code_page);
}

char **platform_start(G_GNUC_UNUSED char **argv)
{
    FILE *streams[] = {stdin, stdout, stderr};
    for (gsize i = 0; i < G_N_ELEMENTS(streams); i++) {
        DWORD mode = 0;
        (void)_setmode(fileno(streams[i]), _O_BINARY);
        if (streams[i] == stdin || !GetConsoleMode(handle_of(streams[i]), &mode))
            continue;
        SetConsoleMode(handle_of(streams[i]), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        /* Unbuffered, a console is sent one byte at a time, which breaks up letters. */
        (void)setvbuf(streams[i], NULL, _IOFBF, CONSOLE_BUFFER);
    }
    earlier_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        (void)atexit(restore_console);
    return g_win32_get_command_line();
}

char *system_fault_text(int code)
{
    return g_win32_error_message(code);
}

gboolean system_fault_is_no_room(int code)
{
    return code == ERROR_DISK_FULL || code == ERROR_HANDLE_DISK_FULL ||
           code == ERROR_FILE_TOO_LARGE;
}

static int interrupt_noted;

/* After any other event, such as the closing of the console, Windows ends the program. */
static BOOL WINAPI note_interrupt(DWORD event)
{
    g_atomic_int_set(&interrupt_noted, TRUE);
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

void interrupts_catch(G_GNUC_UNUSED gboolean wakes)
{
    static gboolean caught;
    g_atomic_int_set(&interrupt_noted, FALSE);
    caught = caught || SetConsoleCtrlHandler(note_interrupt, TRUE);
}

gboolean interrupted(void)
{
    return g_atomic_int_get(&interrupt_noted);
}

void stops_catch(void)
{
    interrupts_catch(FALSE);
}

gboolean stream_is_terminal(FILE *stream, int *columns)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    gboolean terminal = stream && GetConsoleMode(handle_of(stream), &(DWORD){0});
    *columns = terminal && GetConsoleScreenBufferInfo(handle_of(stream), &screen)
                   ? screen.srWindow.Right - screen.srWindow.Left + 1
                   : 0;
    return terminal;
}

/* Read as bytes, a console drops every letter outside its code page. Ctrl-C gives no text. */
char *console_read_line(void)
{
    enum { CONTROL_D = 4, CONTROL_Z = 26 };
    static wchar_t line[LONGEST_PATH];
    DWORD length = 0;
    if (!ReadConsoleW(handle_of(stdin), line, G_N_ELEMENTS(line), &length, NULL))
        return GetLastError() == ERROR_OPERATION_ABORTED ? g_strdup("") : NULL;
    if (length && (*line == CONTROL_D || *line == CONTROL_Z))
        return NULL;
    char *text = g_utf16_to_utf8(line, (glong)length, NULL, NULL, NULL);
    return text ? g_strchomp(text) : g_strdup("");
}

gint64 stream_size(FILE *stream)
{
    LARGE_INTEGER size;
    return GetFileType(handle_of(stream)) == FILE_TYPE_DISK &&
                   GetFileSizeEx(handle_of(stream), &size)
               ? size.QuadPart
               : 0;
}

/* Opens a file or a folder without keeping anyone else from it. */
static HANDLE share(const char *path, DWORD access)
{
    g_autofree wchar_t *wide = widen(path);
    return CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static gboolean describe(const char *path, BY_HANDLE_FILE_INFORMATION *about)
{
    HANDLE file = share(path, 0);
    gboolean found = GetFileInformationByHandle(file, about);
    CloseHandle(file);
    return found;
}

gboolean path_taken(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

gboolean path_same(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    return describe(a, &first) && describe(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

char *path_fingerprint(const char *path)
{
    BY_HANDLE_FILE_INFORMATION about;
    if (!describe(path, &about))
        return g_strdup("");
    return g_strdup_printf("%lu %lu %lu %lu %lu %lu", about.dwVolumeSerialNumber,
                           about.nFileIndexHigh, about.nFileIndexLow, about.nFileSizeLow,
                           about.ftLastWriteTime.dwHighDateTime,
                           about.ftLastWriteTime.dwLowDateTime);
}

gint64 path_size(const char *path)
{
    GStatBuf about;
    return g_stat(path, &about) == 0 ? about.st_size : 0;
}

gboolean path_is_writable(const char *path)
{
    return g_access(path, W_OK) == 0;
}

gboolean path_claim(const char *path)
{
    int file = g_open(path, O_WRONLY | O_CREAT | O_EXCL, NEW_FILE_MODE);
    return file >= 0 && close(file) == 0;
}

gboolean path_claim_unique(char *pattern, G_GNUC_UNUSED gboolean private)
{
    int file = g_mkstemp_full(pattern, O_RDWR, NEW_FILE_MODE);
    return file >= 0 && close(file) == 0;
}

/* A file takes its permissions from its folder. */
gboolean path_copy_mode(G_GNUC_UNUSED const char *from, G_GNUC_UNUSED const char *to)
{
    return TRUE;
}

gboolean path_sync(const char *path)
{
    HANDLE file = share(path, GENERIC_WRITE);
    gboolean synced = (file != INVALID_HANDLE_VALUE && FlushFileBuffers(file)) || fail();
    CloseHandle(file);
    return synced;
}

gboolean platform_random(void *bytes, gsize size)
{
    return BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0 ||
           fail();
}

char *program_path(void)
{
    static wchar_t path[LONGEST_PATH];
    DWORD length = GetModuleFileNameW(NULL, path, G_N_ELEMENTS(path));
    return length ? g_utf16_to_utf8(path, (glong)length, NULL, NULL, NULL) : NULL;
}

const char PROGRAM_ENDING[] = ".exe";

/* GLib would need a helper program to do this. Each word is a file's path or a word of muster's
 * own, so none holds a quote or ends in a backslash. */
static gboolean launch(char **argv, STARTUPINFOW *start, DWORD flags, PROCESS_INFORMATION *child)
{
    g_autofree char *words = g_strjoinv("\" \"", argv);
    g_autofree char *line = g_strconcat("\"", words, "\"", NULL);
    g_autofree wchar_t *program = widen(argv[0]);
    g_autofree wchar_t *wide = widen(line);
    return CreateProcessW(program, wide, NULL, NULL, TRUE, flags, NULL, NULL, start, child) ||
           fail();
}

static DWORD wait_for(const PROCESS_INFORMATION *child)
{
    DWORD status = EXIT_FAILURE;
    WaitForSingleObject(child->hProcess, INFINITE);
    GetExitCodeProcess(child->hProcess, &status);
    CloseHandle(child->hThread);
    CloseHandle(child->hProcess);
    return status;
}

/* One program cannot replace another here. A job ends the child when this program ends, and lets
 * the child's own children go, since the browser is one of them. */
void program_become(char **argv)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = handle_of(stdin),
                          .hStdOutput = handle_of(stdout),
                          .hStdError = handle_of(stderr)};
    PROCESS_INFORMATION child;
    if (!launch(argv, &start, CREATE_SUSPENDED, &child))
        return;
    stops_catch();
    AssignProcessToJobObject(job, child.hProcess);
    ResumeThread(child.hThread);
    exit((int)wait_for(&child));
}

/* The child inherits these two pipes and no more, or it would hold open those of other threads. */
static gboolean launch_between(char **argv, HANDLE pipes[2], PROCESS_INFORMATION *child)
{
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    g_autofree void *list = g_malloc(size);
    InitializeProcThreadAttributeList(list, 1, 0, &size);
    UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, pipes, 2 * sizeof(HANDLE),
                              NULL, NULL);
    STARTUPINFOEXW start = {{.cb = sizeof start,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = pipes[0],
                             .hStdOutput = pipes[1]},
                            list};
    gboolean launched = launch(argv, &start.StartupInfo, EXTENDED_STARTUPINFO_PRESENT, child);
    DeleteProcThreadAttributeList(list);
    return launched;
}

gboolean program_ask(char **argv, const GString *input, GString *output)
{
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE theirs[2] = {NULL, NULL};
    HANDLE to = NULL;
    HANDLE from = NULL;
    PROCESS_INFORMATION child;
    gboolean launched = CreatePipe(&theirs[0], &to, &inherited, 0) &&
                        CreatePipe(&from, &theirs[1], &inherited, 0) &&
                        launch_between(argv, theirs, &child);
    CloseHandle(theirs[0]);
    CloseHandle(theirs[1]);
    DWORD count = 0;
    gboolean sent =
        launched && (!input->len || WriteFile(to, input->str, (DWORD)input->len, &count, NULL));
    CloseHandle(to);
    char bytes[BUFSIZ];
    while (launched && ReadFile(from, bytes, sizeof bytes, &count, NULL))
        g_string_append_len(output, bytes, count);
    CloseHandle(from);
    return launched && wait_for(&child) == 0 && sent;
}

gboolean browser_open(const char *url)
{
    g_autofree wchar_t *wide = widen(url);
    return (INT_PTR)ShellExecuteW(NULL, L"open", wide, NULL, NULL, SW_SHOWNORMAL) >
           SHELL_EXECUTE_FAULTS;
}

static SOCKET new_socket(void)
{
    WSADATA library;
    return WSAStartup(MAKEWORD(2, 2), &library) == 0
               ? WSASocketW(AF_INET, SOCK_STREAM, 0, NULL, 0,
                            WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT)
               : INVALID_SOCKET;
}

gintptr network_listen(int *port, gboolean everywhere)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((u_short)*port),
                                  .sin_addr.s_addr =
                                      htonl(everywhere ? INADDR_ANY : INADDR_LOOPBACK)};
    SOCKET listener = new_socket();
    if (listener == INVALID_SOCKET ||
        setsockopt(listener, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, (const char *)&(BOOL){TRUE},
                   sizeof(BOOL)) != 0 ||
        bind(listener, (struct sockaddr *)&address, sizeof address) != 0 ||
        listen(listener, SOMAXCONN) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &(int){sizeof address}) != 0) {
        fail();
        closesocket(listener);
        return -1;
    }
    *port = ntohs(address.sin_port);
    return (gintptr)listener;
}

GPtrArray *network_addresses(void)
{
    GPtrArray *addresses = g_ptr_array_new_with_free_func(g_free);
    INTERFACE_INFO all[MOST_INTERFACES];
    DWORD size = 0;
    SOCKET asker = new_socket();
    WSAIoctl(asker, SIO_GET_INTERFACE_LIST, NULL, 0, all, sizeof all, &size, NULL, NULL);
    closesocket(asker);
    for (gsize i = 0; i < size / sizeof *all; i++)
        if ((all[i].iiFlags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP)
            g_ptr_array_add(addresses, g_strdup(inet_ntoa(all[i].iiAddress.AddressIn.sin_addr)));
    return addresses;
}
