#include "scenes.h"

#include <fcntl.h>
#include <unistd.h>

void scene_pikes(void)
{
    ok("init --date 1372-03-01");
    ok("leader add Aldric --alignment LG --str 15 --con 12 --int 9 --wis 12 --cha 14 --leadership "
       "--trait established");
    ok_each("leader add Bera --alignment NG --cha 18",
            "battle record 'Red Ford' --won Aldric --date 1371-05-01",
            "battle record 'Crow Hill' --won Aldric --date 1371-06-01",
            "battle record 'Mill Race' --won Aldric --date 1371-07-01");
    ok("unit add 'Red Pikes' --size 40 --leader Aldric --alignment NG --formation phalanx "
       "--doctors 1");
}

void scene_wat(void)
{
    scene_pikes();
    ok("henchman add Wat --liege Aldric --level 2 --base 13");
}

void put_battles(const char *file, int count)
{
    g_autoptr(GString) text = g_string_new("battle,attacker,defender,result\n");
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "Fray %d,General %d,General %d,win\n", i, i % 50,
                               (i + 1) % 50);
    put_file(file, text->str);
}

enum { NOBODY = 65534 };

/* Permissions do not bind root. The binary is opened first, as it may lie out of nobody's reach. */
static void run_unprivileged(void *words)
{
    extern char **environ;
    int binary = open(g_getenv("MUSTER_BINARY"), O_RDONLY);
    if (geteuid() != 0 || (setgid(NOBODY) == 0 && setuid(NOBODY) == 0))
        fexecve(binary, words, environ);
    _exit(EXIT_FAILURE);
}

Run as_user(const char *line)
{
    g_auto(GStrv) words = g_strsplit(LINE("muster %s", line), " ", 0);
    return cli_wait(cli_start(run_unprivileged, words, line));
}

void scene_domain(void)
{
    ok_each("init --date 1372-01-01", "leader add Isolde --faction Crown",
            "henchman add Hild --liege Isolde --base 12 --wage 10",
            "unit add Pikes --size 120 --wage 2 --leader Isolde --at Millbrook");
}
