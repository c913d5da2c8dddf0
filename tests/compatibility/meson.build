test(
  'compatibility',
  find_program('replay.py'),
  args: muster,
  env: test_env,
  suite: 'compatibility',
  timeout: 600,
)
