#include "base/platform.h"
#include "hosts/terminal/muster.h"

int main(G_GNUC_UNUSED int argc, char **argv)
{
    g_auto(GStrv) words = platform_start(argv);
    g_auto(Session) session = {stdout, stderr};
    return muster_run(&session, (int)g_strv_length(words), words);
}
