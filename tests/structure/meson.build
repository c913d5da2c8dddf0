test('structure', find_program('structure.py'), suite: 'structure')
