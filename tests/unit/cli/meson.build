# The linker's --wrap gives the test a getopt_long of its own.
if cc.has_link_argument('-Wl,--wrap=getopt_long')
  test(
    'running',
    executable(
      'test_running',
      'test_running.c',
      dependencies: unit,
      link_args: '-Wl,--wrap=getopt_long',
    ),
    env: test_env,
    suite: 'cli',
  )
endif
