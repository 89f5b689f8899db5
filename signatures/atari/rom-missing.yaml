title: The Atari emulator is installed, but the game ROMs are not
match:
  - output: 'ROM is missing\b|No ROM File specified or the ROM file was not found|Unable to find (?:the )?game .\w{1,40}.[,.] (?:did you import|Note: Gym)'
  - output: 'unable to find the game .\w{1,40}.|no longer distributes ROMs'
  - output: 'cannot import name .\w{1,40}. from .ale_py\.roms|No ROM named \w|ROM file .{1,120} (?:not found|does not exist)'
  - output: 'Environment ?\w{1,40} ?doesn.t exist in namespace ?ALE'
    confidence: likely
  - output: 'rom \w{1,40} is not installed\. Please install roms|You asked for game \w{1,40} but path .{0,200} does not exist'
  - output: 'own a license to use the necessary ROMs|atari-py#roms for instructions|Please install roms using AutoROM'
explains: [atari.not-installed, gym.env-not-found, python.dependency-api, python.file-missing]
explanation: >-
  `atari-py` from 0.2.7 and `ale-py` before 0.9 ship without the games, for licence reasons, and the `atari`
  extra alone does not fetch them.
fixes:
  - text: With `ale-py`, fetch them through AutoROM. This accepts the ROMs' licence.
    pip: ['autorom[accept-rom-license]']
  - text: With `atari-py`, import them from the folder that holds your unpacked ROM files.
    command: python -m atari_py.import_roms FOLDER
  - text: If the project runs on Gymnasium 1.x, a current `ale-py` includes them.
references:
  - https://github.com/openai/gym/issues/3077
  - https://github.com/openai/atari-py/issues/85
  - https://github.com/Farama-Foundation/Arcade-Learning-Environment/issues/473
examples:
  match:
    # gym 0.23.1 with ale-py 0.7.5
    - "gym.error.NameNotFound: Environment `Pong` doesn't exist in namespace `ALE`."
    - 'Exception: ROM is missing for pong, see https://github.com/openai/atari-py#roms for instructions'
    - 'gym.error.Error: We''re Unable to find the game "Pong". Note: Gym no longer distributes ROMs.'
    - |
      No ROM File specified or the ROM file was not found.
  near_miss:
    - 'A.L.E: Arcade Learning Environment (version 0.8.1+53f58b7)'
