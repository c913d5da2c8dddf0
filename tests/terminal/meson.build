test('prompt', find_program('prompt.py'), args: muster, suite: 'terminal', timeout: 120)
