/* `meson install`, into a folder of the test's own. */
#include "shell.h"

TEST(an_install_is_whole_and_runs_from_another_folder)
{
    shell_run(
        "\"$MUSTER_MESON\" install -C \"$MUSTER_BUILD\" --no-rebuild --destdir \"$PWD/root\"");
    const char *data = LINE("root%s", g_getenv("MUSTER_DATADIR"));
    assert_has(file_text(LINE("%s/bash-completion/completions/muster", data)), "complete -F");
    assert_has(file_text(LINE("%s/zsh/site-functions/_muster", data)), "#compdef muster");
    assert_has(file_text(LINE("%s/fish/vendor_completions.d/muster.fish", data)), "-c muster");
    assert_string_equal(file_text(LINE("root%s/man1/muster.1", g_getenv("MUSTER_MANDIR"))),
                        ok("manual man"));
    const char *files = shell_run("find root -type f ! -name muster-screen");
    assert_int_equal(text_split(arena, files, "\n")->len, 5);

    shell_run("mkdir game && cd game && \"../root$MUSTER_BINDIR/muster\" demo");
    assert_at(ask("morale pikes -f game/campaign.db"), "name", "Red Pikes");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(an_install_is_whole_and_runs_from_another_folder));
}
