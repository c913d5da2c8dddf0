foreach name : ['examples', 'facts']
  test(
    name,
    find_program(name + '.py'),
    args: muster,
    env: test_env,
    suite: 'docs',
    timeout: 300,
  )
endforeach
