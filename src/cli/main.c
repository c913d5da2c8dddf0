#include "base/platform.h"
#include "cli/muster.h"

int main(int argc, char **argv)
{
    platform_start();
    g_auto(Session) session = {stdout, stderr};
    return muster_run(&session, argc, argv);
}
