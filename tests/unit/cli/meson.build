test(
  'running',
  executable('test_running', 'test_running.c', dependencies: unit),
  env: test_env,
  suite: 'cli',
)
