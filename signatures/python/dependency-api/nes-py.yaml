title: nes-py's byte arithmetic overflows under NumPy 2
match:
  - output: 'Python integer \d{3,6} out of bounds for uint8'
    frame: {file: 'nes_py|super_mario|gym_tetris|gym_zelda'}
  - output: ['Python integer (?:1024|256) out of bounds for uint8', 'mario|nes[_-]py']
    confidence: likely
explanation: >-
  NumPy 2 no longer widens a `uint8` that is multiplied by a larger Python integer. nes-py 8 and the games
  built on it rely on that in several places, so mending one line only moves the error.
fixes:
  - text: Go back to NumPy 1.
    pip: ['numpy<2']
    when: {python: ['<3.13', unknown]}
  - text: NumPy 1 has no builds for Python 3.13 and later, so there use an environment with Python 3.12 or older.
    when: {python: ['>=3.13', unknown]}
references:
  - https://github.com/Kautenja/gym-super-mario-bros/issues/135
  - https://github.com/Kautenja/nes-py/issues/99
  - https://github.com/Farama-Foundation/MO-Gymnasium/issues/125
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.11/site-packages/nes_py/_rom.py", line 198, in prg_rom_stop
          return self.prg_rom_start + self.prg_rom_size * 2**10
      OverflowError: Python integer 1024 out of bounds for uint8
  near_miss:
    - 'OverflowError: Python integer -1 out of bounds for uint8'
