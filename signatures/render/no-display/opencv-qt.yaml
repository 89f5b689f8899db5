title: OpenCV's bundled Qt plug-in is being loaded in place of the application's own
match:
  - output: 'Qt platform plugin .xcb. in .{0,200}cv2/qt/plugins'
    unless: {output: 'could not connect to display|cannot connect to X server'}
explains: [system.segfault]
explanation: >-
  Importing `cv2` from `opencv-python` points Qt at the plug-ins inside that wheel. CoppeliaSim, PyQt and
  Matplotlib bring another Qt build, which cannot use them, so the process aborts.
fixes:
  - text: Replace OpenCV with the build that has no Qt (and so no `cv2.imshow`).
    command: |-
      python -m pip uninstall -y opencv-python opencv-contrib-python opencv-python-headless
      python -m pip install opencv-python-headless
  - text: To keep `cv2.imshow`, set `QT_QPA_PLATFORM_PLUGIN_PATH` back to what it was, right after `import cv2`.
references:
  - https://github.com/stepjam/PyRep/issues/368
  - https://github.com/muskie82/MonoGS/issues/131
  - https://github.com/opencv/opencv-python/issues/447
examples:
  match:
    - 'qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "/home/user/venv/lib/python3.11/site-packages/cv2/qt/plugins" even though it was found.'
  near_miss:
    - |
      qt.qpa.xcb: could not connect to display
      qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "/home/user/venv/lib/python3.11/site-packages/cv2/qt/plugins" even though it was found.
