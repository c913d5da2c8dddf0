#include "base/platform.h"
#include "cli/muster.h"

int main(int argc, char **argv)
{
    platform_start();
    return muster_run(argc, argv, stdout, stderr);
}
