test(
  'compatibility',
  find_program('replay.py'),
  args: muster,
  env: test_env,
  suite: 'compatibility',
  timeout: 600,
)
test('vaults', find_program('vaults.py'), args: muster, env: test_env, suite: 'compatibility')
test(
  'upgrades',
  find_program('upgrades.py'),
  args: muster,
  env: test_env,
  suite: 'compatibility',
  timeout: 300,
)
