/* stopwatch REPORT PROGRAM [ARGUMENT...] runs a program, writes its seconds and its peak resident
 * bytes to REPORT, and succeeds if it did. Python cannot measure the peak itself: a child's figure
 * starts from the size of the process that forked it. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
enum { RSS_UNIT = 1 };
#else
enum { RSS_UNIT = 1024 };
#endif

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return EXIT_FAILURE;
    double start = now();
    pid_t child = fork();
    if (child == 0) {
        execv(argv[2], argv + 2);
        perror(argv[2]);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child)
        return EXIT_FAILURE;
    double seconds = now() - start;
    FILE *report = fopen(argv[1], "w");
    if (!report)
        return EXIT_FAILURE;
    (void)fprintf(report, "%.9f %lld\n", seconds, (long long)usage.ru_maxrss * RSS_UNIT);
    return fclose(report) == 0 && status == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
