foreach name : ['page', 'browser']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', 'campaigns.c', dependencies: cli),
    env: cli_env,
    depends: muster,
    suite: 'report',
    timeout: 300,
  )
endforeach
